import type { Artwork } from '../assets/index.js';
import type { View } from '../drawing/index.js';
import { assetsOf, boxOfSize, type DisplayTree } from '../drawing/index.js';
import type { Box } from '../geometry/index.js';
import { batchShapes } from './batches.js';
import { markChanges } from './changes.js';
import { Compositor } from './compositor.js';
import { nodesOf, planSteps, type Step } from './plan.js';
import { DirtyTiles } from './tiles.js';

/** A rectangle of a picture, as RGBA with straight alpha. Its left and top edges are even. */
export interface Patch extends Box {
  /** They start at its top left corner, and hold only until the next frame is painted. */
  readonly pixels: Uint8Array | Uint8ClampedArray;
  /** Bytes from one row to the next. */
  readonly stride: number;
}

/**
 * Turns display trees into pixels, working only on what differs from the tree before. No shortcut changes a pixel:
 * whatever came before, the patches leave the picture exactly as painting the tree alone would.
 */
export class Rasterizer {
  readonly #artwork: Artwork;
  readonly #view: View;
  readonly #compositor: Compositor;
  #previous: { readonly background: string; readonly steps: readonly Step[] } | undefined;

  constructor(artwork: Artwork, view: View) {
    this.#artwork = artwork;
    this.#view = view;
    this.#compositor = new Compositor(artwork, view);
  }

  /** The parts of the picture that may have changed: all of it the first time, and none for a repeated tree. */
  async paint({ background, children }: DisplayTree): Promise<Patch[]> {
    const { width } = this.#view;
    const steps = batchShapes(planSteps(children, this.#view), this.#view);
    await this.#artwork.prepare(assetsOf({ children: nodesOf(steps) }));
    const tiles = new DirtyTiles(this.#view);
    if (this.#previous?.background === background) markChanges(this.#previous.steps, steps, tiles);
    else tiles.addPixels(boxOfSize(this.#view));
    this.#previous = { background, steps };
    const boxes = tiles.boxes();
    if (boxes.length === 0) return [];
    const picture = this.#compositor.paint(steps, background, boxes);
    const stride = width * 4;
    return boxes.map(({ left, top, right, bottom }) => {
      return { left, top, right, bottom, stride, pixels: picture.subarray(top * stride + left * 4) };
    });
  }
}
