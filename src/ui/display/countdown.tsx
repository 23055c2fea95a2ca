import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

interface CountdownProps {
  /** A new value starts the count again. */
  ms: number;
  onEnd?: () => void;
}

const twoDigits = (count: number): string => String(count).padStart(2, '0');

function Running({ ms, onEnd }: CountdownProps): ReactNode {
  const [leftMs, setLeftMs] = useState(ms);
  const end = useEffectEvent(() => onEnd?.());

  useEffect(() => {
    // Measured against the clock, because timers slow down in a background tab.
    const endsAt = Date.now() + ms;
    let timer = setTimeout(tick, ms > 0 ? ms % 1000 || 1000 : 0);
    function tick(): void {
      const left = endsAt - Date.now();
      setLeftMs(left);
      if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
      else end();
    }
    return () => clearTimeout(timer);
  }, [ms]);

  const seconds = leftMs > 0 ? Math.ceil(leftMs / 1000) : 0;
  return (
    <span role="timer" style={{ fontVariantNumeric: 'tabular-nums' }}>
      {`${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`}
    </span>
  );
}

/** Shows mm:ss, and calls `onEnd` once at zero. */
export function Countdown(props: CountdownProps): ReactNode {
  return <Running key={props.ms} {...props} />;
}
