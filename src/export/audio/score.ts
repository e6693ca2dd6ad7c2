import { perSecond } from '../../kit/index.js';
import type { Sound, Stage } from '../../scene/index.js';
import type { VideoName } from '../formats.js';
import type { Reel } from '../reel.js';

/** All audio is mixed to stereo at this many samples a second. */
export const SAMPLE_RATE = 48000;
export const CHANNELS = 2;
/** One sample of each channel, as floats. */
export const FRAME_BYTES = CHANNELS * Float32Array.BYTES_PER_ELEMENT;

/** All that decides a video's audio. Times are in samples from the start of the whole movie. */
export interface Score {
  readonly format: VideoName;
  readonly sounds: readonly Sound[];
  /** The stretches of the movie that the video shows, one after another. */
  readonly spans: readonly { readonly start: number; readonly length: number }[];
}

/** A silent movie has no score, and so no audio stream. */
export function scoreOf(stage: Stage, { frames, rate }: Reel, format: VideoName): Score | undefined {
  const inSamples = (fps: number) => (frame: number) => Math.round((frame * SAMPLE_RATE) / fps);
  const [ofMovie, ofOutput] = [inSamples(stage.settings.fps), inSamples(perSecond(rate))];
  const sounds = stage.sounds().map((sound) => ({
    ...sound,
    start: ofMovie(sound.start),
    end: ofMovie(sound.end),
    fadeIn: ofMovie(sound.fadeIn),
    fadeOut: ofMovie(sound.fadeOut),
  }));
  if (sounds.length === 0) return undefined;
  // Workers see only the files that have been read.
  for (const asset of new Set(sounds.map(({ asset }) => asset))) stage.library.bytes(asset);

  const firsts = frames.flatMap((frame, index) => (frames[index - 1] === frame - 1 ? [] : [{ frame, index }]));
  const spans = firsts.map(({ frame, index }, span) => ({
    start: ofOutput(frame),
    length: ofOutput(firsts[span + 1]?.index ?? frames.length) - ofOutput(index),
  }));
  return { format, sounds, spans };
}
