import { fractionOf } from '../pricing/money';
import { newLine, type CartDish, type CartLine, type ChosenOption, type OptionRef } from './cart';
import { groupLabel } from './group-label';
import type { MenuOption, OptionGroup } from './menu';
import { namesOf } from './names';
import { groupCount, isOnOffer, offeredGroups, optionCount, sideOf, type Choice, type Removal } from './options';

/** The surcharge for one on the whole dish, in the size that is chosen. */
export function wholeCents(choices: readonly Choice[], group: OptionGroup, option: MenuOption): number {
  const size = choices.find(({ groupId }) => groupId === group.sizeGroupId);
  return (size && option.centsBySize?.[size.id]) ?? option.priceCents;
}

export function halfCents(cents: number, { halfBasisPoints = 5000 }: OptionGroup): number {
  return fractionOf(cents, halfBasisPoints, 10_000);
}

function refOf(group: OptionGroup, option: MenuOption, offered: readonly OptionGroup[]): OptionRef {
  const label = groupLabel(group, option, offered);
  return { groupId: group.id, id: option.id, ...namesOf(option), ...(label && { group: label }) };
}

/** What is free is counted in halves, and goes to the cheapest paid options first. Equal ones go in menu order. */
function priceGroup(choices: readonly Choice[], group: OptionGroup, offered: readonly OptionGroup[]): ChosenOption[] {
  const picks = group.options.flatMap((option) => {
    const count = optionCount(choices, group, option);
    const side = sideOf(choices, group, option);
    return count > 0 ? { option, count, side, cents: wholeCents(choices, group, option), freeHalves: 0 } : [];
  });
  let halvesLeft = 2 * (group.free ?? 0);
  for (const pick of picks.filter(({ cents }) => cents > 0).sort((a, b) => a.cents - b.cents)) {
    pick.freeHalves = Math.min(halvesLeft, pick.count * (pick.side ? 1 : 2));
    halvesLeft -= pick.freeHalves;
  }
  return picks.flatMap(({ option, count, side, cents, freeHalves }) => {
    const chosen = {
      ...refOf(group, option, offered),
      ...(side && { side }),
      ...(group.isSize && { isSize: true }),
      ...(option.tags?.length && { tags: option.tags }),
    };
    const freeCount = Math.floor(freeHalves / (side ? 1 : 2));
    const paysHalf = side || freeHalves % 2 === 1;
    return [
      { ...chosen, priceCents: 0, count: freeCount },
      { ...chosen, priceCents: paysHalf ? halfCents(cents, group) : cents, count: count - freeCount },
    ].filter((each) => each.count > 0);
  });
}

/** Another pick in a group of one speaks for itself, so the default that it replaced is not named. */
function removedDefaults(choices: readonly Choice[], offered: readonly OptionGroup[]): OptionRef[] {
  return offered
    .filter((group) => group.max !== 1 || (group.min === 0 && groupCount(choices, group) === 0))
    .flatMap((group) =>
      group.options
        .filter((option) => option.isDefault && optionCount(choices, group, option) === 0)
        .map((option) => refOf(group, option, offered)),
    );
}

export interface AskedLine {
  choices: readonly Choice[];
  /**
   * The defaults that the customer took off. With it, a default that the menu gained after the line was made is not
   * taken for removed. Without it, every default that is not chosen is.
   */
  without?: readonly Removal[];
  count: number;
  remarks: string;
}

/**
 * The one place where a line gets its price, in the widget and in the service. Its options are in menu order with
 * today's names, and those that are not on offer are left out.
 */
export function priceLine(dish: CartDish, groups: readonly OptionGroup[], asked: AskedLine): CartLine {
  const choices = asked.choices.filter((choice) => isOnOffer(choice, groups));
  const offered = offeredGroups(choices, groups);
  const options = offered.flatMap((group) => priceGroup(choices, group, offered));
  const without = removedDefaults(choices, offered).filter(
    ({ groupId, id }) => asked.without?.some((each) => each.groupId === groupId && each.id === id) ?? true,
  );
  return { ...newLine(dish, options, asked.count, asked.remarks), ...(without.length > 0 && { without }) };
}
