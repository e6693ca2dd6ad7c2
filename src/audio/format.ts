/** All audio is mixed to stereo at this many samples a second. */
export const SAMPLE_RATE = 48000;
export const CHANNELS = 2;

/** The samples from `start` up to, but not including, `end`. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

export const WHOLE_MOVIE: Interval = { start: 0, end: Infinity };

/** A decoded sound, in stereo and at its own rate. */
export interface Pcm {
  readonly sampleRate: number;
  /** In its own samples. It may be `Infinity` if nothing plays it to its end. */
  readonly length: number;
  /** Left and right samples in turn. The interval lies within the sound. */
  read(interval: Interval): Float32Array;
}

/** A time in frames, as samples of the mix. */
export const toSamples = (frames: number, fps: number): number => Math.round((frames * SAMPLE_RATE) / fps);

/** Sorts intervals, and merges those that overlap or lie within `gap` samples of each other. */
export function merged(intervals: readonly Interval[], gap: number): Interval[] {
  const result: { start: number; end: number }[] = [];
  for (const { start, end } of intervals.toSorted((one, other) => one.start - other.start)) {
    const last = result.at(-1);
    if (last && start <= last.end + gap) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}
