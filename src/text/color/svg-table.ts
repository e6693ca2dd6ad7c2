// Colour glyphs stored as SVG documents, in OpenType's SVG table.
import { gunzipSync } from 'fflate';
import { LIMITS, MEGABYTE } from '../../schema/index.js';
import { FontError } from '../font-error.js';
import type { OpenFont } from '../font-file.js';
import { GlyphDocument } from './glyph-document.js';
import { type ColorGlyph, drawnGlyph } from './glyph-image.js';
import { bytesAt, holdsGlyph, recordsAt } from './records.js';

const GZIP_SIGNATURE = 0x1f8b;
/** Ems. The table gives no bounds, so a glyph has its advance and the font's height, and this much more all round. */
const OVERHANG = 0.25;

/** By table, and then by offset. One document may hold thousands of glyphs. */
const DOCUMENTS = new WeakMap<DataView, Map<number, GlyphDocument>>();

export function svgTableGlyph(table: DataView, id: number, { shaper }: OpenFont): ColorGlyph | undefined {
  const list = table.getUint32(2);
  const record = recordsAt(table, list + 2, table.getUint16(list), 12).find((at) => holdsGlyph(table, at, id));
  if (record === undefined) return undefined;
  const start = list + table.getUint32(record + 4);
  const known = DOCUMENTS.get(table) ?? new Map<number, GlyphDocument>();
  const source = known.get(start) ?? new GlyphDocument(textAt(table, start, table.getUint32(record + 8)));
  DOCUMENTS.set(table, known.set(start, source));

  const { unitsPerEm, ascent, descent } = shaper;
  const drawing = source.extract(`glyph${id}`, unitsPerEm);
  const rim = OVERHANG * unitsPerEm;
  const right = shaper.getGlyph(id).advanceWidth + rim;
  const bounds = { left: -rim, top: -ascent - rim, right, bottom: rim - descent };
  return drawing === undefined ? undefined : drawnGlyph(drawing, bounds, unitsPerEm);
}

function textAt(table: DataView, start: number, length: number): string {
  const isPacked = table.getUint16(start) === GZIP_SIGNATURE;
  // A gzip stream ends with the length of its content.
  const size = isPacked ? table.getUint32(start + length - 4, true) : length;
  if (size > LIMITS.fileBytes) {
    throw new FontError(`a glyph's SVG document is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB`);
  }
  const bytes = bytesAt(table, start, length);
  return new TextDecoder().decode(isPacked ? gunzipSync(bytes, { out: new Uint8Array(size) }) : bytes);
}
