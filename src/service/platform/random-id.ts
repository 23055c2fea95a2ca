import { randomBytes } from 'node:crypto';

/** 80 random bits: unique, and short enough to show. */
export function randomId(): string {
  return randomBytes(10).toString('hex');
}

/** 192 random bits, for secrets. */
export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}
