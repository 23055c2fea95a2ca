import { withLock } from '../../../platform/database/transactions';
import { randomId } from '../../../platform/random-id';
import { Refusal } from '../../../platform/refusal';
import {
  deleteSaved,
  insertSaved,
  listSaved,
  markDefault,
  updateSaved,
  type Saved,
  type SavedTable,
} from '../store/saved-details';
import type { Owner } from './owner';

/** A short list that an account keeps. While it has any entry, exactly one is the default. */
export class SavedList<Details extends object> {
  readonly #table: SavedTable;
  readonly #noun: string;
  readonly #limit: number;

  constructor(table: SavedTable, noun: string, limit: number) {
    this.#table = table;
    this.#noun = noun;
    this.#limit = limit;
  }

  /** The default first, then the newest. */
  all({ database, customerId }: Owner): Promise<Saved<Details>[]> {
    return listSaved(database, this.#table, customerId);
  }

  /** Somebody else's entry looks the same as none. */
  async get(owner: Owner, id: string): Promise<Saved<Details>> {
    const entry = (await this.all(owner)).find((each) => each.id === id);
    if (!entry) throw new Refusal('notFound', `We could not find that ${this.#noun}.`, { reason: 'savedEntryGone' });
    return entry;
  }

  async checkRoom(owner: Owner): Promise<void> {
    if ((await this.all(owner)).length < this.#limit) return;
    throw new Refusal('refused', `You can save up to ${this.#limit}. Delete one to add another ${this.#noun}.`, {
      reason: 'savedListFull',
      values: { limit: this.#limit },
    });
  }

  /** What is saved twice takes the place of its `twin`. */
  add(
    owner: Owner,
    details: Details,
    asDefault: boolean,
    isSame = (_other: Details): boolean => false,
  ): Promise<{ id: string; twin?: Details }> {
    return withLock(owner, owner.merchantId, async (owner) => {
      const twin = (await this.all(owner)).find(isSame);
      if (twin) {
        await this.replace(owner, twin.id, details, asDefault);
        return { id: twin.id, twin };
      }
      const id = randomId();
      await this.checkRoom(owner);
      await insertSaved(owner.database, this.#table, { id, customerId: owner.customerId }, details);
      await this.#settleDefault(owner, asDefault ? id : undefined);
      return { id };
    });
  }

  /** The default stays the default until another entry takes its place. */
  replace(owner: Owner, id: string, details: Details, asDefault: boolean): Promise<void> {
    return withLock(owner, owner.merchantId, async (owner) => {
      await this.get(owner, id);
      await updateSaved(owner.database, this.#table, id, details);
      if (asDefault) await this.#settleDefault(owner, id);
    });
  }

  remove(owner: Owner, id: string): Promise<Saved<Details>> {
    return withLock(owner, owner.merchantId, async (owner) => {
      const entry = await this.get(owner, id);
      await deleteSaved(owner.database, this.#table, id);
      await this.#settleDefault(owner);
      return entry;
    });
  }

  async #settleDefault(owner: Owner, chosenId?: string): Promise<void> {
    const id = chosenId ?? (await this.all(owner))[0]?.id ?? '';
    await markDefault(owner.database, this.#table, owner.customerId, id);
  }
}
