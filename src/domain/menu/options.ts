import { MAX_QUANTITY, type ChosenOption } from './cart';
import type { MenuOption, OptionGroup } from './menu';
import { namesOf } from './names';

export type GroupRule = 'optional' | 'exactly' | 'atLeast' | 'upTo' | 'between';

/** Which subtitle a group shows. */
export function groupRule({ min, max }: OptionGroup): GroupRule {
  if (min === max) return min === 0 ? 'optional' : 'exactly';
  if (max === 0) return 'atLeast';
  return min === 0 ? 'upTo' : 'between';
}

function sumOf(choices: readonly ChosenOption[]): number {
  return choices.reduce((sum, choice) => sum + choice.count, 0);
}

export function groupCount(choices: readonly ChosenOption[], group: OptionGroup): number {
  return sumOf(choices.filter((choice) => choice.groupId === group.id));
}

export function optionCount(choices: readonly ChosenOption[], group: OptionGroup, option: MenuOption): number {
  return sumOf(choices.filter((choice) => choice.groupId === group.id && choice.id === option.id));
}

/** A group of one is never full, because a new pick replaces the old. */
export function isGroupFull(choices: readonly ChosenOption[], group: OptionGroup): boolean {
  return group.max > 1 && groupCount(choices, group) >= group.max;
}

function mostOfOneOption(group: OptionGroup): number {
  return group.control === 'toggle' || group.max === 1 ? 1 : MAX_QUANTITY;
}

/** Sets how many of an option are chosen. A change that the group's rules forbid leaves the choices as they were. */
export function setOptionCount(
  choices: readonly ChosenOption[],
  group: OptionGroup,
  option: MenuOption,
  count: number,
): readonly ChosenOption[] {
  const isReplaced = (choice: ChosenOption): boolean =>
    choice.groupId === group.id && (choice.id === option.id || (group.max === 1 && count > 0));
  const others = choices.filter((choice) => !isReplaced(choice));
  if (count <= 0) return others;
  const isOverMax = group.max > 0 && groupCount(others, group) + count > group.max;
  if (option.soldOut || isOverMax || count > mostOfOneOption(group)) return choices;
  return [...others, { groupId: group.id, id: option.id, ...namesOf(option), priceCents: option.priceCents, count }];
}

export function firstUnmetGroup(
  choices: readonly ChosenOption[],
  groups: readonly OptionGroup[],
): OptionGroup | undefined {
  return groups.find((group) => groupCount(choices, group) < group.min);
}

/** Restates choices in menu order with today's names and prices, leaving out those no longer on offer. */
export function restateChoices(choices: readonly ChosenOption[], groups: readonly OptionGroup[]): ChosenOption[] {
  return groups.flatMap((group) =>
    group.options.flatMap((option) => {
      const { id, priceCents, soldOut } = option;
      const count = optionCount(choices, group, option);
      return count > 0 && !soldOut ? [{ groupId: group.id, id, ...namesOf(option), priceCents, count }] : [];
    }),
  );
}

export type ChoiceProblem = { code: 'unavailable' } | { code: 'tooFew' | 'tooMany'; group: OptionGroup };

/** Why the kitchen could not make these choices, or null when it can. */
export function choiceProblem(choices: readonly ChosenOption[], groups: readonly OptionGroup[]): ChoiceProblem | null {
  if (sumOf(restateChoices(choices, groups)) !== sumOf(choices)) return { code: 'unavailable' };
  const unmet = firstUnmetGroup(choices, groups);
  if (unmet) return { code: 'tooFew', group: unmet };
  const overfull = groups.find(
    (group) =>
      (group.max > 0 && groupCount(choices, group) > group.max) ||
      group.options.some((option) => optionCount(choices, group, option) > mostOfOneOption(group)),
  );
  return overfull ? { code: 'tooMany', group: overfull } : null;
}
