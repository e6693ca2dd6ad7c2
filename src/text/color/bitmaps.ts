// Colour glyphs stored as PNG files: OpenType's CBLC and CBDT tables (Google's), and its sbix table (Apple's).
import { FontError } from '../font-error.js';
import type { OpenFont } from '../font-file.js';
import { bitmapGlyph, type ColorGlyph } from './glyph-image.js';
import { bytesAt, holdsGlyph, recordsAt } from './records.js';

const NOT_PNG = 'its colour glyphs are bitmaps in a form that is not drawn; use a font with PNG, COLR or SVG glyphs';

/** By CBDT image format: the bytes of metrics before a PNG's length. Both start with height, width and bearings. */
const METRICS_BYTES: Readonly<Record<number, number>> = { 17: 5, 18: 8 };

/** From the strike (the set of bitmaps for one size) with the most pixels that has the glyph. */
export function cbdtGlyph(index: DataView, id: number, { colorTables }: OpenFont): ColorGlyph | undefined {
  const data = colorTables.get('CBDT');
  const ppemOf = (strike: number) => index.getUint8(strike + 45);
  for (const strike of recordsAt(index, 8, index.getUint32(4), 48).sort((a, b) => ppemOf(b) - ppemOf(a))) {
    const list = index.getUint32(strike);
    const range = recordsAt(index, list, index.getUint32(strike + 8), 8).find((at) => holdsGlyph(index, at, id));
    if (range === undefined || !data) continue;
    const subtable = list + index.getUint32(range + 4);
    const metricsBytes = METRICS_BYTES[index.getUint16(subtable + 2)];
    if (metricsBytes === undefined) throw new FontError(NOT_PNG);
    const [start, end] = extentOf(index, subtable, id, index.getUint16(range));
    if (start === end) continue;
    const at = index.getUint32(subtable + 4) + start;
    const ppem = ppemOf(strike);
    const [left, top] = [data.getInt8(at + 2) / ppem, -data.getInt8(at + 3) / ppem];
    const box = { left, top, right: left + data.getUint8(at + 1) / ppem, bottom: top + data.getUint8(at) / ppem };
    return bitmapGlyph(bytesAt(data, at + metricsBytes + 4, data.getUint32(at + metricsBytes)), box);
  }
  return undefined;
}

/** Where a glyph's data starts and ends, from the start of its index subtable's data. */
function extentOf(index: DataView, subtable: number, id: number, firstId: number): [number, number] {
  const format = index.getUint16(subtable);
  const [body, nth] = [subtable + 8, id - firstId];
  if (format === 1) return [index.getUint32(body + 4 * nth), index.getUint32(body + 4 * nth + 4)];
  if (format === 3) return [index.getUint16(body + 2 * nth), index.getUint16(body + 2 * nth + 2)];
  if (format !== 4) throw new FontError(NOT_PNG);
  const pair = recordsAt(index, body + 4, index.getUint32(body), 4).find((at) => index.getUint16(at) === id);
  return pair === undefined ? [0, 0] : [index.getUint16(pair + 2), index.getUint16(pair + 6)];
}

/** From the strike with the most pixels that has the glyph. */
export function sbixGlyph(table: DataView, id: number): ColorGlyph | undefined {
  const strikes = recordsAt(table, 8, table.getUint32(4), 4).map((at) => table.getUint32(at));
  for (const strike of strikes.sort((a, b) => table.getUint16(b) - table.getUint16(a))) {
    const startOf = (glyph: number) => strike + table.getUint32(strike + 4 + 4 * glyph);
    const typeOf = (glyph: number) => String.fromCharCode(...bytesAt(table, startOf(glyph) + 4, 4));
    if (startOf(id) === startOf(id + 1)) continue;
    const source = typeOf(id) === 'dupe' ? table.getUint16(startOf(id) + 8) : id;
    if (typeOf(source) !== 'png ') throw new FontError(NOT_PNG);
    const [at, ppem] = [startOf(source), table.getUint16(strike)];
    const [left, bottom] = [table.getInt16(at) / ppem, -table.getInt16(at + 2) / ppem];
    // A PNG's width and height are its bytes 16 to 23.
    const [width, height] = [table.getUint32(at + 24) / ppem, table.getUint32(at + 28) / ppem];
    const png = bytesAt(table, at + 8, startOf(source + 1) - at - 8);
    return bitmapGlyph(png, { left, top: bottom - height, right: left + width, bottom });
  }
  return undefined;
}
