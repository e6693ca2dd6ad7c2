/** The share by which a gust adds to the wind, and a lull takes from it. */
const GUSTINESS = 0.22;

/** Radians a second. */
const GUST_RATE = 1.5;
const FLUTTER_RATE = 13;

/** The air at one moment. It has no memory, so moments can come in any order. */
export interface Breeze {
  /** From -1 to 1, without its gusts. */
  readonly wind: number;
  /** Seconds. */
  readonly time: number;
  /** The wind with its gusts, positive to the right. A part with a larger `lag`, in radians, feels each gust later. */
  push(lag: number): number;
  /** A quick tremble from -1 to 1, and less in a light wind. */
  flutter(phase: number): number;
}

/** A wind with no flutter, held in one gust: from -1 for the deepest lull to 1 for the strongest. */
export const steadyBreeze = (wind: number, gust = 0): Breeze => ({
  wind,
  time: 0,
  push: () => wind * (1 + GUSTINESS * gust),
  flutter: () => 0,
});

/** `wind` runs from -1 to 1, and `time` is in seconds. */
export function breezeAt(wind: number, time: number): Breeze {
  if (wind === 0) return steadyBreeze(0);
  const tremble = Math.abs(wind) ** 0.7;
  return {
    wind,
    time,
    push(lag) {
      const turn = GUST_RATE * time - lag * Math.sign(wind);
      const gust = 0.5 * Math.sin(turn) + 0.3 * Math.sin(2 * turn + 1) + 0.2 * Math.sin(5 * turn + 2);
      return wind * (1 + GUSTINESS * gust);
    },
    flutter: (phase) => tremble * Math.sin(FLUTTER_RATE * time * (0.7 + 0.1 * phase) + 7 * phase),
  };
}
