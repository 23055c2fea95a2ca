import { allergensNamedIn, allergensOfWord, type Allergen } from './allergens';
import { fold } from './search-text';

export const DIETS = ['vegetarian', 'vegan', 'halal', 'kosher'] as const;

export type Diet = (typeof DIETS)[number];

export interface TagMeaning {
  /** `allergen` belongs after "Contains". A tag such as "may contain nuts" is `other`, and keeps its own words. */
  kind: 'diet' | 'allergen' | 'other';
  /** The tag, less a leading "contains". */
  label: string;
  diets: Diet[];
  contains: Allergen[];
  freeOf: Allergen[];
}

const DIET_TAGS: Record<Diet, RegExp> = {
  vegetarian: /^(veg|vegan|vegetarian|veggie|[纯全]?素食?)$/,
  vegan: /^(vegan|[纯全]素食?)$/,
  halal: /^(halal|清真)$/,
  kosher: /^kosher$/,
};
const CLAIMS_ABSENCE = /free$|^(no|non|without)\b|^(无|無|不含)/;
const SHORT_FORMS = new Map([
  ['gf', 'gluten-free'],
  ['df', 'dairy-free'],
]);
const NOT_VEGAN: Allergen[] = ['dairy', 'egg', 'fish', 'shellfish'];

function read(tag: string): TagMeaning {
  const label = tag.replace(/^(contains?:? |含有?)/i, '');
  const text = SHORT_FORMS.get(tag) ?? fold(label);
  const diets = DIETS.filter((diet) => DIET_TAGS[diet].test(text));
  const named = allergensNamedIn(text.replace(/free$/, ''));
  if (diets.length > 0 || CLAIMS_ABSENCE.test(text)) {
    return { kind: 'diet', label, diets, contains: [], freeOf: diets.includes('vegan') ? NOT_VEGAN : named };
  }
  const isAllergen = label !== tag || allergensOfWord(text).length > 0;
  // "Gluten-free on request" is not free of it as it comes, so whatever names an allergen counts as having it.
  return { kind: isAllergen ? 'allergen' : 'other', label, diets, contains: named, freeOf: [] };
}

const meanings = new Map<string, TagMeaning>();

/** What a tag of a dish or an option says. A menu has few tags and many dishes, so each is read once. */
export function tagMeaning(tag: string): TagMeaning {
  const meaning = meanings.get(tag) ?? read(tag);
  meanings.set(tag, meaning);
  return meaning;
}
