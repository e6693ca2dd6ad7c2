import type { Sound } from '../scene/index.js';
import { type Interval, toSamples } from './format.js';
import { inputOf } from './resampler.js';

/** A `Sound` whose times are in samples of the mix. */
export type Voice = Required<Omit<Sound, 'offsetPlace'>>;

export const voiceOf = ({ asset, start, end, offset = 0, gain, fadeIn, fadeOut, loop }: Sound, fps: number): Voice => ({
  asset,
  start: toSamples(start, fps),
  end: toSamples(end, fps),
  offset: toSamples(offset, fps),
  gain,
  fadeIn: toSamples(fadeIn, fps),
  fadeOut: toSamples(fadeOut, fps),
  loop,
});

/** Where a voice is in its sound during an interval of the movie, in samples of the mix. A loop counts on past its end. */
export function playedDuring({ start, end, offset }: Voice, during: Interval): Interval | undefined {
  const [from, to] = [Math.max(start, during.start), Math.min(end, during.end)];
  return from < to ? { start: from - start + offset, end: to - start + offset } : undefined;
}

/** The samples that a voice reads from its sound during an interval of the movie. */
export function sourceOf(voice: Voice, during: Interval, sampleRate: number, length: number): Interval[] {
  const played = playedDuring(voice, during);
  if (!played) return [];
  const { start, end } = inputOf(played, sampleRate);
  // One pass of a loop reads all that the later ones do.
  const once = { start, end: Math.min(end, Math.max(0, start) + length) };
  return Array.from(passesOf(once, length, voice.loop), ({ source }) => source);
}

/** Cuts an interval where its sound starts, ends or repeats. `at` is a piece's position before looping wraps it. */
export function* passesOf({ start, end }: Interval, length: number, loop: boolean) {
  const stop = loop && length > 0 ? end : Math.min(end, length);
  for (let at = Math.max(0, start); at < stop; ) {
    const from = at % length;
    const count = Math.min(stop - at, length - from);
    yield { at, source: { start: from, end: from + count } };
    at += count;
  }
}
