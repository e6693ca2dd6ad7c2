import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Artwork } from '../assets/index.js';
import { rasterSize, rasterStep, wash } from '../drawing/index.js';
import { type Box, clamp, type Matrix, type Size } from '../geometry/index.js';
import type { Arena, Drawn, Sprite } from './arena.js';
import type { Readback } from './readback.js';
import { type Mapping, type Sheet, TEXEL } from './sheet.js';

/** A raster is made a block at a time, so a backdrop under a close camera costs only what is in view. */
const BLOCK = 511;
/** Pixels a side. An image shown larger still is magnified. */
const LARGEST_RASTER = 65536;

/**
 * Stamps images. Each is rasterized once, at about the size at which it is shown, inside a clear rim of one pixel
 * that gives it smooth edges at any angle.
 */
export class ImageStamper {
  readonly #artwork: Artwork;
  readonly #arena: Arena;
  readonly #readback: Readback;
  readonly #scale: number;

  constructor(artwork: Artwork, arena: Arena, readback: Readback, viewScale: number) {
    this.#artwork = artwork;
    this.#arena = arena;
    this.#readback = readback;
    this.#scale = viewScale;
  }

  /** `bounds` holds the whole mark, and `boxes` are the parts of it to paint. */
  stamp(
    sheet: Sheet,
    bounds: Box,
    boxes: readonly Box[],
    matrix: Matrix,
    opacity: number,
    asset: string,
    tint?: string,
  ): void {
    const image = this.#artwork.image(asset);
    const step = rasterStep(image, matrix);
    const size = rasterSize(image, step, this.#scale, LARGEST_RASTER / Math.max(image.width, image.height));
    const mapping = mappingOf(matrix, this.#scale, size, bounds);
    if (!mapping) return;
    const { u, v, uByX, vByX, uByY, vByY } = mapping;
    const blockAt = (column: number, row: number) => {
      const key = `${step} ${column} ${row} ${tint} ${asset}`;
      const sprite = this.#arena.get(key) ?? this.#arena.put(this.#rasterize(asset, tint, size, column, row), key);
      const { address, width, height, left, top } = sprite;
      return { address, width, height, left: left + column * BLOCK, top: top + row * BLOCK };
    };
    const put = (sprite: Sprite, parts: readonly Box[]) =>
      sprite.width > 1 && sheet.stamp(sprite, mapping, opacity, parts);
    if (Math.max(size.width, size.height) < BLOCK) return void put(blockAt(0, 0), boxes);
    for (const box of boxes) {
      const [left, right] = blocksUnder(box, u, uByX, uByY, size.width);
      const [top, bottom] = blocksUnder(box, v, vByX, vByY, size.height);
      for (let row = top; row < bottom; row++)
        for (let column = left; column < right; column++) put(blockAt(column, row), [box]);
    }
  }

  /** Each block has one more row and column than its share, so that filtering runs across the seams. */
  #rasterize(asset: string, tint: string | undefined, size: Size, column: number, row: number): Drawn {
    const [x, y] = [1 - column * BLOCK, 1 - row * BLOCK];
    const [width, height] = [Math.min(BLOCK, x + size.width) + 1, Math.min(BLOCK, y + size.height) + 1];
    const image = this.#artwork.image(asset);
    const draw = (context: SKRSContext2D) => {
      image.draw(context, { x, y, ...size }, { width, height });
      if (tint !== undefined) wash(context, { width, height }, tint);
    };
    return cropped(this.#readback.draw(width, height, draw));
  }
}

/** Inverts a mark's matrix. Rounding is least at the corner of `bounds`. A mark with no area has no mapping. */
function mappingOf({ a, b, c, d, e, f }: Matrix, scale: number, size: Size, bounds: Box): Mapping | undefined {
  const unit = TEXEL / ((a * d - b * c) * scale);
  const [x, y] = [bounds.left + 0.5 - e * scale, bounds.top + 0.5 - f * scale];
  const along = (length: number, byX: number, byY: number) => {
    const [stepX, stepY] = [Math.round(length * unit * byX), Math.round(length * unit * byY)];
    // A texel's centre is half a texel in, and the rim adds one.
    const atCorner = Math.round(length * unit * (x * byX + y * byY) + TEXEL / 2);
    return [atCorner - bounds.left * stepX - bounds.top * stepY, stepX, stepY] as const;
  };
  const [[u, uByX, uByY], [v, vByX, vByY]] = [along(size.width, d, -c), along(size.height, -b, a)];
  const isUsable = [u, v].every(Number.isSafeInteger) && Math.hypot(uByX, uByY, vByX, vByY) < 2 ** 29;
  return isUsable ? { u, v, uByX, vByX, uByY, vByY } : undefined;
}

/** The first block along one axis that a box's pixels lie in, and the one after the last. */
function blocksUnder({ left, top, right, bottom }: Box, start: number, byX: number, byY: number, length: number) {
  const [across, down] = [
    [left * byX, (right - 1) * byX],
    [top * byY, (bottom - 1) * byY],
  ];
  const blockOf = (pick: typeof Math.min) => Math.floor((start + pick(...across) + pick(...down)) / (BLOCK * TEXEL));
  const count = Math.ceil((length + 1) / BLOCK);
  return [clamp(blockOf(Math.min), 0, count), clamp(blockOf(Math.max) + 1, 0, count)] as const;
}

/** Leaves out clear rows and columns, but for one on each side. */
function cropped(drawn: Drawn): Drawn {
  const { pixels, stride } = drawn;
  // A clear pixel is 0 in every byte, since its colour is premultiplied.
  const words = new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  let [left, top, right, bottom] = [drawn.right, drawn.bottom, 0, 0];
  for (let y = 0; y < drawn.bottom; y++) {
    const row = (y * stride) / 4;
    const first = countClear(words, row, 1, drawn.right);
    if (first === drawn.right) continue;
    left = Math.min(left, first);
    top = Math.min(top, y);
    right = Math.max(right, drawn.right - countClear(words, row + drawn.right - 1, -1, drawn.right));
    bottom = y + 1;
  }
  if (right === 0) return { left: 0, top: 0, right: 1, bottom: 1, pixels, stride };
  [right, bottom] = [Math.min(drawn.right, right + 1), Math.min(drawn.bottom, bottom + 1)];
  return { left: Math.max(0, left - 1), top: Math.max(0, top - 1), right, bottom, pixels, stride };
}

function countClear(words: Int32Array, start: number, step: number, most: number): number {
  let count = 0;
  while (count < most && words[start + count * step] === 0) count++;
  return count;
}
