import { expect, test } from 'vitest';
import { RateLimiter } from './rate-limiter';

const rate = { max: 2, windowMs: 1000 };

test('stops a key at its rate until the window ends, and no other key', () => {
  let now = 0;
  const limiter = new RateLimiter(() => now);
  limiter.add(rate, 'a');
  now = 400;
  expect(limiter.waitMs(rate, 'a')).toBe(0);
  limiter.add(rate, 'a');
  expect([limiter.waitMs(rate, 'a'), limiter.waitMs(rate, 'b')]).toEqual([600, 0]);
  now = 1000;
  expect(limiter.waitMs(rate, 'a')).toBe(0);
});

test('giving back never builds up credit', () => {
  const limiter = new RateLimiter(() => 0);
  for (const change of [-1, 1, -1, -1, 1, 1]) limiter.add(rate, 'a', change);
  expect(limiter.waitMs(rate, 'a')).toBe(1000);
});

test('a full table forgets its oldest key, and leaves other rates alone', () => {
  const limiter = new RateLimiter(() => 0, 3);
  const other = { ...rate };
  limiter.add(other, 'a', 2);
  for (const key of 'abcd') limiter.add(rate, key, 2);
  expect(['a', 'b', 'c', 'd'].map((key) => limiter.waitMs(rate, key))).toEqual([0, 1000, 1000, 1000]);
  expect(limiter.waitMs(other, 'a')).toBe(1000);
});
