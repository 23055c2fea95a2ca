import type { InferOutput } from 'valibot';
import type { Customer } from '../../../../domain/account';
import type { customer } from '../../../../wire/account-fields';

export function customerView(account: Customer): InferOutput<typeof customer> {
  const { nickname, firstName, lastName, email, phone, avatar } = account;
  return { nickname, firstName, lastName, email, phone, headPortrait: avatar };
}
