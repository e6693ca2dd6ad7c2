/** The offsets of `count` records of `size` bytes each. Throws if they do not lie within the table. */
export function recordsAt(table: DataView, start: number, count: number, size: number): number[] {
  if (start + count * size > table.byteLength) throw new RangeError('records run past the end of their table');
  return Array.from({ length: count }, (_, index) => start + index * size);
}

/** Whether a record starts with a range of glyph ids, first and last, that holds `id`. */
export const holdsGlyph = (table: DataView, record: number, id: number): boolean =>
  table.getUint16(record) <= id && id <= table.getUint16(record + 2);

/** A copy of some bytes of a table. Throws if they do not lie within it. */
export function bytesAt(table: DataView, start: number, length: number): Uint8Array {
  if (start + length > table.byteLength) throw new RangeError('data runs past the end of its table');
  return new Uint8Array(table.buffer, table.byteOffset + start, length).slice();
}

export const uint24At = (table: DataView, at: number): number => (table.getUint16(at) << 8) | table.getUint8(at + 2);

/** A 16-bit number with 14 bits of fraction. */
export const f2dot14At = (table: DataView, at: number): number => table.getInt16(at) / 0x4000;
