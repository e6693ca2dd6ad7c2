import { TURN } from './trig.js';

/** The share by which a gust adds to the wind, and a lull takes from it. */
const GUSTINESS = 0.22;

/** Radians a second. */
const GUST_RATE = 1.5;
const FLUTTER_RATE = 13;

/** The phase delay of gusts at one point of a tree, as a cosine and sine so that a gust needs no trigonometry. */
export interface Lag {
  readonly cos: number;
  readonly sin: number;
}

const directionOf = (radians: number): Lag => ({ cos: Math.cos(radians), sin: Math.sin(radians) });

const NO_LAG = directionOf(0);
/** The phase offsets of a gust's second and fifth harmonics. */
const SECOND = directionOf(1);
const FIFTH = directionOf(2);

/** The wind at one moment. It has no state, so moments can come in any order. */
export interface Breeze {
  /** From -1 to 1, without its gusts. */
  readonly wind: number;
  /** The seconds after which it repeats, if it does. */
  readonly loop: number | undefined;
  /** How often something has happened that happens `rate` times a second, or as near that as fits the loop. */
  cycles(rate: number): number;
  /** The wind with its gusts, positive to the right. */
  push(lag?: Lag): number;
  /** A quick tremble from -1 to 1, and less in a light wind. */
  flutter(phase: number): number;
}

/** A wind with no flutter, held in one gust: from -1 for the deepest lull to 1 for the strongest. */
export const steadyBreeze = (wind: number, gust = 0): Breeze => ({
  wind,
  loop: undefined,
  cycles: () => 0,
  push: () => wind * (1 + GUSTINESS * gust),
  flutter: () => 0,
});

/** `wind` runs from -1 to 1, and `time` and `loop` are in seconds. */
export function breezeAt(wind: number, time: number, loop?: number): Breeze {
  const cycles = (rate: number) => (loop ? Math.max(1, Math.round(rate * loop)) * ((time / loop) % 1) : rate * time);
  const looped = (radiansPerSecond: number) => TURN * cycles(radiansPerSecond / TURN);
  if (wind === 0) return { ...steadyBreeze(0), loop, cycles };
  const tremble = Math.abs(wind) ** 0.7;
  const now = directionOf(loop ? looped(GUST_RATE) : GUST_RATE * time);
  const side = Math.sign(wind);
  return {
    wind,
    loop,
    cycles,
    push({ cos, sin } = NO_LAG) {
      return (
        wind * (1 + GUSTINESS * gustAt(now.cos * cos + now.sin * sin * side, now.sin * cos - now.cos * sin * side))
      );
    },
    flutter(phase) {
      const pace = 0.7 + 0.1 * phase;
      return tremble * Math.sin((loop ? looped(FLUTTER_RATE * pace) : FLUTTER_RATE * time * pace) + 7 * phase);
    },
  };
}

/** 0.5 sin a + 0.3 sin(2a + 1) + 0.2 sin(5a + 2), from the cosine and sine of a. */
function gustAt(cos: number, sin: number): number {
  const fivefold = (value: number) => value * (5 + value * value * (16 * value * value - 20));
  const second = 2 * sin * cos * SECOND.cos + (cos * cos - sin * sin) * SECOND.sin;
  return 0.5 * sin + 0.3 * second + 0.2 * (fivefold(sin) * FIFTH.cos + fivefold(cos) * FIFTH.sin);
}
