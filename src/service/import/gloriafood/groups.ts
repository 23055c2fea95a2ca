import { slug } from '../menu-file/ids';
import { MAX_NAME_LENGTH, MAX_PRICE_CENTS } from '../menu-file/limits';
import type { GroupDraft } from '../menu-file/option-groups';
import { splitList } from '../menu-file/words';
import type { Dropped } from './dropped';
import type { Group } from './schema';

/** The largest count that options.yaml takes. */
const MAX_COUNT = 99;

/** `name` tells it from every other group and can stand in a list; `title` is what customers see. */
export type TitledGroup = GroupDraft & { title: string };

function optionsOf(group: Group, dropped: Dropped): GroupDraft['options'] {
  const names = new Set<string>();
  return group.options.flatMap((option) => {
    const { name, price } = option;
    dropped.fieldsOf(option, name);
    const cause =
      (option.active === false && 'options that are switched off') ||
      ((price < 0 || price > MAX_PRICE_CENTS) && 'options priced below zero or over the limit') ||
      (name.length > MAX_NAME_LENGTH && `options with names longer than ${MAX_NAME_LENGTH} characters`) ||
      (names.has(name.toLowerCase()) && 'the second of two options of one name');
    if (cause) dropped.add(cause, `${group.name}: ${name}`);
    else names.add(name.toLowerCase());
    return cause ? [] : [{ name, priceCents: price, soldOut: false, ...(option.default && { isDefault: true }) }];
  });
}

function draftOf(group: Group, dropped: Dropped): GroupDraft | null {
  dropped.fieldsOf(group, group.name);
  const options = optionsOf(group, dropped);
  if (options.length === 0) {
    dropped.add('groups with no options', group.name);
    return null;
  }
  // GloriaFood leaves a minimum on groups that are not required.
  const wanted = group.required ? Math.max(1, group.force_min) : 0;
  const min = Math.min(wanted, group.allow_quantity ? MAX_COUNT : Math.min(options.length, MAX_COUNT));
  if (min < wanted) dropped.add('a minimum that cannot be met', group.name);
  const max = group.force_max === 0 || group.force_max > MAX_COUNT ? 0 : Math.max(min, group.force_max);
  for (const option of max > 0 ? options.filter(({ isDefault }) => isDefault).slice(max) : []) {
    dropped.add('defaults past the maximum', `${group.name}: ${option.name}`);
    delete option.isDefault;
  }
  return { name: group.name, control: group.allow_quantity ? 'stepper' : 'toggle', min, max, options };
}

/** GloriaFood repeats a group wherever it hangs. Here each is defined once, and dishes name it. */
export class GroupList {
  readonly #byContent = new Map<string, TitledGroup>();
  readonly #slugs = new Map<string, number>();
  readonly #dropped: Dropped;

  constructor(dropped: Dropped) {
    this.#dropped = dropped;
  }

  get all(): TitledGroup[] {
    return [...this.#byContent.values()];
  }

  /** The names of groups that come with every size. */
  namesOf(groups: Group[]): string[] {
    return groups.flatMap((group) => this.#define(draftOf(group, this.#dropped)));
  }

  /** The names of the groups that hang on these sizes, each offered with the sizes that have it. */
  namesBySize(sizes: { name: string; groups: Group[] }[]): string[] {
    const found = new Map<string, { draft: GroupDraft; sizeNames: Set<string> }>();
    for (const size of sizes) {
      for (const draft of size.groups.flatMap((group) => draftOf(group, this.#dropped) ?? [])) {
        const key = JSON.stringify(draft);
        found.set(key, { draft, sizeNames: (found.get(key)?.sizeNames ?? new Set<string>()).add(size.name) });
      }
    }
    return [...found.values()].flatMap(({ draft, sizeNames }) =>
      this.#define(sizeNames.size === sizes.length ? draft : { ...draft, sizeNames: [...sizeNames] }),
    );
  }

  #define(draft: GroupDraft | null): string[] {
    if (!draft) return [];
    const key = JSON.stringify(draft);
    const group = this.#byContent.get(key) ?? { ...draft, title: draft.name, name: this.#freeName(draft.name) };
    this.#byContent.set(key, group);
    return [group.name];
  }

  #freeName(title: string): string {
    const name = (/[\p{L}\d]/u.test(title) ? splitList(title).join(' ') : 'Options').slice(0, 60).trim();
    const uses = (this.#slugs.get(slug(name)) ?? 0) + 1;
    this.#slugs.set(slug(name), uses);
    return uses === 1 ? name : this.#freeName(`${name.slice(0, 50)} ${uses}`);
  }
}
