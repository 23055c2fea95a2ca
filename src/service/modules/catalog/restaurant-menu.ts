import type { Dish, MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { firstName, type Named } from '../../../domain/menu/names';
import type { WeeklyHours } from '../../../domain/time/opening';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { fold } from '../../platform/text/fold';

/** A dish or a combo. A combo's own groups have min = max, and their option prices are surcharges. */
export interface MenuItem extends Dish {
  hasOptions: boolean;
  /** Dishes that share a group share its id and its options' ids. An option's id is unique in the whole menu. */
  groups: OptionGroup[];
  isSignature: boolean;
  isUpsell: boolean;
  /** Staff must see the customer's ID. */
  needsId?: boolean;
  /** Null when it is served whenever the restaurant is open. */
  servedHours: WeeklyHours | null;
}

export interface MenuCategory extends Named {
  id: string;
  dishes: MenuItem[];
}

export interface Menu {
  /** Each dish is in one category. */
  categories: MenuCategory[];
  combos: MenuItem[];
}

export const COMBO_CATEGORY_ID = 'combos';

/** A combo's pick that names no dish follows the stock of the dishes that have its name. */
export function isPlainPick(group: OptionGroup, option: MenuOption): boolean {
  return !group.isOfPick && !option.dishId;
}

export function menuItems(menu: Menu): MenuItem[] {
  return [...menu.categories.flatMap((category) => category.dishes), ...menu.combos];
}

/** A dish goes by its first name, and by both. Two categories may list a name, which is gone only when both dishes are. */
export function soldOutByName(categories: MenuCategory[]): (name: string) => boolean {
  const isGone = new Map<string, boolean>();
  for (const dish of categories.flatMap(({ dishes }) => dishes)) {
    for (const name of [dish.name, firstName(dish)].map(fold))
      isGone.set(name, dish.soldOut && (isGone.get(name) ?? true));
  }
  return (name) => isGone.get(fold(name)) ?? false;
}

export function isServedAt({ servedHours }: MenuItem | MenuOption, instant: number, timeZone: string): boolean {
  return !servedHours || isWithinHours(servedHours, instant, timeZone);
}
