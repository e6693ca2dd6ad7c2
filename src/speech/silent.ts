import { mouthsOf } from './lips.js';
import { PAUSE, phoneOf, type TimedPhone, USUAL_LENGTH } from './phones.js';
import { guessPhones } from './spelling.js';
import type { Utterance } from './utterance.js';
import { restAfter, timeWords, wordsOf } from './words.js';

const CHARACTERS_A_SECOND = 15;
/** These four are in seconds. The mouth rests at both ends of the line. */
const LEAD_IN = 0.15;
const LEAD_OUT = 0.3;
/** A short line is not drawn out to fill its time: its phones last no longer than this. */
const SLOWEST_PHONE = 0.11;
const FULL_STOP = 0.3;

/** Seconds: one, and one more for each 15 characters. An accent is not a character of its own. */
export const readingTime = (text: string): number =>
  1 + [...text.normalize('NFC').trim().replace(/\s+/g, ' ')].length / CHARACTERS_A_SECOND;

/** A line with no sound, mouthed from its letters. */
export function silentUtterance(text: string, seconds = readingTime(text)): Utterance {
  const words = wordsOf(text);
  const phones = spreadPhones(words, Math.min(LEAD_IN, seconds / 4), seconds - Math.min(LEAD_OUT, seconds / 4));
  return { asset: undefined, seconds, mouths: mouthsOf(phones, seconds), words: timeWords(words, phones) };
}

/** Lays the words' phones out from `start`, at an even pace that ends by `end`. */
export function spreadPhones(words: readonly string[], start: number, end: number, slowest = SLOWEST_PHONE) {
  const parts = words.flatMap((text, word) => {
    const rest = word < words.length - 1 ? (restAfter(text) * FULL_STOP) / SLOWEST_PHONE : 0;
    const said = guessPhones(text).map((name) => ({ name, word, length: USUAL_LENGTH[phoneOf(name).manner] }));
    return rest > 0 ? [...said, { name: PAUSE, word: undefined, length: rest }] : said;
  });
  const unit = Math.min(slowest, (end - start) / parts.reduce((sum, { length }) => sum + length, 0));
  let time = start;
  const timed = parts.map(({ name, word, length }): TimedPhone => {
    time += length * unit;
    return { name, word, end: Math.round(time * 1000) / 1000 };
  });
  return [{ name: PAUSE, end: start }, ...timed];
}
