import { countUpTo, smoothstep } from '../geometry/index.js';
import { type Interval, SAMPLE_RATE } from './format.js';

// These are in samples.
/** A track is all the way down when the speech starts. */
const ATTACK = 0.25 * SAMPLE_RATE;
const RELEASE = 0.6 * SAMPLE_RATE;
/** It stays down through a shorter gap between two lines, rather than swell and sink again. */
export const DUCK_GAP = 1.2 * SAMPLE_RATE;

/** How a track is lowered under speech. */
export interface Ducking {
  /** A factor on its amplitude. */
  readonly gain: number;
  /** Where each stretch of speech starts and ends, in turn. The stretches are more than `DUCK_GAP` apart. */
  readonly edges: readonly number[];
}

/** The ducking of a track that plays during an interval, unless no speech comes near it. */
export function duckingOf(gain: number, speech: readonly Interval[], { start, end }: Interval): Ducking | undefined {
  const near = speech.filter((line) => line.start - ATTACK < end && line.end + RELEASE > start);
  return gain < 1 && near.length > 0 ? { gain, edges: near.flatMap((line) => [line.start, line.end]) } : undefined;
}

/** The factor on a track at a sample of the movie. */
export function duckedGain({ gain, edges }: Ducking, time: number): number {
  const passed = countUpTo(edges, time);
  if (passed % 2 === 1) return gain;
  const [since, until] = [time - (edges[passed - 1] ?? -Infinity), (edges[passed] ?? Infinity) - time];
  return gain + (1 - gain) * Math.min(smoothstep(0, RELEASE, since), smoothstep(0, ATTACK, until));
}
