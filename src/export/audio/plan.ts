import { type Interval, type MixTrack, mixTracksOf, toSamples } from '../../audio/index.js';
import type { Film } from '../../scene/index.js';
import { perSecond } from '../../schema/index.js';
import { isSynthesized } from '../../speech/index.js';
import type { VideoName } from '../formats.js';
import type { FramePlan } from '../frame-plan.js';

/** Everything that determines a video's audio track. Times are in samples from the start of the whole movie. */
export interface AudioPlan {
  readonly format: VideoName;
  readonly sounds: readonly MixTrack[];
  /** The stretches of the movie that the video shows, one after another. */
  readonly spans: readonly Interval[];
}

/** Gives undefined for a silent movie, which gets no audio stream. */
export function planAudio(film: Film, { frames, rate }: FramePlan, format: VideoName): AudioPlan | undefined {
  const sounds = mixTracksOf(film.sounds(), film.settings.fps);
  if (sounds.length === 0) return undefined;
  // Workers get only the files that this process has read, so each sound file is read here.
  for (const asset of new Set(sounds.map(({ asset }) => asset))) if (!isSynthesized(asset)) film.library.bytes(asset);

  const timeOf = (frame: number) => toSamples(frame, perSecond(rate));
  const firsts = frames.flatMap((frame, index) => (frames[index - 1] === frame - 1 ? [] : [{ frame, index }]));
  const spans = firsts.map(({ frame, index }, span) => ({
    start: timeOf(frame),
    end: timeOf(frame) + timeOf(firsts[span + 1]?.index ?? frames.length) - timeOf(index),
  }));
  return { format, sounds, spans };
}
