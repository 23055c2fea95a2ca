import type { InferOutput } from 'valibot';
import type { Customer } from '../../../../domain/customer/account';
import type { customer } from '../../../../wire/customers/account-fields';

export function customerView(account: Customer): InferOutput<typeof customer> {
  const { nickname, firstName, lastName, email, phone, avatar } = account;
  return { nickname, firstName, lastName, email, phone, headPortrait: avatar };
}
