import type { ChosenOption, OptionRef } from './cart';
import type { MenuOption, OptionGroup } from './menu';
import { groupCount, isOnOffer, optionCount, setOptionCount, type Removal } from './options';

function defaultsOf({ options, isSize }: OptionGroup): MenuOption[] {
  const left = options.filter(({ soldOut }) => !soldOut);
  const marked = left.filter(({ isDefault }) => isDefault);
  return isSize && marked.length === 0 ? left.slice(0, 1) : marked;
}

/** The choices that are on offer, and every default that there is room for and that the customer has not taken off. */
export function withDefaults(
  choices: readonly ChosenOption[],
  removed: readonly Removal[],
  groups: readonly OptionGroup[],
): readonly ChosenOption[] {
  let all: readonly ChosenOption[] = choices.filter((choice) => isOnOffer(choice, groups));
  for (const group of groups) {
    for (const option of defaultsOf(group)) {
      const isRemoved = removed.some(({ groupId, id }) => groupId === group.id && id === option.id);
      const hasRoom = group.max === 0 || groupCount(all, group) < group.max;
      if (hasRoom && !isRemoved && optionCount(all, group, option) === 0) all = setOptionCount(all, group, option, 1);
    }
  }
  return all;
}

/** The defaults that these choices lack, to remember as taken off. */
export function missingDefaults(choices: readonly ChosenOption[], groups: readonly OptionGroup[]): OptionRef[] {
  return groups.flatMap((group) =>
    group.options
      .filter((option) => option.isDefault && !group.isSize && optionCount(choices, group, option) === 0)
      .map(({ id, name }) => ({ groupId: group.id, id, name })),
  );
}
