import { LineBreaker } from 'linebreak';
import { wordsOf } from './segments.js';

/** Scripts with no spaces, whose lines break between words that only a dictionary can find. */
const BY_DICTIONARY = /[\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]+/gu;
/** Scripts with no spaces, whose lines break between most characters. */
const BY_CHARACTER = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Yi}\p{Script=Tibetan}]/u;
/** Signs that repeat or shorten the word before, and stay with it. ICU counts some as words. */
const WORD_SUFFIX = /^[ๆฯໆຯៗ។៕៖၊။]/u;

export const isWrittenWithoutSpaces = (text: string): boolean =>
  BY_CHARACTER.test(text) || text.search(BY_DICTIONARY) >= 0;

/** Cuts text wherever a line may break, by the Unicode Line Breaking Algorithm (UAX #14). */
export function cutAtBreaks(text: string): string[] {
  const ends = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  for (const { 0: stretch, index } of text.matchAll(BY_DICTIONARY)) {
    let offset = index;
    for (const word of wordsOf(stretch)) {
      if (offset > index && !WORD_SUFFIX.test(word)) ends.add(offset);
      offset += word.length;
    }
  }
  const sorted = [...ends].sort((one, other) => one - other);
  return sorted.map((end, index) => text.slice(sorted[index - 1] ?? 0, end));
}
