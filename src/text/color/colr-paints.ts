// Reads OpenType's COLR table, versions 0 and 1, into trees of paints. Lengths are in the font's units, y up.
import type { Matrix } from '../../geometry/index.js';
import { FontError } from '../font-error.js';
import { f2dot14At, recordsAt, uint24At } from './records.js';

/** An entry of the font's palette, and a factor on its opacity. */
export interface Color {
  readonly index: number;
  readonly alpha: number;
}

export interface Gradient {
  readonly kind: 'linear' | 'radial';
  /** For `linear`: x0, y0, x1, y1, x2, y2. For `radial`: x0, y0, r0, x1, y1, r1. */
  readonly geometry: readonly number[];
  readonly extend: number;
  readonly stops: readonly (Color & { readonly offset: number })[];
}

export type Fill = Gradient | { readonly kind: 'solid'; readonly color: Color };

export type Paint =
  | Fill
  | { readonly kind: 'layers'; readonly layers: readonly Paint[] }
  | { readonly kind: 'glyph'; readonly id: number; readonly paint: Paint }
  | { readonly kind: 'transform'; readonly matrix: Matrix; readonly paint: Paint }
  | { readonly kind: 'composite'; readonly mode: number; readonly source: Paint; readonly backdrop: Paint };

/** In one glyph. Paints refer to each other, so a small table could describe an endless tree. */
const MOST_PAINTS = 20_000;

/** Undefined if the table has nothing for the glyph. A variable paint is read at its default. */
export function paintOf(table: DataView, id: number): Paint | undefined {
  const root = table.getUint16(0) >= 1 ? rootOf(table, id) : undefined;
  return root === undefined ? layersOf(table, id) : readPaint(table, root, { left: MOST_PAINTS });
}

/** Version 0: outlines of one colour each. */
function layersOf(table: DataView, id: number): Paint | undefined {
  const base = recordsAt(table, table.getUint32(4), table.getUint16(2), 6).find((at) => table.getUint16(at) === id);
  if (base === undefined) return undefined;
  const first = table.getUint32(8) + 4 * table.getUint16(base + 2);
  const layers = recordsAt(table, first, table.getUint16(base + 4), 4).map((at): Paint => {
    const color = { index: table.getUint16(at + 2), alpha: 1 };
    return { kind: 'glyph', id: table.getUint16(at), paint: { kind: 'solid', color } };
  });
  return { kind: 'layers', layers };
}

function rootOf(table: DataView, id: number): number | undefined {
  const list = table.getUint32(14);
  const records = list === 0 ? [] : recordsAt(table, list + 4, table.getUint32(list), 6);
  const record = records.find((at) => table.getUint16(at) === id);
  return record === undefined ? undefined : list + table.getUint32(record + 2);
}

function readPaint(table: DataView, at: number, budget: { left: number }): Paint {
  if (budget.left-- === 0) throw new FontError('a colour glyph has more paints than the limit of 20,000');
  const read = (offset: number) => readPaint(table, offset, budget);
  const linked = (field: number) => at + uint24At(table, at + field);
  const format = table.getUint8(at);
  switch (format) {
    case 1: {
      const list = table.getUint32(18);
      const entries = recordsAt(table, list + 4 + 4 * table.getUint32(at + 2), table.getUint8(at + 1), 4);
      return { kind: 'layers', layers: entries.map((entry) => read(list + table.getUint32(entry))) };
    }
    case 2:
    case 3:
      return { kind: 'solid', color: colorAt(table, at + 1) };
    case 4:
    case 5:
    case 6:
    case 7: {
      const line = linked(1);
      const records = recordsAt(table, line + 3, table.getUint16(line + 1), format % 2 === 0 ? 6 : 10);
      const stops = records.map((stop) => ({ offset: f2dot14At(table, stop), ...colorAt(table, stop + 2) }));
      const kind = format < 6 ? 'linear' : 'radial';
      const geometry = recordsAt(table, at + 4, 6, 2).map((field, nth) =>
        kind === 'radial' && nth % 3 === 2 ? table.getUint16(field) : table.getInt16(field),
      );
      return { kind, geometry, extend: table.getUint8(line), stops: stops.sort((a, b) => a.offset - b.offset) };
    }
    case 8:
    case 9:
      throw new FontError('a colour glyph has a sweep gradient, which is not drawn');
    case 10:
      return { kind: 'glyph', id: table.getUint16(at + 4), paint: read(linked(1)) };
    case 11: {
      const root = rootOf(table, table.getUint16(at + 1));
      return root === undefined ? { kind: 'layers', layers: [] } : read(root);
    }
    case 32:
      return { kind: 'composite', mode: table.getUint8(at + 4), source: read(linked(1)), backdrop: read(linked(5)) };
    default:
      return { kind: 'transform', matrix: transformAt(table, at), paint: read(linked(1)) };
  }
}

const colorAt = (table: DataView, at: number): Color => ({
  index: table.getUint16(at),
  alpha: f2dot14At(table, at + 2),
});

/** Formats 12 to 31. Each odd one is the variable form of the one before. */
function transformAt(table: DataView, at: number): Matrix {
  const format = table.getUint8(at) & ~1;
  const length = (nth: number) => table.getInt16(at + 4 + 2 * nth);
  const factor = (nth: number) => f2dot14At(table, at + 4 + 2 * nth);
  const angle = (nth: number) => factor(nth) * Math.PI;
  // Formats 18, 22, 26 and 30 have a centre after their other `fields`.
  const about = (fields: number, a: number, b: number, c: number, d: number) => {
    const [x, y] = format % 4 === 2 ? [length(fields), length(fields + 1)] : [0, 0];
    return { a, b, c, d, e: x - a * x - c * y, f: y - b * x - d * y };
  };
  switch (format) {
    case 12: {
      const fixed = (nth: number) => table.getInt32(at + uint24At(table, at + 4) + 4 * nth) / 0x10000;
      return { a: fixed(0), b: fixed(1), c: fixed(2), d: fixed(3), e: fixed(4), f: fixed(5) };
    }
    case 14:
      return { a: 1, b: 0, c: 0, d: 1, e: length(0), f: length(1) };
    case 16:
    case 18:
      return about(2, factor(0), 0, 0, factor(1));
    case 20:
    case 22:
      return about(1, factor(0), 0, 0, factor(0));
    case 24:
    case 26:
      return about(1, Math.cos(angle(0)), Math.sin(angle(0)), -Math.sin(angle(0)), Math.cos(angle(0)));
    case 28:
    case 30:
      return about(2, 1, Math.tan(angle(1)), -Math.tan(angle(0)), 1);
    default:
      throw new FontError('a colour glyph has a kind of paint that COLR version 1 does not define');
  }
}
