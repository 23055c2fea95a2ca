import { isNewPassword, readLoginName, type AccountFault, type LoginName } from '../../../../domain/customer/account';
import { Refusal } from '../../../platform/refusal';

const MESSAGES: Record<AccountFault, string> = {
  unknownLogin: 'Phone Number/Email does not exist, Please enter again！',
  taken: 'An account already uses this phone number or email.',
  wrongPassword: 'Password is incorrect, Please enter again!',
  wrongCode: 'That code is wrong or has expired. Check it, or ask for a new one.',
  wrongCaptcha: 'Those are not the digits in the picture. Please try this one.',
  staleTicket: 'That took too long. Please ask for a new code.',
};

/** The `fault` lets a client say it in the customer's language, beside the right field. */
export function accountRefusal(fault: AccountFault): Refusal {
  return new Refusal('refused', MESSAGES[fault], { reason: fault, details: { fault } });
}

export function checkLoginName(text: string): LoginName {
  const name = readLoginName(text);
  if (!name) throw accountRefusal('unknownLogin');
  return name;
}

export function checkNewPassword(password: string, repeated: string): string {
  if (!isNewPassword(password, true)) {
    throw new Refusal('refused', 'Use 8 to 128 characters, or 6 to 12 letters and digits.', { reason: 'weakPassword' });
  }
  if (password !== repeated)
    throw new Refusal('refused', 'The two passwords are not the same.', { reason: 'passwordsDiffer' });
  return password;
}
