import type { Box, Size } from '../geometry/index.js';
import type { Arena, Sprite } from './arena.js';

/** One texel, in the units of a `Mapping`. */
export const TEXEL = 65536;

/** Where in a raster each pixel of the picture lies: at `u` + x·`uByX` + y·`uByY`, and so for v. All are whole numbers. */
export interface Mapping {
  readonly u: number;
  readonly v: number;
  readonly uByX: number;
  readonly vByX: number;
  readonly uByY: number;
  readonly vByY: number;
}

/** The function in `stamp.wat`. */
export type Kernel = (...values: number[]) => void;

const OPAQUE = 256;

/**
 * A picture in the arena, premultiplied, that is painted from front to back: each sprite goes under what is there, so
 * what is hidden costs almost nothing. Unlike a canvas under a clip, it gives a pixel the same value whichever others
 * are painted with it.
 */
export class Sheet implements Sprite {
  readonly address: number;
  readonly width: number;
  readonly height: number;
  readonly left = 0;
  readonly top = 0;
  readonly #arena: Arena;
  readonly #kernel: Kernel;

  constructor(arena: Arena, kernel: Kernel, address: number, { width, height }: Size) {
    this.#arena = arena;
    this.#kernel = kernel;
    this.address = address;
    this.width = width;
    this.height = height;
  }

  addressOf(x: number, y: number): number {
    return this.address + (y * this.width + x) * 4;
  }

  clear(boxes: readonly Box[]): void {
    for (const { left, top, right, bottom } of boxes) {
      for (let y = top; y < bottom; y++) this.#arena.bytes.fill(0, this.addressOf(left, y), this.addressOf(right, y));
    }
  }

  /** Puts a sprite under the boxes, filtered. Its last row and column are only filtered toward, and never landed on. */
  stamp(sprite: Sprite, mapping: Mapping, opacity: number, boxes: readonly Box[]): void {
    this.#under(sprite, mapping, opacity, boxes, sprite.width - 1, sprite.height - 1);
  }

  /** Puts a sprite under the boxes, pixel for pixel, with the origin of its raster at `x` and `y`. */
  place(sprite: Sprite, x: number, y: number, opacity: number, boxes: readonly Box[]): void {
    const mapping = { u: -x * TEXEL, v: -y * TEXEL, uByX: TEXEL, vByX: 0, uByY: 0, vByY: TEXEL };
    this.#under(sprite, mapping, opacity, boxes, sprite.width, sprite.height);
  }

  /** Puts one row of pixels under every row of the boxes. */
  repeat(row: Sprite, boxes: readonly Box[]): void {
    this.#under(row, { u: 0, v: 0, uByX: TEXEL, vByX: 0, uByY: 0, vByY: 0 }, 1, boxes, row.width, 1);
  }

  /** Turns the boxes to straight alpha. They must be cleared before anything more is put under them. */
  straighten(boxes: readonly Box[]): void {
    const levels = new Uint8ClampedArray(this.#arena.memory.buffer);
    for (const { left, top, right, bottom } of boxes) {
      for (let y = top; y < bottom; y++) {
        for (let at = this.addressOf(left, y), end = this.addressOf(right, y); at < end; at += 4) {
          const alpha = levels[at + 3] ?? 0;
          if (alpha === 0 || alpha === 255) continue;
          for (let channel = at; channel < at + 3; channel++) levels[channel] = ((levels[channel] ?? 0) * 255) / alpha;
        }
      }
    }
  }

  #under(sprite: Sprite, mapping: Mapping, opacity: number, boxes: readonly Box[], across: number, down: number): void {
    const { uByX, vByX, uByY, vByY } = mapping;
    const level = Math.round(Math.min(1, opacity) * OPAQUE);
    // A sprite that is not turned lies on these rows alone, give or take one. Scenery is in blocks, each on a few.
    const one = (sprite.top * TEXEL - mapping.v) / vByY;
    const other = one + (down * TEXEL) / vByY;
    const isLevel = vByX === 0 && vByY !== 0;
    const first = isLevel ? Math.floor(Math.min(one, other)) - 1 : 0;
    const end = isLevel ? Math.ceil(Math.max(one, other)) + 1 : this.height;
    for (const box of boxes) {
      const { left, right } = box;
      const top = Math.max(box.top, first);
      const bottom = Math.min(box.bottom, end);
      if (top >= bottom) continue;
      const u = mapping.u + left * uByX + top * uByY - sprite.left * TEXEL;
      const v = mapping.v + left * vByX + top * vByY - sprite.top * TEXEL;
      // biome-ignore format: the arguments are grouped as in stamp.wat
      this.#kernel(
        this.addressOf(left, top), this.width, right - left, bottom - top,
        sprite.address, sprite.width, level,
        u, v, uByX, vByX, uByY, vByY,
        across * TEXEL, down * TEXEL,
      );
    }
  }
}

/** The parts of some boxes that lie inside another. */
export function within(boxes: readonly Box[], limit: Box): Box[] {
  const parts: Box[] = [];
  for (const box of boxes) {
    if (box.top >= limit.bottom || box.bottom <= limit.top) continue;
    const [left, right] = [Math.max(box.left, limit.left), Math.min(box.right, limit.right)];
    const [top, bottom] = [Math.max(box.top, limit.top), Math.min(box.bottom, limit.bottom)];
    if (left < right && top < bottom) parts.push({ left, top, right, bottom });
  }
  return parts;
}
