import type { Category, Dish } from '../../../domain/menu/menu';

/** Drops case, accents and apostrophes. Đ is the one common letter on menus that Unicode does not take apart. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('đ', 'd');
}

const foldedTexts = new WeakMap<Dish, string>();

/** Keeps the dishes that have every word of the query in their name, description, tags or category. */
export function searchMenu(categories: Category[], query: string, tagName: (tag: string) => string): Category[] {
  const words = fold(query).split(/\s+/);
  const tagTexts = new Map<string, string>();
  const tagText = (tag: string): string => {
    if (!tagTexts.has(tag)) tagTexts.set(tag, fold(`${tag} ${tagName(tag)}`));
    return tagTexts.get(tag) ?? '';
  };
  return categories.flatMap((category) => {
    const heading = fold(category.name);
    const dishes = category.dishes.filter((dish) => {
      if (!foldedTexts.has(dish)) foldedTexts.set(dish, fold(`${dish.name} ${dish.description}`));
      const text = [foldedTexts.get(dish), heading, ...dish.tags.map(tagText)].join(' ');
      return words.every((word) => text.includes(word));
    });
    return dishes.length > 0 ? { ...category, dishes } : [];
  });
}
