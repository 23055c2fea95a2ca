import { allergensNamedIn, type Allergen } from './allergens';
import { tagMeaning, type Diet } from './dish-tags';
import type { Category } from './menu';

export interface DietFilter {
  /** A dish must be tagged with each. */
  diets: Diet[];
  avoid: Allergen[];
}

/** A dish or an option. */
export interface Tagged {
  name: string;
  description?: string;
  tags: string[];
}

export const NO_FILTER: DietFilter = { diets: [], avoid: [] };

export function filterSize({ diets, avoid }: DietFilter): number {
  return diets.length + avoid.length;
}

export function joinFilters(one: DietFilter, other: DietFilter): DietFilter {
  return { diets: [...new Set([...one.diets, ...other.diets])], avoid: [...new Set([...one.avoid, ...other.avoid])] };
}

const DENIALS = /[a-z]+[- ]free\b(?!.range)|\b(?:no|non|without)[- ][a-z]+|(?:不含|无)\p{L}{1,3}/giu;
const named = new WeakMap<Tagged, Allergen[]>();

const isTaggedFreeOf = ({ tags }: Tagged, allergen: Allergen): boolean =>
  tags.some((tag) => tagMeaning(tag).freeOf.includes(allergen));

/** By its tags, or by its own words where no tag denies it: an untagged "Peanut Noodles" has peanuts. */
export function hasAllergen(item: Tagged, allergen: Allergen): boolean {
  if (item.tags.some((tag) => tagMeaning(tag).contains.includes(allergen))) return true;
  const found = named.get(item) ?? allergensNamedIn(`${item.name}, ${item.description ?? ''}`.replace(DENIALS, ''));
  named.set(item, found);
  return found.includes(allergen) && !isTaggedFreeOf(item, allergen);
}

/** What a menu's tags speak of. */
export interface Marks {
  diets: Set<Diet>;
  contains: Set<Allergen>;
  /** By a tag such as "gluten-free", and not by a diet. */
  freeOf: Set<Allergen>;
}

export function marksOf(categories: Category[]): Marks {
  const meanings = [...new Set(categories.flatMap(({ dishes }) => dishes.flatMap(({ tags }) => tags)))].map(tagMeaning);
  return {
    diets: new Set(meanings.flatMap(({ diets }) => diets)),
    contains: new Set(meanings.flatMap(({ contains }) => contains)),
    freeOf: new Set(meanings.flatMap(({ diets, freeOf }) => (diets.length > 0 ? [] : freeOf))),
  };
}

/** The avoided allergens that no tag of the menu speaks of, so that a dish's silence says nothing. */
export function unmarked({ avoid }: DietFilter, marks: Marks): Allergen[] {
  return avoid.filter((allergen) => !marks.contains.has(allergen) && !marks.freeOf.has(allergen));
}

export function filterMenu(categories: Category[], filter: DietFilter, marks: Marks): Category[] {
  if (filterSize(filter) === 0) return categories;
  return categories.flatMap((category) => {
    const dishes = category.dishes.filter((dish) => passesFilter(dish, filter, marks));
    return dishes.length > 0 ? { ...category, dishes } : [];
  });
}

/** Passing is no promise: it means only that nothing on the menu says otherwise. */
export function passesFilter(item: Tagged, { diets, avoid }: DietFilter, marks: Marks): boolean {
  // Where a menu marks only what is gluten-free, the unmarked dishes are those with gluten.
  const needsClaim = (allergen: Allergen): boolean => marks.freeOf.has(allergen) && !marks.contains.has(allergen);
  return (
    diets.every((diet) => item.tags.some((tag) => tagMeaning(tag).diets.includes(diet))) &&
    avoid.every((allergen) => !hasAllergen(item, allergen) && (!needsClaim(allergen) || isTaggedFreeOf(item, allergen)))
  );
}
