import { useEffect, useState } from 'react';

/** Pitches in Hz. The two are unlike, so that staff can tell them apart from across the room. */
const TUNES = { order: [784, 988, 1319], lost: [440, 330, 440, 330] };
const NOTE_SECONDS = 0.18;
const REPEAT_MS = 4000;

export type Tune = keyof typeof TUNES;

function play(audio: AudioContext, tune: Tune): void {
  TUNES[tune].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 0.8);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + 0.8);
  });
}

/**
 * Repeats a tune while one is given, and says whether it can be heard. Browsers allow sound only after a tap or a key
 * press, and a tablet takes it away again after a call or a sleep.
 */
export function useSound(tune: Tune | null): boolean {
  const [running, setRunning] = useState<AudioContext | null>(null);

  useEffect(() => {
    if (typeof AudioContext === 'undefined') return;
    const audio = new AudioContext();
    const listeners = new AbortController();
    const report = (): void => setRunning(audio.state === 'running' ? audio : null);
    const resume = (): void => void audio.resume().then(report, report);
    audio.addEventListener('statechange', report, { signal: listeners.signal });
    for (const type of ['click', 'keydown']) document.addEventListener(type, resume, { signal: listeners.signal });
    resume();
    return () => {
      listeners.abort();
      void audio.close();
    };
  }, []);

  useEffect(() => {
    if (!running || !tune) return;
    play(running, tune);
    const timer = setInterval(() => play(running, tune), REPEAT_MS);
    return () => clearInterval(timer);
  }, [running, tune]);

  return running !== null;
}
