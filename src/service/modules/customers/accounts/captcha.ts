import { createHmac } from 'node:crypto';
import { MINUTE_MS } from '../../../../domain/merchant-time';
import { toAscii } from '../../../../domain/typed-input';
import type { Context } from '../../../context';
import type { Rate } from '../../../platform/limits/rate-limiter';
import { randomId, randomToken } from '../../../platform/random-id';
import { accountRefusal } from './faults';

const LENGTH = 5;
const ONE_TRY: Rate = { max: 1, windowMs: 10 * MINUTE_MS };

/** Nothing is stored for a captcha: its digits and its drawing follow from its id and a key that only this run knows. */
export function captchaBytes({ memo, database }: Context, id: string, use: 'digits' | 'drawing'): Buffer {
  return createHmac('sha512', memo.of(database, 'captchaKey', randomToken))
    .update(`${use} ${id}`)
    .digest();
}

export function captchaDigits(context: Context, id: string): string {
  return String(captchaBytes(context, id, 'digits').readUInt32BE() % 10 ** LENGTH).padStart(LENGTH, '0');
}

export function newCaptchaId({ now }: Context): string {
  return `${now()}-${randomId()}`;
}

/** Right or wrong, a captcha takes one answer. */
export function checkCaptcha(context: Context, id: string, typed: string): void {
  const { limiter, now } = context;
  const ageMs = now() - parseInt(id, 10);
  const isOpen = ageMs >= 0 && ageMs < ONE_TRY.windowMs && limiter.waitMs(ONE_TRY, id) === 0;
  if (isOpen) limiter.add(ONE_TRY, id);
  if (!isOpen || toAscii(typed).replace(/\s/g, '') !== captchaDigits(context, id)) throw accountRefusal('wrongCaptcha');
}
