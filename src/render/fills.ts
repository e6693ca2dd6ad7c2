import { type Box, colorValue, type Pen, type View } from '../kit/index.js';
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
    const { cells, stride, firsts, ends } = coverage;
    const { words } = this.#arena;
    const rgba = this.#rgbaOf(color);
    const strength = (Math.min(1, opacity) * (rgba >>> 24)) / 255;
    for (const { left, top, right, bottom } of boxes) {
      for (let row = top - bounds.top; row < bottom - bounds.top; row++) {
        const start = sheet.addressOf(bounds.left, bounds.top + row) / 4;
        const end = Math.min(ends[row] ?? 0, right - bounds.left);
        let sum = 0;
        for (let column = firsts[row] ?? 0; column < end; column++) {
          sum += cells[row * stride + column] ?? 0;
          const held = words[start + column] ?? 0;
          if (held >>> 24 === 255 || column < left - bounds.left) continue;
          const alpha = (Math.min(1, Math.abs(sum)) * strength * (255 - (held >>> 24)) + 0.5) | 0;
          words[start + column] = held + scaled(rgba | 0xff000000, alpha);
        }
      }
    }
    for (let row = 0; row < bounds.bottom - bounds.top; row++) {
      for (let at = row * stride + (firsts[row] ?? 0), end = row * stride + (ends[row] ?? 0); at < end; at++)
        cells[at] = 0;
    }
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

/** Multiplies all four bytes by `alpha` / 255, two at a time. */
function scaled(rgba: number, alpha: number): number {
  const rb = (Math.imul(rgba & 0xff00ff, alpha) + 0x800080) | 0;
  const ga = (Math.imul((rgba >>> 8) & 0xff00ff, alpha) + 0x800080) | 0;
  return (((rb + ((rb >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((ga + ((ga >>> 8) & 0xff00ff)) & 0xff00ff00);
}
