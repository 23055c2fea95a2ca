import { filterSize, joinFilters, passesFilter, type DietFilter, type Marks } from './diet-filter';
import { tagMeaning } from './dish-tags';
import type { Category, Dish } from './menu';
import { parseMenuQuery, plainQuery, type MenuQuery } from './menu-query';
import { fold, stem } from './search-text';

export interface SearchOptions {
  /** The customer's standing filter. */
  filter: DietFilter;
  marks: Marks;
  /** A tag in the customer's language. */
  tagName: (tag: string) => string;
}

export interface SearchResult extends Omit<MenuQuery, 'words'> {
  categories: Category[];
  /** Words beside an absence that no dish has. They are passed over, as in "my grandson has a nut allergy". */
  ignored: string[];
}

const foldedTexts = new WeakMap<Dish, string>();

function textReader(tagName: SearchOptions['tagName']): (dish: Dish, heading: string) => string {
  const tagTexts = new Map<string, string>();
  function tagText(tag: string): string {
    const { diets, freeOf } = tagMeaning(tag);
    // "Nut-free" is no answer to a search for nuts.
    const isDenial = freeOf.length > 0 && diets.length === 0;
    if (!tagTexts.has(tag))
      tagTexts.set(tag, isDenial ? '' : fold([tag, ...[tag, ...diets].map(tagName), ...diets].join(' ')));
    return tagTexts.get(tag) ?? '';
  }
  return (dish, heading) => {
    if (!foldedTexts.has(dish)) foldedTexts.set(dish, fold([dish.number, dish.name, dish.description].join(' ')));
    return [foldedTexts.get(dish), heading, ...dish.tags.map(tagText)].join(' ');
  };
}

/** The stem must start a word, or "fries" would find "African". */
function finder(word: string): (text: string) => boolean {
  const short = stem(word);
  const singular = short === word ? null : new RegExp(`\\b${short.replace(/\W/g, '\\$&')}(?:y|ie|e)?\\b`);
  return (text) => text.includes(word) || !!singular?.test(text);
}

/** A whole word that is not itself denied, as it is in "sugar-free". */
function mention(word: string): RegExp {
  const short = stem(word).replace(/[^\p{L}\p{N}]/gu, '');
  return new RegExp(`(?<![a-z]|\\bno |without |[不无])${short}(?:y|ies|e?s?)(?![a-z]|[- ]free)`);
}

/** `#12`, `No. 12`, `12号` and `12.` are one number, as are `A3` and `a-3`. */
function bareNumber(text: string): string {
  return fold(text).replace(/^\s*(?:no|number)(?![a-z])|[\s#.第号號-]/g, '');
}

/** Keeps the dishes that pass the filter, lack what the search wants absent, and have its other words. */
export function searchMenu(categories: Category[], typed: string, options: SearchOptions): SearchResult {
  const textOf = textReader(options.tagName);
  const texts = categories.map(({ name, secondName = '', dishes }) => {
    const heading = fold(`${name} ${secondName}`);
    return dishes.map((dish) => textOf(dish, heading));
  });
  const isOnMenu = (test: (text: string) => boolean): boolean => texts.some((each) => each.some(test));

  const parsed = parseMenuQuery(typed);
  // "No-bake cheesecake" and "无锡排骨" are names.
  const phrase = fold(typed).replaceAll('-', ' ');
  const isName =
    parsed.without.length > 0 &&
    !filterSize(parsed.filter) &&
    isOnMenu((text) => text.replaceAll('-', ' ').includes(phrase));
  const query = isName ? plainQuery(phrase) : parsed;
  const isLenient = filterSize(query.filter) > 0 || query.isAboutAllergy;
  const ignored = isLenient ? query.words.filter((word) => !isOnMenu(finder(word))) : [];
  const wanted = query.words.filter((word) => !ignored.includes(word)).map(finder);
  const unwanted = query.without.map(mention);
  // A dish's own number asks for that dish, and not for 112 or "12 oz" as well. "Chicken 65" is still found.
  const number = /\d/.test(phrase) && bareNumber(typed);
  const hasNumber = (dish: Dish): boolean => !!dish.number && bareNumber(dish.number) === number;
  const isNumber = !!number && categories.some(({ dishes }) => dishes.some(hasNumber));
  const filter = joinFilters(options.filter, query.filter);

  const found = categories.flatMap((category, row) => {
    const dishes = category.dishes.filter((dish, column) => {
      const text = texts[row]?.[column] ?? '';
      return (
        (isNumber
          ? hasNumber(dish) || fold(dish.name).split(' ').includes(number)
          : wanted.every((has) => has(text))) &&
        !unwanted.some((word) => word.test(text)) &&
        passesFilter(dish, filter, options.marks)
      );
    });
    return dishes.length > 0 ? { ...category, dishes } : [];
  });
  return { categories: found, filter, without: query.without, isAboutAllergy: query.isAboutAllergy, ignored };
}
