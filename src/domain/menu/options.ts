import { MAX_QUANTITY, type ChosenOption, type Side } from './cart';
import type { MenuOption, OptionGroup } from './menu';
import { namesOf } from './names';

/** What a customer asks for. Its name and price come from the menu. */
export type Choice = Pick<ChosenOption, 'groupId' | 'id' | 'count' | 'side'>;

export type Removal = Pick<Choice, 'groupId' | 'id'>;

export type GroupRule = 'optional' | 'exactly' | 'atLeast' | 'upTo' | 'between';

/** Which subtitle a group shows. */
export function groupRule({ min, max }: OptionGroup): GroupRule {
  if (min === max) return min === 0 ? 'optional' : 'exactly';
  if (max === 0) return 'atLeast';
  return min === 0 ? 'upTo' : 'between';
}

function sumOf(choices: readonly Choice[]): number {
  return choices.reduce((sum, choice) => sum + choice.count, 0);
}

export function groupCount(choices: readonly Choice[], group: OptionGroup): number {
  return sumOf(choices.filter((choice) => choice.groupId === group.id));
}

export function optionCount(choices: readonly Choice[], group: OptionGroup, option: MenuOption): number {
  return sumOf(choices.filter((choice) => choice.groupId === group.id && choice.id === option.id));
}

export function sideOf(choices: readonly Choice[], group: OptionGroup, option: MenuOption): Side | undefined {
  return choices.find((choice) => choice.groupId === group.id && choice.id === option.id)?.side;
}

export function chosenOptions(choices: readonly Choice[], groups: readonly OptionGroup[]): MenuOption[] {
  return groups.flatMap((group) => group.options.filter((option) => optionCount(choices, group, option) > 0));
}

/** The groups that these choices call for. The rest are for another size, or another pick of a combo. */
export function offeredGroups(choices: readonly Choice[], groups: readonly OptionGroup[]): OptionGroup[] {
  const offered = new Map<string, OptionGroup>();
  const isCalledFor = ({ groupId, ids, count }: NonNullable<OptionGroup['onlyWith']>): boolean =>
    offered.has(groupId) && sumOf(choices.filter((each) => each.groupId === groupId && ids.includes(each.id))) >= count;
  return groups.filter((group) => (!group.onlyWith || isCalledFor(group.onlyWith)) && offered.set(group.id, group));
}

/** A group of one is never full, because a new pick replaces the old. */
export function isGroupFull(choices: readonly Choice[], group: OptionGroup): boolean {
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
  side?: Side,
): readonly ChosenOption[] {
  const isReplaced = (choice: ChosenOption): boolean =>
    choice.groupId === group.id && (choice.id === option.id || (group.max === 1 && count > 0));
  const others = choices.filter((choice) => !isReplaced(choice));
  if (count <= 0) return others;
  const isOverMax = group.max > 0 && groupCount(others, group) + count > group.max;
  if (option.soldOut || isOverMax || count > mostOfOneOption(group)) return choices;
  const { id, priceCents } = option;
  return [...others, { groupId: group.id, id, ...namesOf(option), priceCents, count, ...(side && { side }) }];
}

export function firstUnmetGroup(choices: readonly Choice[], groups: readonly OptionGroup[]): OptionGroup | undefined {
  return offeredGroups(choices, groups).find((group) => groupCount(choices, group) < group.min);
}

export function isOnOffer({ groupId, id, side }: Choice, groups: readonly OptionGroup[]): boolean {
  const group = groups.find((each) => each.id === groupId);
  if (!group || (side && group.halfBasisPoints === undefined)) return false;
  return group.options.some((option) => option.id === id && !option.soldOut);
}

export type ChoiceProblem = { code: 'unavailable' } | { code: 'tooFew' | 'tooMany'; group: OptionGroup };

/** Why the kitchen could not make these choices, or null when it can. */
export function choiceProblem(choices: readonly Choice[], groups: readonly OptionGroup[]): ChoiceProblem | null {
  const offered = offeredGroups(choices, groups);
  if (!choices.every((choice) => isOnOffer(choice, offered))) return { code: 'unavailable' };
  const unmet = firstUnmetGroup(choices, groups);
  if (unmet) return { code: 'tooFew', group: unmet };
  const overfull = offered.find(
    (group) =>
      (group.max > 0 && groupCount(choices, group) > group.max) ||
      group.options.some((option) => optionCount(choices, group, option) > mostOfOneOption(group)),
  );
  return overfull ? { code: 'tooMany', group: overfull } : null;
}
