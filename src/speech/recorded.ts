import { type Features, featuresOf, SPEECH_LEVEL } from './features.js';
import { fitPhones } from './fit.js';
import { cuesOf, mouthsOf, TICKS_A_SECOND } from './lips.js';
import { type Loudness, peakOf } from './loudness.js';
import { spreadPhones } from './silent.js';
import type { Mouth, Utterance } from './utterance.js';
import { spansOf, timeWords, wordsOf } from './words.js';

/** A recording, with its words fitted to its loudness. If they cannot be what it says, the mouth follows the sound. */
export function recordedUtterance(asset: string, text: string, loudness: Loudness): Utterance {
  const { seconds } = loudness;
  const [words, features] = [wordsOf(text), featuresOf(loudness)];
  const fitted = fitPhones(words, features);
  const phones = (fitted ?? spreadPhones(words, ...heardSpan(features), Infinity)).map((phone) => ({
    ...phone,
    end: Math.min(seconds, phone.end),
  }));
  const mouths = fitted
    ? mouthsOf(phones, seconds)
    : cuesOf(mouthsByLoudness(features).slice(0, seconds * TICKS_A_SECOND));
  const peaks = spansOf(words.length, phones).map((span) => peakOf(loudness, span));
  return { asset, seconds, mouths, words: timeWords(words, phones, peaks) };
}

/** Seconds, from the first sound to the last. */
function heardSpan({ level }: Features): [start: number, end: number] {
  const [first, last] = [
    level.findIndex((one) => one >= SPEECH_LEVEL),
    level.findLastIndex((one) => one >= SPEECH_LEVEL),
  ];
  return first < 0 ? [0, level.length / TICKS_A_SECOND] : [first / TICKS_A_SECOND, (last + 1) / TICKS_A_SECOND];
}

/** For each tick, a mouth that is as open as the sound is loud. */
function mouthsByLoudness({ level, openness, hiss }: Features): Mouth[] {
  return level.map((loud, tick) => {
    if (loud < SPEECH_LEVEL) return 'X';
    if (loud < 0.7 || (hiss[tick] ?? 0) > 15 || (openness[tick] ?? 0) < -6) return 'B';
    return loud > 0.93 && (openness[tick] ?? 0) >= 0 ? 'D' : 'C';
  });
}
