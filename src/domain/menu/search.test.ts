import { expect, test } from 'vitest';
import { marksOf, NO_FILTER, unmarked } from './diet-filter';
import { searchMenu } from './search';

const menuOf = (...rows: string[]): any[] => [
  {
    id: '1',
    name: 'All',
    dishes: rows.map((row) => {
      const [name, tags = '', description = ''] = row.split('|');
      return { name, description, tags: tags.split(',').filter(Boolean) };
    }),
  },
];
const search = (menu, query, filter = NO_FILTER) =>
  searchMenu(menu, query, { filter, marks: marksOf(menu), tagName: (tag) => tag });
const names = (...asked: Parameters<typeof search>) =>
  search(...asked).categories.flatMap(({ dishes }) => dishes.map(({ name }) => name));

const MENU = menuOf(
  'Pizza|vegetarian,gluten,milk|Tomato and onion',
  'Curry|vegan,peanuts,spicy|With coconut milk',
  'Broccoli|vegan,contains almonds',
  'Berry Pie|may contain nuts,gluten',
  'Eggplant|vegan,nut-free|With butternut and nutmeg',
  'Walnut Shrimp',
  'No-bake Tart|eggs|Made without nuts',
);

test.each([
  ['nut free', ['Pizza', 'Eggplant', 'No-bake Tart']],
  ['dairy free', ['Curry', 'Broccoli', 'Berry Pie', 'Eggplant', 'Walnut Shrimp', 'No-bake Tart']],
  ['vegan no peanuts', ['Broccoli', 'Eggplant']],
  ['vegan egg free', ['Curry', 'Broccoli', 'Eggplant']],
  ['vegetarian not spicy', ['Pizza', 'Broccoli', 'Eggplant']],
  ['pizza no onions', []],
  ['pizzas', ['Pizza']],
  ['tomatoes', ['Pizza']],
  ['berries', ['Berry Pie']],
  ['pies', ['Berry Pie']],
  ['curries', ['Curry']],
  ['no-bake', ['No-bake Tart']],
  ['(pizzas[', []],
])('%s finds %j', (query, expected) => {
  expect(names(MENU, query)).toEqual(expected);
});

test('a search adds to the standing filter', () => {
  expect(names(MENU, 'no peanuts', { diets: ['vegetarian'], avoid: ['dairy'] })).toEqual(['Broccoli', 'Eggplant']);
});

test('beside an allergy, words that no dish has are passed over and reported', () => {
  expect(names(MENU, 'my grandson has a nut allergy')).toEqual(names(MENU, 'nut free'));
  expect(search(MENU, 'my grandson has a nut allergy').ignored).toEqual(['grandson']);
});

test('on a menu that marks only what is free of an allergen, only those dishes pass', () => {
  expect(names(menuOf('Pasta', 'Rice|gf', 'Salad|无麸质', 'Roll|gluten-free on request'), 'no dairy')).toHaveLength(4);
  expect(names(menuOf('Pasta', 'Rice|gf', 'Salad|无麸质'), 'no gluten')).toEqual(['Rice', 'Salad']);
});

test('on a menu with no tags, dishes that name the allergen go, and the allergen is reported as unmarked', () => {
  const menu = menuOf('Peanut Noodles', '花生汤圆', 'Satay');
  const { filter } = search(menu, 'no peanuts');
  expect(names(menu, 'no peanuts')).toEqual(['Satay']);
  expect(unmarked(filter, marksOf(menu))).toEqual(['peanuts']);
  expect(unmarked(filter, marksOf(MENU))).toEqual([]);
});

test.each([
  ['12', ['Beef 牛肉']],
  ['#12', ['Beef 牛肉']],
  ['No. 12', ['Beef 牛肉']],
  ['１２号', ['Beef 牛肉']],
  ['a-3', ['Tea']],
  ['65', ['Chicken 65', 'Rice']],
  ['12 oz', ['Tea']],
  ['112 chicken', ['Chicken 65']],
  ['牛肉', ['Beef 牛肉']],
  ['主菜 rice', ['Rice']],
])('%s finds a dish by its number or either name', (query, found) => {
  const [all] = menuOf('Beef 牛肉', 'Chicken 65', 'Tea||12 oz', 'Rice');
  const dishes = all.dishes.map((dish, place) => ({ ...dish, number: ['12', '112', 'A3', '65'][place] }));
  expect(names([{ ...all, secondName: '主菜', dishes }], query)).toEqual(found);
});
