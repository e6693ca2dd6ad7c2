import { clamp } from '../geometry/index.js';
import type { Loudness } from './loudness.js';
import type { Manner } from './phones.js';

/** A recording's ticks, measured against its own voice and its own background, so that any microphone will do. */
export interface Features {
  /** 0 for the background, and 1 for a loud vowel. */
  readonly level: readonly number[];
  /** Decibels by which the middle and the high band have more of the sound than they have in a vowel. */
  readonly openness: readonly number[];
  readonly hiss: readonly number[];
}

/** Decibels under a loud vowel. Anything quieter is silence, however clean the recording. */
const WIDEST_RANGE = 40;
const NARROWEST_RANGE = 12;
/** Decibels under full scale. A recording whose vowels are quieter has no voice in it. */
const FAINTEST_VOICE = -65;
/** The level from which a tick is part of the speech. */
export const SPEECH_LEVEL = 0.22;

const quantile = (values: readonly number[], share: number) =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;

export function featuresOf({ whole, middle, high }: Loudness): Features {
  const peak = whole.reduce((most, level) => Math.max(most, level), -Infinity);
  const audible = whole.filter((level) => level > peak - 25);
  const loud = Math.max(FAINTEST_VOICE, quantile(audible, 0.85));
  // Editors pad a noisy recording with pure silence, which says nothing of its background.
  const sounding = whole.filter((level) => level > loud - 70);
  const range = clamp(loud - quantile(sounding, 0.05) - 2, NARROWEST_RANGE, WIDEST_RANGE);
  const level = whole.map((decibels) => clamp(1 + (decibels - loud) / range, 0, 1.1));
  const shareOf = (band: readonly number[]) => {
    const shares = band.map((decibels, tick) => decibels - (whole[tick] ?? 0));
    const inVowels = shares.filter((_, tick) => (whole[tick] ?? 0) > loud - 6);
    const usual = quantile(inVowels, 0.5);
    return shares.map((share) => share - usual);
  };
  return { level, openness: shareOf(middle), hiss: shareOf(high) };
}

type Spread = readonly [mean: number, deviation: number];

/** How each manner of phone sounds: its level, its openness and its hiss. */
const SOUNDS: Readonly<Record<Manner, readonly [Spread, Spread, Spread]>> = {
  open: [
    [0.94, 0.11],
    [1.5, 3.5],
    [1, 7],
  ],
  close: [
    [0.88, 0.13],
    [-2.5, 4.5],
    [0, 8],
  ],
  glide: [
    [0.85, 0.15],
    [-2.5, 5],
    [-4, 8],
  ],
  nasal: [
    [0.78, 0.16],
    [-9, 5],
    [-7, 8],
  ],
  stop: [
    [0.45, 0.27],
    [-4, 8],
    [5, 13],
  ],
  hiss: [
    [0.55, 0.22],
    [3, 5],
    [22, 9],
  ],
  breath: [
    [0.48, 0.27],
    [-3, 7],
    [8, 12],
  ],
  pause: [
    [0.03, 0.13],
    [-2, 10],
    [8, 14],
  ],
};

/** No one tick counts against a phone for more than this, so a click or a breath cannot drag the words to it. */
const WORST = 9;

function costOf(spread: Spread, value = 0): number {
  const deviations = (value - spread[0]) / spread[1];
  return (deviations * deviations) / 2;
}

/** How badly the ticks up to each one fit a manner of phone, as a running sum of negative log likelihoods. */
export function cumulativeCosts({ level, openness, hiss }: Features, manner: Manner): Float64Array {
  const [ofLevel, ofOpenness, ofHiss] = SOUNDS[manner];
  const [levelBase, toneBase] = [Math.log(ofLevel[1] / 0.1), Math.log((ofOpenness[1] * ofHiss[1]) / 25)];
  const sums = new Float64Array(level.length + 1);
  for (let tick = 0; tick < level.length; tick++) {
    // The tone of a quiet tick is that of the background.
    const trust = Math.min(1, 2 * (level[tick] ?? 0));
    const tone = toneBase + costOf(ofOpenness, openness[tick]) + costOf(ofHiss, hiss[tick]);
    sums[tick + 1] = (sums[tick] ?? 0) + Math.min(WORST, levelBase + costOf(ofLevel, level[tick]) + trust * tone);
  }
  return sums;
}
