import type { Sound } from '../scene/index.js';
import { DUCK_GAP, type Ducking, duckingOf } from './ducking.js';
import { type Interval, merged, SAMPLE_RATE, toSamples } from './format.js';
import { inputOf } from './resampler.js';

/** Samples. A line that is cut off in mid-word fades out over this many, or it would click. */
const SPEECH_FADE = SAMPLE_RATE / 100;

/** A `Sound` whose times are in samples of the mix. */
export interface MixTrack extends Required<Omit<Sound, 'offsetPlace' | 'isSpeech' | 'duck'>> {
  readonly ducking?: Ducking | undefined;
}

/** A track for each of a film's sounds, in their order. */
export function mixTracksOf(sounds: readonly Sound[], fps: number): MixTrack[] {
  const spanOf = ({ start, end }: Sound) => ({ start: toSamples(start, fps), end: toSamples(end, fps) });
  const speech = merged(sounds.filter(({ isSpeech }) => isSpeech).map(spanOf), DUCK_GAP);
  return sounds.map((sound) => {
    const { asset, offset = 0, gain, fadeIn, fadeOut, loop, isSpeech, duck } = sound;
    return {
      asset,
      ...spanOf(sound),
      offset: toSamples(offset, fps),
      gain,
      fadeIn: toSamples(fadeIn, fps),
      fadeOut: Math.max(toSamples(fadeOut, fps), isSpeech ? SPEECH_FADE : 0),
      loop,
      ducking: duck === undefined ? undefined : duckingOf(duck, speech, spanOf(sound)),
    };
  });
}

/** Where a track is in its sound during an interval of the movie, in samples of the mix. A loop counts on past its end. */
export function playedDuring({ start, end, offset }: MixTrack, during: Interval): Interval | undefined {
  const [from, to] = [Math.max(start, during.start), Math.min(end, during.end)];
  return from < to ? { start: from - start + offset, end: to - start + offset } : undefined;
}

/** The samples that a track reads from its sound during an interval of the movie. */
export function sourceOf(track: MixTrack, during: Interval, sampleRate: number, length: number): Interval[] {
  const played = playedDuring(track, during);
  if (!played) return [];
  const { start, end } = inputOf(played, sampleRate);
  // One pass of a loop reads all that the later ones do.
  const once = { start, end: Math.min(end, Math.max(0, start) + length) };
  return Array.from(passesOf(once, length, track.loop), ({ source }) => source);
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
