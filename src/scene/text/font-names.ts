import { splitVariant, variantName } from '../../drawing/index.js';
import type { FaceChoice } from '../../text/index.js';

/** What a name in a display tree says of a font, or of one of its colour glyphs. */
export interface FontName extends FaceChoice {
  readonly asset: string;
  readonly glyph?: number | undefined;
  /** Of the text, for a glyph that takes it. */
  readonly color?: string | undefined;
}

/** A file's first face, at its own weight, is named by the file alone. */
export function writeFontName({ asset, face, weight, glyph, color }: FontName): string {
  const fields = Object.entries({ face: face || undefined, weight, glyph, color });
  const label = fields.flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`)).join('&');
  return label === '' ? asset : variantName(asset, label);
}

/** The inverse of `writeFontName`. */
export function readFontName(name: string): FontName {
  const { asset, label } = splitVariant(name);
  const fields = new URLSearchParams(label);
  const number = (key: string) => (fields.has(key) ? Number(fields.get(key)) : undefined);
  const color = fields.get('color') ?? undefined;
  return { asset, face: number('face'), weight: number('weight'), glyph: number('glyph'), color };
}
