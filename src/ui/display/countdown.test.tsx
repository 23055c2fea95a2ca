import { act, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Countdown } from './countdown';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function shownAfter(ms) {
  act(() => void vi.advanceTimersByTime(ms));
  return screen.getByRole('timer').textContent;
}

it('counts down each second and ends once', () => {
  const onEnd = vi.fn();
  render(<Countdown ms={61_000} onEnd={onEnd} />);
  expect([0, 1000, 59_999].map(shownAfter)).toEqual(['01:01', '01:00', '00:01']);
  expect(onEnd).not.toHaveBeenCalled();
  expect([1, 5000].map(shownAfter)).toEqual(['00:00', '00:00']);
  expect(onEnd).toHaveBeenCalledOnce();
});

it('catches up after the device slept', () => {
  render(<Countdown ms={900_000} />);
  vi.setSystemTime(Date.now() + 600_000);
  expect(shownAfter(1000)).toBe('04:59');
});

it('starts again on a new value, and leaves no timer behind', () => {
  const { rerender, unmount } = render(<Countdown ms={5000} />);
  shownAfter(3000);
  rerender(<Countdown ms={60_000} />);
  expect(shownAfter(0)).toBe('01:00');
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});
