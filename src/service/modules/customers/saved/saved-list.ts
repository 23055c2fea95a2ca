import { randomId } from '../../../platform/random-id';
import { Refusal } from '../../../platform/refusal';
import type { Owner } from './owner';

export type Saved<Details> = Details & { id: string; isDefault: boolean };

/** A short list that an account keeps. While it has any entry, exactly one is the default. */
export class SavedList<Details extends object> {
  readonly #table: string;
  readonly #noun: string;
  readonly #limit: number;

  constructor(table: 'saved_cards' | 'saved_addresses', noun: string, limit: number) {
    this.#table = table;
    this.#noun = noun;
    this.#limit = limit;
  }

  /** The default first, then the newest. */
  all({ database, customerId }: Owner): Saved<Details>[] {
    return database
      .all<{ id: string; is_default: number; details: string }>(
        `SELECT id, is_default, details FROM ${this.#table} WHERE customer_id = ? ORDER BY is_default DESC, rowid DESC`,
        [customerId],
      )
      .map((row) => ({ ...(JSON.parse(row.details) as Details), id: row.id, isDefault: row.is_default === 1 }));
  }

  /** Somebody else's entry looks the same as none. */
  get(owner: Owner, id: string): Saved<Details> {
    const entry = this.all(owner).find((each) => each.id === id);
    if (!entry) throw new Refusal('notFound', `We could not find that ${this.#noun}.`);
    return entry;
  }

  checkRoom(owner: Owner): void {
    if (this.all(owner).length < this.#limit) return;
    throw new Refusal('refused', `You can save up to ${this.#limit}. Delete one to add another ${this.#noun}.`);
  }

  add(owner: Owner, details: Details, asDefault: boolean): string {
    const { database, customerId } = owner;
    const id = randomId();
    database.transaction(() => {
      this.checkRoom(owner);
      database.insert(this.#table, { id, customer_id: customerId, details: JSON.stringify(details) });
      this.#settleDefault(owner, asDefault ? id : undefined);
    });
    return id;
  }

  /** The default stays the default until another entry takes its place. */
  replace(owner: Owner, id: string, details: Details, asDefault: boolean): void {
    owner.database.transaction(() => {
      this.get(owner, id);
      owner.database.run(`UPDATE ${this.#table} SET details = ? WHERE id = ?`, [JSON.stringify(details), id]);
      if (asDefault) this.#settleDefault(owner, id);
    });
  }

  remove(owner: Owner, id: string): Saved<Details> {
    return owner.database.transaction(() => {
      const entry = this.get(owner, id);
      owner.database.run(`DELETE FROM ${this.#table} WHERE id = ?`, [id]);
      this.#settleDefault(owner);
      return entry;
    });
  }

  #settleDefault(owner: Owner, id = this.all(owner)[0]?.id ?? ''): void {
    const sql = `UPDATE ${this.#table} SET is_default = (id = ?) WHERE customer_id = ?`;
    owner.database.run(sql, [id, owner.customerId]);
  }
}
