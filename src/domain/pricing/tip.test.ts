import { expect, test } from 'vitest';
import { readTip } from './tip';

test.each([
  ['3,50', 350],
  ['３，５', 350],
  ['$3.50', 350],
  [',5', 50],
  ['1,000', 100_000],
  [' ', 0],
  ['1,000.01', null],
  ['3,5,0', null],
  ['three', null],
])('the tip %j is %j', (text, cents) => {
  expect(readTip(text)).toBe(cents);
});
