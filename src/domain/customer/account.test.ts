import { expect, test } from 'vitest';
import { isNewPassword, readLoginName } from './account';

test.each([
  [' Ada@Example.COM ', { kind: 'email', value: 'ada@example.com' }],
  ['+1 (212) 555-0142', { kind: 'phone', value: '2125550142' }],
  ['２１２.５５５.０１４２', { kind: 'phone', value: '2125550142' }],
  ['ada', null],
  ['ada@example.com\nBcc: eve@example.com', null],
])('reads the login name %j', (text, name) => {
  expect(readLoginName(text)).toEqual(name);
});

test.each([
  ['abc123', true, true],
  ['abc12', false, false],
  ['abc 123', false, false],
  ['thirteenchars', false, true],
  ['口令 口令 口令!', false, true],
  ['x'.repeat(129), false, false],
])('judges the new password %j', (text, plain, long) => {
  expect([isNewPassword(text, false), isNewPassword(text, true)]).toEqual([plain, long]);
});
