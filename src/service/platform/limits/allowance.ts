import { isIPv6 } from 'node:net';
import { MINUTE_MS } from '../../../domain/time/merchant-time';
import type { CallContext, Context } from '../../context';
import { Refusal } from '../refusal';
import type { Rate } from './rate-limiter';

/** What one caller or subject has left of one rate. */
export interface Allowance {
  /** Refuses with 429 when it is used up. */
  check: () => void;
  add: (change?: number) => void;
}

/** One IPv6 subscriber holds a whole /64. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

function allowance({ limiter }: Context, rate: Rate, key: string): Allowance {
  return {
    add: (change) => limiter.add(rate, key, change),
    check() {
      const minutes = Math.ceil(limiter.waitMs(rate, key) / MINUTE_MS);
      if (minutes === 0) return;
      const wait = minutes > 90 ? `${Math.ceil(minutes / 60)} hours` : `${minutes} minute${minutes > 1 ? 's' : ''}`;
      throw new Refusal('tooManyRequests', `Too many tries. Please try again in ${wait}.`, {
        reason: 'tooManyTries',
        values: { minutes },
      });
    },
  };
}

/** `ADDRESS_LIMITS=off` lifts these, for a load test whose customers all share one address. */
export function ofAddress(context: Context & { caller: { address: string } }, rate: Rate): Allowance {
  if (context.env.ADDRESS_LIMITS === 'off') return { check: () => {}, add: () => {} };
  return allowance(context, rate, networkOf(context.caller.address));
}

export function ofSubject(context: CallContext, rate: Rate, subject: string): Allowance {
  return allowance(context, rate, `${context.restaurant.id} ${subject}`);
}

/** Takes one from each, or refuses and takes none. */
export function spend(...allowances: Allowance[]): void {
  for (const each of allowances) each.check();
  for (const each of allowances) each.add();
}

/** For guesses: only a `guess` that throws stays counted. It is counted first, so a burst of them cannot slip past. */
export async function countingFailures<Result>(
  allowances: Allowance[],
  guess: () => Result | Promise<Result>,
): Promise<Result> {
  spend(...allowances);
  const result = await guess();
  for (const each of allowances) each.add(-1);
  return result;
}
