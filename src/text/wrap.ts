import { cutAtBreaks, isWrittenWithoutSpaces } from './breaks.js';
import { graphemesOf } from './segments.js';

/** The width of some text, in the unit of the widths beside it. */
export type Measure = (text: string) => number;

/** Offsets in a paragraph. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Wrapping {
  readonly lines: readonly Range[];
  /** Whether a word had to be cut where no line should break. */
  readonly cutsWord: boolean;
}

/** What is never broken. `gap` is the width of the space before it, and `hyphen` that of a hyphen if it ends a line. */
interface Piece extends Range {
  readonly width: number;
  readonly gap: number;
  readonly hyphen: number;
}

export const SOFT_HYPHEN = '\u00ad';

/**
 * Breaks a paragraph, whose words have single spaces between them, into as few lines as fit, of about equal length.
 * It breaks at spaces alone if every word fits, so "well-known" stays whole. A `tight` wrapping takes every break.
 */
export function wrap(paragraph: string, width: number, measure: Measure, tight: boolean): Wrapping {
  const words = paragraph.split(' ');
  const fits = (text: string) => measure(text) <= width;
  const allFit = words.every(fits);
  const staysWhole = (word: string) =>
    word === '' || (!tight && (allFit || (fits(word) && !isWrittenWithoutSpaces(word))));
  const cut = words.map((word) => (staysWhole(word) ? [word] : cutAtBreaks(word)));
  const chopped = cut.map((parts) => parts.flatMap((part) => (fits(part) ? part : chop(part, width, measure))));
  return { lines: balance(measured(chopped, measure), width), cutsWord: !cut.flat().every(fits) };
}

/** Cuts text between its characters, into parts that are as long as fit. */
function chop(text: string, width: number, measure: Measure): string[] {
  const letters = measured([graphemesOf(text)], measure);
  return fill(letters, width).map(({ start, end }) => text.slice(start, end));
}

/** Each word is given as its parts. */
function measured(words: readonly (readonly string[])[], measure: Measure): Piece[] {
  const space = measure(' ');
  let end = -1;
  return words.flatMap((parts) =>
    parts.map((part, index) => {
      const start = index === 0 ? end + 1 : end;
      const isHyphenated = index < parts.length - 1 && part.endsWith(SOFT_HYPHEN);
      end = start + part.length;
      return {
        start,
        end,
        width: measure(part),
        gap: index === 0 ? space : 0,
        hyphen: isHyphenated ? measure('-') : 0,
      };
    }),
  );
}

/** Narrows the lines, to within a hundredth of `most`, for as long as that adds none. */
function balance(pieces: readonly Piece[], most: number): Range[] {
  const count = fill(pieces, most).length;
  let width = most;
  for (let step = most / 2; count > 1 && step > most / 100; step /= 2) {
    if (fill(pieces, width - step).length <= count) width -= step;
  }
  return fill(pieces, width);
}

function fill(pieces: readonly Piece[], most: number): Range[] {
  const lines: { start: number; end: number }[] = [];
  let room = -Infinity;
  for (const { start, end, width, gap, hyphen } of pieces) {
    const line = gap + width + hyphen <= room ? lines.at(-1) : undefined;
    if (line) line.end = end;
    else lines.push({ start, end });
    room = line ? room - gap - width : most - width;
  }
  return lines;
}
