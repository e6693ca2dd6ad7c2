import type { Painter, TextStyle } from '../../drawing/index.js';
import { ALIGNMENT, CLEAR, opacityOf, overriding } from '../../drawing/index.js';
import { type Font, FontStack, type Line, type Span } from '../../text/index.js';
import { readFontName, writeFontName } from './font-names.js';

/** Draws lines of text in a font and its fallbacks: outlines as text marks, and colour glyphs as images. */
export class Typesetter {
  readonly stack: FontStack;
  readonly #names: ReadonlyMap<Font, string>;
  readonly #met = new Set<string>();

  /** Fonts are given by their names in display trees. */
  constructor(first: string, fallbacks: readonly string[], fontOf: (name: string) => Font) {
    this.stack = new FontStack(fontOf(first), fallbacks.map(fontOf));
    this.#names = new Map([...fallbacks, first].map((name) => [fontOf(name), name]));
  }

  /** Whether `text` has a character that no earlier call was given. */
  meetsNewCharacter(text: string): boolean {
    const before = this.#met.size;
    for (const character of text) this.#met.add(character);
    return this.#met.size > before;
  }

  /** Wraps a painter, so that its `text` is set by this typesetter. */
  over(painter: Painter): Painter {
    return overriding(painter, { text: (text, x, y, style) => this.draw(painter, this.stack.line(text), x, y, style) });
  }

  /** Draws a line with its baseline at `y`. */
  draw(painter: Painter, { spans, width }: Line, x: number, y: number, style: Omit<TextStyle, 'font'>): void {
    const { size, color, align = 'left', outline } = style;
    const left = x - width * size * ALIGNMENT[align];
    const [only] = spans;
    if (only && spans.length === 1 && only.x === 0 && only.font.run(only.text).width === width) {
      painter.text(only.text, x, y, { size, color, font: this.#names.get(only.font), align, outline });
    } else {
      const drawSpans = (color: string, outline?: string) => {
        for (const span of spans) {
          painter.text(span.text, left + span.x * size, y, { size, color, font: this.#names.get(span.font), outline });
        }
      };
      // Every rim goes under every letter, or one span's rim would cover the end of the span before.
      if (outline !== undefined) drawSpans(CLEAR, outline);
      drawSpans(color);
    }
    for (const span of spans) if (span.font.isColor) this.#drawColorGlyphs(painter, span, left, y, style);
  }

  #drawColorGlyphs(painter: Painter, span: Span, left: number, baseline: number, { size, color }: TextStyle): void {
    const font = readFontName(this.#names.get(span.font) ?? '');
    // Translucent text has translucent emoji, as in a browser.
    const [opaque, opacity] = [color.slice(0, 7), opacityOf(color)];
    painter.within({ x: left + span.x * size, y: baseline, opacity }, () => {
      for (const { id, glyph, x, y } of span.font.run(span.text).colorGlyphs) {
        const { box, usesTextColor } = glyph;
        const image = writeFontName({ ...font, glyph: id, color: usesTextColor ? opaque : undefined });
        const [width, height] = [(box.right - box.left) * size, (box.bottom - box.top) * size];
        painter.image({ image, width, height, pivotX: 0, pivotY: 0 }, (x + box.left) * size, (y + box.top) * size);
      }
    });
  }
}
