import { spokenForm } from './english.js';
import { mouthsOf } from './lips.js';
import type { Utterance } from './utterance.js';
import { timeWords, wordsOf } from './words.js';

/** What the synthesizer said, and when. */
export interface Transcript {
  readonly seconds: number;
  /** Each phone's name, its end in seconds, and the index of its token, which is -1 for a pause. */
  readonly phones: readonly (readonly [name: string, end: number, token: number])[];
  /** Each token's loudest level, in decibels. */
  readonly peaks: readonly number[];
}

/** A line as it was typed, and as the synthesizer is given it. */
export interface Prompt {
  readonly words: readonly string[];
  /** Tokens with spaces between. It is empty if nothing can be said. */
  readonly text: string;
  /** For each token, the index of its word. */
  readonly owners: readonly number[];
}

export function promptOf(text: string): Prompt {
  const words = wordsOf(text);
  const tokens = words.map((word) => spokenForm(word).split(' ').filter(Boolean));
  return { words, text: tokens.flat().join(' '), owners: tokens.flatMap((some, word) => some.map(() => word)) };
}

export function synthesizedUtterance(asset: string, { words, owners }: Prompt, transcript: Transcript): Utterance {
  const { seconds } = transcript;
  const phones = transcript.phones.map(([name, end, token]) => ({ name, end, word: owners[token] }));
  const peaks = words.map(() => -Infinity);
  for (const [token, word] of owners.entries()) {
    peaks[word] = Math.max(peaks[word] ?? -Infinity, transcript.peaks[token] ?? -Infinity);
  }
  return { asset, seconds, mouths: mouthsOf(phones, seconds), words: timeWords(words, phones, peaks) };
}
