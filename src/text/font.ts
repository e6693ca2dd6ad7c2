import type { Font as FontkitFont, Glyph } from 'fontkit';
import type { TextRun, Typeface } from '../drawing/index.js';
import { type Box, NOWHERE, type Pen, union } from '../geometry/index.js';
import { mirrorOf, splitOverride } from './bidi.js';
import { ColorGlyphs } from './color/color-glyphs.js';
import type { ColorGlyph } from './color/glyph-image.js';
import { withFontErrors } from './font-error.js';
import { DAMAGED, type FaceChoice, openFont } from './font-file.js';

/** A glyph and its origin, in ems from the left end of its run's baseline, y down. */
export interface PlacedGlyph {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

/** `ink` and `trace` leave out the colour glyphs, which are drawn as images. */
export interface ShapedRun extends TextRun {
  readonly colorGlyphs: readonly (PlacedGlyph & { readonly glyph: ColorGlyph })[];
  /** Its visible glyphs from left to right, with their offsets. Runs that differ only in kerning have the same. */
  spelling(): string;
}

/** Shaped runs that are kept; a clock or a score makes new ones for ever. */
const KEPT_RUNS = 2000;
const SPACE = 0x20;

/** Measures and outlines text from a font's own tables, so that no system font or text engine has a say. */
export class Font implements Typeface {
  readonly #font: FontkitFont;
  readonly #name: string | undefined;
  readonly #colorGlyphs: ColorGlyphs | undefined;
  readonly #runs = new Map<string, ShapedRun>();

  /** This and `run` throw a `FontError` if the font cannot be used. */
  constructor(bytes: Uint8Array, choice: FaceChoice = {}) {
    const open = withFontErrors(DAMAGED, () => openFont(bytes, choice));
    this.#font = open.shaper;
    this.#name = open.shaper.postscriptName ?? undefined;
    this.#colorGlyphs = open.colorTables.size > 0 ? new ColorGlyphs(open) : undefined;
    // Tables are decoded on first use; a damaged one should fail now and not in mid-film.
    this.run('Aa');
  }

  get isColor(): boolean {
    return this.#colorGlyphs !== undefined;
  }

  has(character: string): boolean {
    return this.#font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }

  colorGlyph(id: number): ColorGlyph | undefined {
    return this.#colorGlyphs?.get(id);
  }

  /** Shapes text in the script of its first letter, and in that script's direction unless an override leads it. */
  run(text: string): ShapedRun {
    if (this.#runs.size >= KEPT_RUNS) this.#runs.clear();
    const run = this.#runs.get(text) ?? withFontErrors(DAMAGED, () => this.#shape(text), this.#name);
    this.#runs.set(text, run);
    return run;
  }

  #shape(marked: string): ShapedRun {
    const { text, direction } = splitOverride(marked);
    const shown = direction === 'rtl' ? this.#mirrored(text) : text;
    const { glyphs, positions, advanceWidth } = this.#font.layout(shown, [], null, null, direction);
    const em = this.#font.unitsPerEm;
    let advance = 0;
    const placed = positions.flatMap(({ xAdvance, xOffset, yOffset }, index) => {
      const glyph = glyphs[index];
      const x = advance + xOffset;
      advance += xAdvance;
      // fontkit hides a joiner as a space of no width, which is a box in a font that has no space.
      if (!glyph || (xAdvance === 0 && glyph.codePoints[0] === SPACE)) return [];
      return { glyph, color: this.colorGlyph(glyph.id), x, y: yOffset, xOffset };
    });
    const outlined = placed.filter(({ color }) => !color);
    return {
      width: advanceWidth / em,
      ink: outlined.reduce((box, each) => union(box, inkOf(each, em)), NOWHERE),
      trace: (pen) => {
        for (const each of outlined) traceGlyph(each, em, pen);
      },
      colorGlyphs: placed.flatMap(({ glyph: { id }, color, x, y }) =>
        color ? { id, glyph: color, x: x / em, y: -y / em } : [],
      ),
      spelling: () =>
        placed
          .filter(({ glyph, color }) => color || glyph.path.commands.length > 0)
          .map(({ glyph, xOffset, y }) => `${glyph.id},${xOffset},${y};`)
          .join(''),
    };
  }

  /** Brackets and their like face the other way in right-to-left text. */
  #mirrored(text: string): string {
    return text.replace(/\p{Bidi_Mirrored}/gu, (character) => {
      const mirror = mirrorOf(character);
      return mirror !== undefined && this.has(mirror) ? mirror : character;
    });
  }
}

/** In the font's units, y up. */
interface Outline {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

function inkOf({ glyph: { bbox }, x, y }: Outline, em: number): Box {
  const { minX, minY, maxX, maxY } = bbox;
  return { left: (minX + x) / em, top: -(maxY + y) / em, right: (maxX + x) / em, bottom: -(minY + y) / em };
}

function traceGlyph({ glyph, x, y }: Outline, em: number, pen: Pen): void {
  for (const { command, args } of glyph.path.commands) {
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = args.map((value, axis) =>
      axis % 2 === 0 ? (value + x) / em : -(value + y) / em,
    );
    if (command === 'bezierCurveTo') pen.bezierCurveTo(a, b, c, d, e, f);
    else if (command === 'quadraticCurveTo') pen.quadraticCurveTo(a, b, c, d);
    else if (command === 'closePath') pen.closePath();
    else pen[command](a, b);
  }
}
