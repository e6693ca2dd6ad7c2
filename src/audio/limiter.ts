import { CHANNELS, type Interval, SAMPLE_RATE } from './format.js';

/** Where a peak that would clip is put: 1 dB under full scale, which leaves room for a lossy codec's overshoot. */
const CEILING = 10 ** (-1 / 20);
/** The gain is worked out once in this many samples (5 ms), and interpolated between. The next three are in steps. */
const STEP = SAMPLE_RATE / 200;
const ATTACK = 2;
/** Longer than a period of the lowest tone, so that the gain does not follow the wave and distort it. */
const HOLD = 10;
const RELEASE = 40;

/** Widens an interval to every sample that can affect its gain, rounded out to whole steps. */
export const withLimiterContext = ({ start, end }: Interval): Interval => ({
  start: (Math.floor(start / STEP) - HOLD - RELEASE - 1) * STEP,
  end: (Math.ceil(end / STEP) + ATTACK + 1) * STEP,
});

/**
 * A look-ahead limiter, which turns both channels down around each peak that is over full scale, in place. Samples
 * that are not near such a peak keep their exact values. It has no state, so an interval comes out the same in any
 * render, as long as `samples` holds its `withLimiterContext`.
 */
export function limit(samples: Float32Array): void {
  const steps = samples.length / CHANNELS / STEP;
  /** The gain at the start of each step, and at the end of the last. */
  const gains = new Float64Array(steps + 1).fill(1);
  for (let step = 0; step < steps; step++) {
    const peak = peakOf(samples.subarray(step * STEP * CHANNELS, (step + 1) * STEP * CHANNELS));
    if (peak <= 1) continue;
    for (let at = Math.max(0, step - ATTACK); at <= Math.min(steps, step + HOLD + RELEASE); at++) {
      const depth = Math.min(1, 1 - (step - at) / ATTACK, 1 - (at - step - HOLD) / RELEASE);
      gains[at] = Math.min(gains[at] ?? 1, (CEILING / peak) ** depth);
    }
  }
  for (let step = 0; step < steps; step++) {
    const [from, to] = [gains[step] ?? 1, gains[step + 1] ?? 1];
    if (from === 1 && to === 1) continue;
    for (let sample = 0, at = step * STEP * CHANNELS; sample < STEP; sample++) {
      const gain = from + ((to - from) * sample) / STEP;
      for (const next = at + CHANNELS; at < next; at++) samples[at] = gain * (samples[at] ?? 0);
    }
  }
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at] ?? 0));
  return peak;
}
