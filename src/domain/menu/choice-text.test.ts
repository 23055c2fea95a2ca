import { expect, test } from 'vitest';
import { optionsText } from './choice-text';

const option = (group: string, name: string) => ({
  groupId: group,
  id: name,
  name,
  group: { name: group },
  count: 1,
  priceCents: 0,
});

test('what is taken off a combo’s pick is listed with that pick', () => {
  const options = [option('Pie · Size', 'Small'), option('Pie #2 · Size', 'Large'), option('Drink', 'Beer')];
  expect(optionsText({ options, without: [option('Pie · Toppings', 'Cheese')] }).split(', ')).toEqual([
    'Pie · Size: Small',
    'Pie · Toppings: NO Cheese',
    'Pie #2 · Size: Large',
    'Drink: Beer',
  ]);
});
