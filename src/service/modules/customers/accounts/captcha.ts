import { createHmac } from 'node:crypto';
import { MINUTE_MS } from '../../../../domain/time/merchant-time';
import { toAscii } from '../../../../domain/customer/typed-input';
import type { Context } from '../../../context';
import { randomId } from '../../../platform/random-id';
import { sha256 } from '../../../platform/secrets';
import { captchaSecret, deleteExpiredCaptchas, markCaptchaUsed } from '../store/captchas';
import { accountRefusal } from './faults';

const LENGTH = 5;
const LIFETIME_MS = 10 * MINUTE_MS;

/** Nothing is stored for a new captcha: its digits and its drawing follow from its id and the service's secret. */
export async function captchaBytes({ database }: Context, id: string, use: 'digits' | 'drawing'): Promise<Buffer> {
  return createHmac('sha512', await captchaSecret(database))
    .update(`${use} ${id}`)
    .digest();
}

export async function captchaDigits(context: Context, id: string): Promise<string> {
  const bytes = await captchaBytes(context, id, 'digits');
  return String(bytes.readUInt32BE() % 10 ** LENGTH).padStart(LENGTH, '0');
}

export function newCaptchaId({ now }: Context): string {
  return `${now()}-${randomId()}`;
}

/** Right or wrong, a captcha takes one answer. */
export async function checkCaptcha(context: Context, id: string, typed: string): Promise<void> {
  const { database, now } = context;
  const ageMs = now() - parseInt(id, 10);
  const isOpen =
    ageMs >= 0 && ageMs < LIFETIME_MS && (await markCaptchaUsed(database, sha256(id), now() + LIFETIME_MS));
  const isRight = isOpen && toAscii(typed).replace(/\s/g, '') === (await captchaDigits(context, id));
  if (!isRight) throw accountRefusal('wrongCaptcha');
}

export function forgetUsedCaptchas({ database, now }: Context): Promise<void> {
  return deleteExpiredCaptchas(database, now());
}
