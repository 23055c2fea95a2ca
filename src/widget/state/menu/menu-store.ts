import type { Banner, Category, Dish } from '../../../domain/menu/menu';
import { defineLastingStore } from '../define-store';

export interface MenuState {
  /** Null until the first reply; kept through a failed refresh. */
  categories: Category[] | null;
  hasFailed: boolean;
  /** These three are null until their calls end, and empty if they fail. */
  combos: Dish[] | null;
  signatureDishes: Dish[] | null;
  banners: Banner[] | null;
}

export const menuStore = defineLastingStore<MenuState>({
  categories: null,
  hasFailed: false,
  combos: null,
  signatureDishes: null,
  banners: null,
});
