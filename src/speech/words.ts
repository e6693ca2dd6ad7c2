import { clamp } from '../geometry/index.js';
import type { TimedPhone } from './phones.js';
import type { SpokenWord } from './utterance.js';

const SPOKEN = /[\p{L}\p{N}]/u;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const OPENING = /^[\p{Ps}\p{Pi}¿¡]+$/u;

/** English words that are seldom stressed. */
const SMALL_WORDS = new Set(
  `a am an and are as at be but by can do for from had has have he her him his i if in is it its me my of on or our
  she so than that the their them they to us was we were will with you your`.split(/\s+/),
);

let segmenter: Intl.Segmenter | undefined;

/** A line's words as they were typed. Punctuation and emoji that stand alone go with the word beside them. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let waiting = '';
  for (const chunk of text.split(/\s+/).filter(Boolean)) {
    for (const [index, piece] of piecesOf(chunk).entries()) {
      const gap = index === 0 ? ' ' : '';
      if (SPOKEN.test(piece)) {
        words.push(waiting ? waiting + gap + piece : piece);
        waiting = '';
      } else if (words.length === 0 || waiting || OPENING.test(piece)) waiting += waiting ? gap + piece : piece;
      else words.push(`${words.pop()}${gap}${piece}`);
    }
  }
  if (waiting && words.length > 0) words.push(`${words.pop()} ${waiting}`);
  return words;
}

function piecesOf(chunk: string): string[] {
  if (!UNSPACED.test(chunk)) return chunk.split(/(?<=[—―…]|--|\.\.\.)(?=[\p{L}\p{N}])/u);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return Array.from(segmenter.segment(chunk), ({ segment }) => segment);
}

/** How much a word stands out on the page, from 0 to 1: by its length, its capitals and its punctuation. */
function emphasisOf(word: string): number {
  const letters = word.replace(/[^\p{L}\p{N}]/gu, '');
  const size = letters.length * (UNSPACED.test(letters) ? 2.5 : 1);
  const isSmall = SMALL_WORDS.has(word.toLowerCase().replace(/^\P{L}+|['’].*|\P{L}+$/gu, ''));
  const plain = isSmall ? 0.1 : Math.min(0.6, 0.3 + 0.04 * size);
  const isShouted = /^\p{Lu}{2,}$/u.test(letters) || /^[*_].+[*_]\W*$/.test(word);
  const ending = /[!！]/.test(word) ? 0.4 : /[.?,;:…。？、،؟]\P{L}*$/u.test(word) ? 0.12 : 0;
  return Math.min(1, plain + (isShouted ? 0.55 : 0) + ending);
}

/** A word this many decibels under the line's loudest has no stress from its sound. */
const LOUDNESS_RANGE = 10;
/** How much of a word's stress comes from its sound, if it has any. */
const HEARD_SHARE = 0.35;

/** Gives each word the time of its phones. `peaks` has each word's loudest level, in decibels. */
export function timeWords(
  words: readonly string[],
  phones: readonly TimedPhone[],
  peaks?: readonly number[],
): SpokenWord[] {
  const spans = spansOf(words.length, phones);
  const loudest = Math.max(...(peaks ?? []));
  return words.map((text, index) => {
    const [written, peak] = [emphasisOf(text), peaks?.[index]];
    const heard = peak === undefined ? written : clamp(1 + (peak - loudest) / LOUDNESS_RANGE, 0, 1);
    const stress = Math.round((written + (heard - written) * HEARD_SHARE) * 100) / 100;
    return { text, start: 0, end: 0, ...spans[index], stress };
  });
}

/** When each word is said. One with no phones takes no time, at the end of the word before it. */
export function spansOf(count: number, phones: readonly TimedPhone[]): { start: number; end: number }[] {
  const found = new Map<number | undefined, { start: number; end: number }>();
  for (const [index, { word, end }] of phones.entries()) {
    found.set(word, { start: found.get(word)?.start ?? phones[index - 1]?.end ?? 0, end });
  }
  let time = 0;
  return Array.from({ length: count }, (_, word) => {
    const span = found.get(word) ?? { start: time, end: time };
    time = span.end;
    return span;
  });
}

/** How long a speaker rests after a word, from 0 for no punctuation to 1 for the end of a sentence. */
export function restAfter(word: string): number {
  const tail = /[^\p{L}\p{N}\p{M}]*$/u.exec(word)?.[0] ?? '';
  return /[.!?…。！？؟।]/.test(tail) ? 1 : /[,;:—―–、，،؛-]/.test(tail) ? 0.55 : 0;
}
