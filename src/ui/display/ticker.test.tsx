import { render, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { Ticker } from './ticker';

const FRAME_MS = 16;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function tickerOfWidth(textPx) {
  vi.useFakeTimers();
  vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockReturnValue(textPx);
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(100);
  vi.stubGlobal('ResizeObserver', function (report) {
    return { observe: report, disconnect() {} };
  });
  return render(<Ticker>Tax and fees</Ticker>);
}

function offsetAfter(frames) {
  vi.advanceTimersByTime(frames * FRAME_MS);
  return screen.getByText('Tax and fees').style.transform;
}

it('scrolls wide text half a pixel a frame, as far as its end', () => {
  const { unmount } = tickerOfWidth(120);
  expect([100, 1, 60].map(offsetAfter)).toEqual(['translateX(-5px)', 'translateX(-5.5px)', 'translateX(-20px)']);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

it('leaves text that fits alone', () => {
  tickerOfWidth(100);
  expect(offsetAfter(200)).toBe('');
});
