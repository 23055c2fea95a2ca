import { expect, it } from 'vitest';
import { isDigits, isEmail, isPhone, normaliseEmail, phoneKey } from './typed-input';

it.each([
  '2125550100',
  '(212) 555-0100',
  '+1 212.555.0100',
  '1-212-555-0100',
  '２１２５５５０１００',
  '\u202a212\u2011555\u00a00100\u202c',
  '\u200e+1 212 555 0100',
  '\u2066212 555 0100\u2069',
])('reads %j as the same phone number', (typed) =>
  expect([isPhone(typed), phoneKey(typed)]).toEqual([true, '2125550100']),
);

it.each(['', '555-0100', '212555010x', '2'.repeat(13)])('refuses %j as a phone number', (typed) => {
  expect(isPhone(typed)).toBe(false);
});

it.each(['a@example.com', "o'neil+food@mail.example.co.uk", '用户@例子.中国'])(
  'accepts %j as an email address',
  (typed) => {
    expect(isEmail(typed)).toBe(true);
  },
);

it.each([
  '',
  'a@example',
  '@example.com',
  'a b@example.com',
  'a@example..com',
  'a@example.com,b@example.com',
  'a@example.com\nBcc: b',
  'a\u0000@example.com',
  `${'a'.repeat(250)}@example.com`,
])('refuses %j as an email address', (typed) => expect(isEmail(typed)).toBe(false));

it('gives an email address one spelling', () =>
  expect(normaliseEmail(' Guest＠Example.COM ')).toBe('guest@example.com'));

it('knows digits of either width', () => {
  expect(['123', ' １２３ ', '', '1.5', '12a'].map(isDigits)).toEqual([true, true, false, false, false]);
});
