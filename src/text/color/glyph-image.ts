import type { Box } from '../../geometry/index.js';

/** A glyph that has colours of its own, as an image. */
export interface ColorGlyph {
  /** Where the image goes, in ems from the glyph's origin, y down. */
  readonly box: Box;
  /** Whether part of it takes the colour of the text. */
  readonly usesTextColor: boolean;
  /** A PNG or SVG file. The same colour gives the same array. */
  file(textColor: string): Uint8Array;
}

/** The nominal resolution of a drawn glyph. It is rasterized at whatever size it is shown. */
const PIXELS_PER_EM = 128;

export const bitmapGlyph = (png: Uint8Array, box: Box): ColorGlyph => ({ box, usesTextColor: false, file: () => png });

/** `content` is SVG markup, and it and `bounds` are in the font's units, y down. */
export function drawnGlyph(content: string, bounds: Box, unitsPerEm: number): ColorGlyph {
  const scale = PIXELS_PER_EM / unitsPerEm;
  // Whole pixels, with a clear one on each side for antialiasing.
  const [left, top] = [Math.floor(bounds.left * scale) - 1, Math.floor(bounds.top * scale) - 1];
  const [width, height] = [Math.ceil(bounds.right * scale) + 1 - left, Math.ceil(bounds.bottom * scale) + 1 - top];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" ` +
    `height="${height}" viewBox="${left} ${top} ${width} ${height}"><g transform="scale(${scale})">${content}</g></svg>`;
  const files = new Map<string, Uint8Array>();
  return {
    box: {
      left: left / PIXELS_PER_EM,
      top: top / PIXELS_PER_EM,
      right: (left + width) / PIXELS_PER_EM,
      bottom: (top + height) / PIXELS_PER_EM,
    },
    usesTextColor: content.includes('currentColor'),
    file(textColor) {
      const file = files.get(textColor) ?? new TextEncoder().encode(svg.replaceAll('currentColor', textColor));
      files.set(textColor, file);
      return file;
    },
  };
}
