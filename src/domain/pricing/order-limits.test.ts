import { expect, it } from 'vitest';
import { exceedsInStoreLimit, subtotalProblem } from './order-limits';

const none = { minSubtotalCents: 0, courierMinSubtotalCents: 0, courierMaxSubtotalCents: 0, inStoreMaxTotalCents: 0 };
const limits = { ...none, minSubtotalCents: 2000, courierMinSubtotalCents: 2500, courierMaxSubtotalCents: 10_000 };

it.each([
  [1824, 'delivery', 'own', { code: 'belowMinimum', minCents: 2000, missingCents: 176 }],
  [1999, 'pickup', 'thirdParty', { code: 'belowMinimum', minCents: 2000, missingCents: 1 }],
  [2000, 'pickup', 'thirdParty', null],
  [2000, 'delivery', 'own', null],
  [2000, 'delivery', 'thirdParty', { code: 'belowMinimum', minCents: 2500, missingCents: 500 }],
  [10_000, 'delivery', 'thirdParty', null],
  [12_000, 'delivery', 'thirdParty', { code: 'aboveMaximum', maxCents: 10_000 }],
  [12_000, 'delivery', 'own', null],
  [12_000, 'pickup', 'thirdParty', null],
])('judges a subtotal of %i for %s where the courier is %s', (subtotal, orderType, courier, problem) => {
  expect(subtotalProblem(subtotal, orderType, { limits, courier })).toEqual(problem);
});

it('allows paying in store up to and including the ceiling', () => {
  expect(exceedsInStoreLimit(3938, { ...none, inStoreMaxTotalCents: 3938 })).toBe(false);
  expect(exceedsInStoreLimit(3938, { ...none, inStoreMaxTotalCents: 3937 })).toBe(true);
});

it('reads 0 as no limit', () => {
  expect(subtotalProblem(999_999, 'delivery', { limits: none, courier: 'thirdParty' })).toBeNull();
  expect(exceedsInStoreLimit(999_999, none)).toBe(false);
});
