import type { View } from '../drawing/index.js';
import type { Box, Pen } from '../geometry/index.js';
import { colorValue } from '../schema/index.js';
import type { Arena } from './arena.js';
import { Coverage } from './coverage.js';
import type { Sheet } from './sheet.js';

/** Colours that are kept parsed. A fade between colours makes new ones for ever. */
const KEPT_COLORS = 4096;

/**
 * Paints shapes that have a fill and no outline, such as a tree's limbs. They are thin, long and in new places in every
 * frame, so having Skia draw them would mean reading back millions of clear pixels.
 */
export class Filler {
  readonly #arena: Arena;
  readonly #coverage: Coverage;
  readonly #colors = new Map<string, number>();

  constructor(arena: Arena, view: View) {
    this.#arena = arena;
    this.#coverage = new Coverage(view.height, view.scale);
  }

  /** `bounds` holds all of the shape that is in view, and `boxes` are the parts of it to paint. */
  fill(
    sheet: Sheet,
    bounds: Box,
    boxes: readonly Box[],
    trace: (pen: Pen) => void,
    opacity: number,
    color: string,
  ): void {
    const coverage = this.#coverage;
    coverage.measure(bounds, trace);
    const rgba = this.#rgbaOf(color);
    const strength = (Math.min(1, opacity) * (rgba >>> 24)) / 255;
    for (const box of boxes) paintRows(this.#arena.words, sheet, coverage, bounds, box, rgba | 0xff000000, strength);
    coverage.wipe();
  }

  #rgbaOf(color: string): number {
    if (this.#colors.size > KEPT_COLORS) this.#colors.clear();
    const rgba =
      this.#colors.get(color) ??
      Buffer.from(`${(colorValue.parse(color, 0) ?? '#00000000').slice(1)}ff`, 'hex').readInt32LE();
    this.#colors.set(color, rgba);
    return rgba;
  }
}

function paintRows(
  words: Int32Array,
  sheet: Sheet,
  coverage: Coverage,
  bounds: Box,
  box: Box,
  rgb: number,
  strength: number,
) {
  const { cells, stride, firsts, ends } = coverage;
  const left = (box.left - bounds.left) | 0;
  const right = (box.right - bounds.left) | 0;
  for (let row = (box.top - bounds.top) | 0, endRow = (box.bottom - bounds.top) | 0; row < endRow; row++) {
    const end = Math.min(ends[row] as number, right);
    if (end <= left) continue;
    const start = sheet.addressOf(bounds.left, bounds.top + row) >> 2;
    const cell = (row * stride) | 0;
    let column = firsts[row] as number;
    let sum = 0;
    while (column < left) sum += cells[cell + column++] as number;
    for (; column < end; column++) {
      sum += cells[cell + column] as number;
      const held = words[start + column] as number;
      const room = ~held >>> 24;
      if (room === 0) continue;
      const share = Math.abs(sum);
      const alpha = (Math.min(share, 1) * strength * room + 0.5) | 0;
      words[start + column] = alpha === 255 ? rgb : (held + scaled(rgb, alpha)) | 0;
    }
  }
}

/** Multiplies all four bytes by `alpha` / 255, two at a time. */
function scaled(rgba: number, alpha: number): number {
  const rb = (Math.imul(rgba & 0xff00ff, alpha) + 0x800080) | 0;
  const ga = (Math.imul((rgba >>> 8) & 0xff00ff, alpha) + 0x800080) | 0;
  return (((rb + ((rb >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((ga + ((ga >>> 8) & 0xff00ff)) & 0xff00ff00);
}
