import type { OpenFont } from '../font-file.js';
import { cbdtGlyph, sbixGlyph } from './bitmaps.js';
import { colrGlyph } from './colr.js';
import type { ColorGlyph } from './glyph-image.js';
import { svgTableGlyph } from './svg-table.js';

/** A reader for each of OpenType's four kinds of colour glyph, by its table. Drawings come before bitmaps. */
const READERS: Readonly<Record<string, (table: DataView, id: number, font: OpenFont) => ColorGlyph | undefined>> = {
  COLR: colrGlyph,
  'SVG ': svgTableGlyph,
  CBLC: cbdtGlyph,
  sbix: sbixGlyph,
};

/** The colour glyphs of a font, each read once. */
export class ColorGlyphs {
  readonly #font: OpenFont;
  readonly #glyphs = new Map<number, ColorGlyph | undefined>();

  constructor(font: OpenFont) {
    this.#font = font;
  }

  /** Undefined for a glyph that is an outline alone. */
  get(id: number): ColorGlyph | undefined {
    if (!this.#glyphs.has(id)) this.#glyphs.set(id, this.#read(id));
    return this.#glyphs.get(id);
  }

  #read(id: number): ColorGlyph | undefined {
    for (const [tag, read] of Object.entries(READERS)) {
      const table = this.#font.colorTables.get(tag);
      const glyph = table && read(table, id, this.#font);
      if (glyph) return glyph;
    }
    return undefined;
  }
}
