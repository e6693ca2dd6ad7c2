import bidiPackage, { type Bidi } from 'bidi-js';

export type Direction = 'ltr' | 'rtl';

/** The result of the Unicode Bidirectional Algorithm (UAX #9). An odd level runs from right to left. */
export interface Levels {
  readonly base: number;
  /** One for each UTF-16 code unit. */
  readonly levels: Uint8Array;
}

const OVERRIDES = { ltr: '\u202d', rtl: '\u202e' } as const;

/** The blocks of right-to-left scripts, and the controls that start right-to-left text. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A character of each bidirectional type that occurs beyond U+FFFF. */
const STAND_INS: Readonly<Record<string, string>> = {
  L: 'a',
  R: '\u05d0',
  AL: '\u0627',
  EN: '0',
  AN: '\u0660',
  ET: '#',
  NSM: '\u0300',
  BN: '\u200b',
  ON: '!',
};

/** The package is a CommonJS module that exports one function, which its types call a default export. */
const createBidi = bidiPackage as unknown as () => Bidi;
let instance: Bidi | undefined;

/** Made on first use, since most scenes have no right-to-left text. */
function bidi(): Bidi {
  instance ??= createBidi();
  return instance;
}

/** The levels of a paragraph, whose direction is that of its first letter. Undefined if all of it is left to right. */
export function levelsOf(paragraph: string): Levels | undefined {
  if (!RIGHT_TO_LEFT.test(paragraph)) return undefined;
  // bidi-js looks at code units, and would take each half of an emoji for a left-to-right letter.
  const narrow = paragraph.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    (STAND_INS[bidi().getBidiCharTypeName(character)] ?? '!').repeat(2),
  );
  const { levels, paragraphs } = bidi().getEmbeddingLevels(narrow);
  return { base: paragraphs[0]?.level ?? 0, levels };
}

/** Sorts the runs of one line, each by the offset where it starts, from left to right. */
export function inVisualOrder<Run extends { readonly start: number }>(
  runs: readonly Run[],
  line: string,
  { base, levels }: Levels,
): Run[] {
  const paragraphs = [{ start: 0, end: line.length - 1, level: base }];
  const byStart = new Map(runs.map((run) => [run.start, run]));
  return bidi()
    .getReorderedIndices(line, { levels, paragraphs })
    .flatMap((offset) => byStart.get(offset) ?? []);
}

export const mirrorOf = (character: string): string | undefined => bidi().getMirroredCharacter(character) ?? undefined;

/** A display tree holds a run as a string alone, so its direction is written in it as Unicode's override character. */
export const withOverride = (text: string, direction: Direction): string => OVERRIDES[direction] + text;

/** The inverse of `withOverride`. */
export function splitOverride(marked: string): { readonly text: string; readonly direction?: Direction } {
  if (marked.startsWith(OVERRIDES.rtl)) return { text: marked.slice(1), direction: 'rtl' };
  if (marked.startsWith(OVERRIDES.ltr)) return { text: marked.slice(1), direction: 'ltr' };
  return { text: marked };
}
