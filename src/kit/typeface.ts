import { create, type Font } from 'fontkit';
import type { Box } from './geometry.js';

/** The name under which the bundled font is found. */
export const BUNDLED_FONT = 'nunito';

/** The path-building calls of a canvas. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  closePath(): void;
}

/** A shaped line of text. Lengths are in ems, from the left end of the baseline, y down. */
export interface TextRun {
  readonly width: number;
  readonly ink: Box;
  trace(pen: Pen): void;
}

/** Shaped lines that are kept; a clock or a score makes new ones for ever. */
const KEPT_RUNS = 2000;

/** Measures and outlines text from a font's own tables, so that no system font or text engine has a say. */
export class Typeface {
  readonly #font: Font;
  readonly #runs = new Map<string, TextRun>();

  /** Throws unless the bytes are one TrueType, OpenType, WOFF or WOFF2 font. */
  constructor(bytes: Uint8Array) {
    const font = create(bytes);
    if (!('layout' in font)) throw new Error('it is a collection of fonts');
    this.#font = font;
    // Tables are decoded on first use; a damaged one should fail now and not in mid-film.
    this.run('Aa');
  }

  /** The distinct characters of `text` that the font cannot draw. */
  missing(text: string): string[] {
    const visible = text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
    return [...new Set(visible)].filter((letter) => !this.#font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
  }

  run(text: string): TextRun {
    if (this.#runs.size >= KEPT_RUNS) this.#runs.clear();
    const run = this.#runs.get(text) ?? this.#shape(text);
    this.#runs.set(text, run);
    return run;
  }

  #shape(text: string): TextRun {
    const { glyphs, positions, advanceWidth, bbox } = this.#font.layout(text);
    const em = this.#font.unitsPerEm;
    const trace = (pen: Pen) => {
      let advance = 0;
      positions.forEach(({ xAdvance, xOffset, yOffset }, index) => {
        for (const { command, args } of glyphs[index]?.path.commands ?? []) {
          const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = args.map((value, axis) =>
            axis % 2 === 0 ? (value + advance + xOffset) / em : -(value + yOffset) / em,
          );
          if (command === 'bezierCurveTo') pen.bezierCurveTo(a, b, c, d, e, f);
          else if (command === 'quadraticCurveTo') pen.quadraticCurveTo(a, b, c, d);
          else if (command === 'closePath') pen.closePath();
          else pen[command](a, b);
        }
        advance += xAdvance;
      });
    };
    const ink = { left: bbox.minX / em, top: -bbox.maxY / em, right: bbox.maxX / em, bottom: -bbox.minY / em };
    return { width: advanceWidth / em, ink, trace };
  }
}
