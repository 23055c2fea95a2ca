import type { OrderType } from '../order/order';
import type { WeeklyHours } from '../time/opening';
import type { Named } from './names';

export type DishKind = 'dish' | 'combo';

/** A dish and a combo may share an id, so both fields identify an item. */
export interface DishRef {
  kind: DishKind;
  id: string;
}

export interface Dish extends DishRef, Named {
  categoryId: string;
  description: string;
  priceCents: number;
  /** Empty when there is no picture. */
  pictureUrl: string;
  soldOut: boolean;
  /** Diets and allergens, in lower case: `vegan`, `gluten-free`, `peanuts`. */
  tags: string[];
  /** Null when the service does not say, and the option groups have to be asked for. */
  hasOptions: boolean | null;
  /** It has dearer sizes than the one that `priceCents` is for. */
  isFromPrice?: boolean;
  /** Null or missing when it is served whenever the restaurant is open. */
  servedHours?: WeeklyHours | null;
  /** How long ahead it must be ordered. */
  noticeMinutes?: number;
  /** Missing when it is sold for both types. */
  onlyFor?: OrderType;
}

export interface Category extends Named {
  id: string;
  dishes: Dish[];
}

/** When and how a dish can be had. An option that is a dish has that dish's. */
export type DishTerms = Pick<Dish, 'servedHours' | 'noticeMinutes' | 'onlyFor'>;

export interface MenuOption extends Named, DishTerms {
  id: string;
  /** The surcharge for one. */
  priceCents: number;
  soldOut: boolean;
  /** Chosen until the customer says otherwise. */
  isDefault?: boolean;
  tags?: string[];
  /** The surcharge by the id of the chosen size. */
  centsBySize?: Record<string, number>;
  /** The dish that it is, whose stock it shares. */
  dishId?: string;
}

export interface OptionGroup extends Named {
  id: string;
  /** `toggle` takes each option once at most; `stepper` takes quantities. */
  control: 'toggle' | 'stepper';
  min: number;
  /** 0 is unlimited. */
  max: number;
  options: MenuOption[];
  /** The dish's own sizes, which are shown at their full prices. */
  isSize?: boolean;
  /** What a half costs of the whole. Missing where options cannot go on a half. */
  halfBasisPoints?: number;
  /** How many whole options cost nothing. */
  free?: number;
  /** The earlier group whose choice `centsBySize` is looked up by. */
  sizeGroupId?: string;
  /** Offered only while `count` of these options of an earlier group are chosen. */
  onlyWith?: { groupId: string; ids: string[]; count: number };
  /** It belongs to a dish that is picked in a combo. */
  isOfPick?: boolean;
}

export interface Banner {
  id: string;
  title: string;
  pictureUrl: string;
}

export function dishKey({ kind, id }: DishRef): string {
  return `${kind}:${id}`;
}
