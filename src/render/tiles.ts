import type { View } from '../drawing/index.js';
import { boxOfSize, pixelsWithin } from '../drawing/index.js';
import { type Box, isEmpty } from '../geometry/index.js';

/** Pixels across. It is even, so that no patch splits a pair of pixels that share a chroma sample. */
export const TILE = 16;

/** Tiles. Painting a gap this narrow costs less than painting its two sides apart. */
const NARROW_GAP = 2;

/** Which squares of a picture have to be painted again. */
export class DirtyTiles {
  readonly #view: View;
  readonly #picture: Box;
  readonly #columns: number;
  readonly #rows: number;
  readonly #dirty: Uint8Array;

  constructor(view: View) {
    this.#view = view;
    this.#picture = boxOfSize(view);
    this.#columns = Math.ceil(view.width / TILE);
    this.#rows = Math.ceil(view.height / TILE);
    this.#dirty = new Uint8Array(this.#columns * this.#rows);
  }

  /** Dirties what a mark with these bounds on the stage can touch. */
  add(bounds: Box): void {
    this.addPixels(pixelsWithin(bounds, this.#view.scale, this.#picture));
  }

  addPixels(box: Box): void {
    if (isEmpty(box)) return;
    const [from, to] = [Math.floor(box.left / TILE), Math.ceil(box.right / TILE)];
    for (let row = Math.floor(box.top / TILE); row < box.bottom / TILE; row++) {
      this.#dirty.fill(1, row * this.#columns + from, row * this.#columns + to);
    }
  }

  /** Covers the dirty tiles with a few boxes of pixels that do not overlap. */
  boxes(): Box[] {
    const { width, height } = this.#view;
    const boxes: { -readonly [Side in keyof Box]: number }[] = [];
    let above: typeof boxes = [];
    for (let row = 0; row < this.#rows; row++) {
      const bottom = Math.min(height, (row + 1) * TILE);
      above = this.#runsIn(row).map(([from, to]) => {
        const [left, right] = [from * TILE, Math.min(width, to * TILE)];
        const same = above.find((box) => box.left === left && box.right === right);
        const box = same ?? { left, top: row * TILE, right, bottom };
        if (!same) boxes.push(box);
        box.bottom = bottom;
        return box;
      });
    }
    return boxes;
  }

  #runsIn(row: number): [number, number][] {
    const tiles = this.#dirty.subarray(row * this.#columns, (row + 1) * this.#columns);
    const runs: [number, number][] = [];
    tiles.forEach((dirty, column) => {
      if (!dirty) return;
      const last = runs.at(-1);
      if (last && column - last[1] <= NARROW_GAP) last[1] = column + 1;
      else runs.push([column, column + 1]);
    });
    return runs;
  }
}
