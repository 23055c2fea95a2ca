import { useEffect, useRef, type ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './ticker.module.css';

const PIXELS_PER_FRAME = 0.5;
// Rests at each end, so that the first and last words can be read.
const REST_FRAMES = 90;

function scrollWhenWider(box: HTMLElement, text: HTMLElement): () => void {
  let request = 0;
  let frame = 0;
  let overflowPx = 0;

  function step(): void {
    const framesPerPass = Math.ceil(overflowPx / PIXELS_PER_FRAME) + 2 * REST_FRAMES;
    if (!box.matches(':hover')) frame = (frame + 1) % framesPerPass;
    const offsetPx = Math.min(Math.max(frame - REST_FRAMES, 0) * PIXELS_PER_FRAME, overflowPx);
    text.style.transform = `translateX(${-offsetPx}px)`;
    request = requestAnimationFrame(step);
  }

  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    frame = 0;
    text.style.transform = '';
    overflowPx = text.offsetWidth - box.clientWidth;
    if (overflowPx > 0) request = requestAnimationFrame(step);
  });
  observer.observe(box);
  observer.observe(text);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

/** One line that scrolls sideways when wider than its box. Under reduced motion it wraps, and so never scrolls. */
export function Ticker({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  const text = useRef<HTMLSpanElement>(null);
  useEffect(() => (box.current && text.current ? scrollWhenWider(box.current, text.current) : undefined), []);
  return (
    <span ref={box} className={classNames(styles.ticker, className)}>
      <span ref={text}>{children}</span>
    </span>
  );
}
