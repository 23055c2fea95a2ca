import { expect, test } from 'vitest';
import { newLine } from './cart';
import { withoutOrdered, withQuotedPrices } from './ordered-lines';

const dish = { kind: 'dish', id: '1', categoryId: '', name: 'Burger', description: '', pictureUrl: '' } as const;
const burger = (count, remarks = '', priceCents = 1000) => newLine({ ...dish, priceCents }, [], count, remarks);

test('an order takes its own counts and leaves a line with another note', () => {
  expect(withoutOrdered([burger(3), burger(1, 'No egg')], [burger(2)])).toEqual([burger(1), burger(1, 'No egg')]);
});

test('a line that was reduced since the order goes whole', () => {
  expect(withoutOrdered([burger(1)], [burger(2)])).toEqual([]);
});

test('a quote changes prices and keeps counts', () => {
  expect(withQuotedPrices([burger(3)], [burger(1, '', 1200)])).toEqual([burger(3, '', 1200)]);
});
