import { getScript } from 'unicode-properties';
import { inVisualOrder, type Levels, levelsOf, withOverride } from './bidi.js';
import type { Font } from './font.js';
import { graphemesOf, PLAIN_TEXT } from './segments.js';

/** Part of a line, for `font.run`. `x` is in ems from the line's left end. */
export interface Span {
  readonly font: Font;
  readonly text: string;
  readonly x: number;
}

/** A shaped line: its spans from left to right, and its width in ems. */
export interface Line {
  readonly spans: readonly Span[];
  readonly width: number;
}

/** A stretch of a line with one font, script and level. `start` is its offset in the line. */
interface Run {
  readonly font: Font;
  readonly level: number;
  readonly start: number;
  script: string | undefined;
  text: string;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Shown in colour by default, or asked to be by a variation selector, a keycap or a skin tone (UTS #51). */
const EMOJI = /^\p{Emoji_Presentation}(?!\ufe0e)|^\p{Emoji}(\ufe0f|\u20e3|\p{Emoji_Modifier})/u;
const SHARED_SCRIPTS = ['Common', 'Inherited', 'Unknown'];
/** Scripts that are mixed within words, or that fonts kern together, are shaped as one. */
const SHAPED_AS: Readonly<Record<string, string>> = {
  Hiragana: 'Han',
  Katakana: 'Han',
  Greek: 'Latin',
  Cyrillic: 'Latin',
};

/** A font and those that it falls back on. Each character is drawn in the first of them that has it. */
export class FontStack {
  readonly #first: Font;
  readonly #forText: readonly Font[];
  readonly #forEmoji: readonly Font[];

  constructor(first: Font, fallbacks: readonly Font[]) {
    const colorFirst = (one: Font, other: Font) => Number(other.isColor) - Number(one.isColor);
    this.#first = first;
    // Emoji fonts have digits and a wide space, for keycaps, and text fonts have some emoji in outline.
    this.#forText = [first, ...fallbacks.toSorted((one, other) => colorFirst(other, one))];
    this.#forEmoji = [first, ...fallbacks].sort(colorFirst);
  }

  /** Whether any of `text` may be drawn in a font other than the first. */
  fallsBack(text: string): boolean {
    const prefersOther = this.#forEmoji[0] !== this.#first && !PLAIN_TEXT.test(text);
    return prefersOther || lacking(this.#first, text.replace(/[\t\r\n]/g, '')).length > 0;
  }

  /** The distinct characters of `text` that will be drawn as boxes. */
  missing(text: string): string[] {
    if (!this.fallsBack(text)) return [];
    const missing = [...new Set(graphemesOf(text))].flatMap((grapheme) => lacking(this.#fontFor(grapheme), grapheme));
    return [...new Set(missing)].filter((character) => /\S/.test(character));
  }

  /** Shapes one line. `levels` are its share of its paragraph's; by default it is a paragraph by itself. */
  line(text: string, levels = levelsOf(text)): Line {
    const first = this.#first;
    if (!levels && PLAIN_TEXT.test(text) && lacking(first, text).length === 0) return unsplit(first, text);
    const runs = this.#runsOf(text, levels);
    let width = 0;
    const spans = (levels ? inVisualOrder(runs, text, levels) : runs).map(({ font, level, text }) => {
      const span = { font, text: withOverride(text, level % 2 === 1 ? 'rtl' : 'ltr'), x: width };
      width += font.run(span.text).width;
      return span;
    });
    // If splitting changes no glyph, the line stays whole: it is kerned across scripts, and baselines depend on that.
    const isSameUnsplit =
      runs.every(({ font }) => font === first) &&
      first.run(text).spelling() === spans.map((span) => first.run(span.text).spelling()).join('');
    return isSameUnsplit ? unsplit(first, text) : { spans, width };
  }

  #runsOf(text: string, levels: Levels | undefined): Run[] {
    const runs: Run[] = [];
    let start = 0;
    for (const grapheme of graphemesOf(text)) {
      const font = this.#fontFor(grapheme);
      const level = levels?.levels[start] ?? 0;
      const script = scriptOf(grapheme);
      // A kind of space that no font has is still a space, and not a box.
      const shown = /^\p{Zs}$/u.test(grapheme) && !font.has(grapheme) ? ' ' : grapheme;
      const last = runs.at(-1);
      if (last?.font === font && last.level === level && (!script || !last.script || script === last.script)) {
        last.text += shown;
        last.script ??= script;
      } else runs.push({ font, level, start, script, text: shown });
      start += grapheme.length;
    }
    return runs;
  }

  /** The first font with all of a grapheme, or else the first with its base character. */
  #fontFor(grapheme: string): Font {
    const fonts = EMOJI.test(grapheme) ? this.#forEmoji : this.#forText;
    return (
      fonts.find((font) => lacking(font, grapheme).length === 0) ??
      fonts.find((font) => font.has(grapheme)) ??
      this.#first
    );
  }
}

const unsplit = (font: Font, text: string): Line => ({ spans: [{ font, text, x: 0 }], width: font.run(text).width });

const lacking = (font: Font, text: string) => [...text.replace(INVISIBLE, '')].filter((letter) => !font.has(letter));

/** Undefined for digits, punctuation and the like, which join the run that they are in. */
export function scriptOf(character: string): string | undefined {
  const script = getScript(character.codePointAt(0) ?? 0);
  if (SHARED_SCRIPTS.includes(script)) return undefined;
  return SHAPED_AS[script] ?? script;
}
