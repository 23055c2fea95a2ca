import { describe, expect, it } from 'vitest';
import {
  detectBrand,
  expiryProblem,
  groupCardNumber,
  isCardNumber,
  isHolderName,
  normaliseExpiry,
  normaliseHolder,
} from './card';

describe('card numbers', () => {
  it.each([
    ['5555555555554444', 'mastercard'],
    ['2223003122003222', 'mastercard'],
    ['4242 4242 4242 4242', 'visa'],
    ['４２４２－４２４２－４２４２－４２４２', 'visa'],
    ['36227206271667', 'diners-club'],
    ['3782-822463-10005', 'american-express'],
    ['6011111111111117', 'discover'],
    ['3566002020360505', 'jcb'],
    ['6200000000000005', 'other'],
  ])('accepts %s as %s', (number, brand) => {
    expect([isCardNumber(number), detectBrand(number)]).toEqual([true, brand]);
  });

  it.each(['', '3', '4x'])('names no brand yet for %j', (typed) => expect(detectBrand(typed)).toBeNull());

  it.each(['', '4242', '4242424242424241', '4242 4242 4242 424x', '0'.repeat(20)])('refuses %j', (typed) => {
    expect(isCardNumber(typed)).toBe(false);
  });

  it('groups digits in fours, with no space left to trap Backspace', () => {
    expect(['4242', '42424', '3782-822463-10005'].map(groupCardNumber)).toEqual([
      '4242',
      '4242 4',
      '3782 8224 6310 005',
    ]);
  });
});

describe('expiry', () => {
  it.each(['0130', '01/30', '1/30', '01 / 2030', '012030', '2030-01', '０１／３０'])('reads %j as 0130', (typed) => {
    expect(normaliseExpiry(typed)).toBe('0130');
  });

  it.each([
    ['0626', null],
    ['0127', null],
    ['0526', 'past'],
    ['1225', 'past'],
    ['1330', 'format'],
    ['0030', 'format'],
    ['130', 'format'],
    ['', 'format'],
  ])('judges %j in June 2026 as %s', (typed, problem) =>
    expect(expiryProblem(typed, { year: 2026, month: 6 })).toBe(problem),
  );
});

describe('cardholder', () => {
  it.each([
    ['José Núñez', 'Jose Nunez'],
    ['Mary-Jane O’Neil Jr.', 'Mary Jane ONeil Jr'],
    [' Łukasz  Strauß ', 'Lukasz Strauss'],
    ['Nguyễn Đức', 'Nguyen Duc'],
  ])('accepts %s as %s', (typed, printed) => {
    expect([isHolderName(typed), normaliseHolder(typed)]).toEqual([true, printed]);
  });

  it.each(['', ' - ', '王小明', 'R2 D2'])('refuses %j', (typed) => expect(isHolderName(typed)).toBe(false));
});
