import type { Artwork } from '../assets/index.js';
import { type Box, type DisplayList, isEmpty, pixelBox, type View } from '../kit/index.js';
import { markChanges } from './changes.js';
import { Compositor } from './compositor.js';
import { type CutLayer, cutUp } from './pieces.js';
import { DirtyTiles } from './tiles.js';

/** A rectangle of a picture, as RGBA with straight alpha. Its left and top edges are even. */
export interface Patch extends Box {
  /** They start at its top left corner, and hold only until the next frame is painted. */
  readonly pixels: Uint8Array | Uint8ClampedArray;
  /** Bytes from one row to the next. */
  readonly stride: number;
}

/**
 * Turns display lists into pixels, working only on what differs from the list before. No shortcut changes a pixel:
 * whatever came before, the patches leave the picture exactly as painting the list alone would.
 */
export class Rasterizer {
  readonly #artwork: Artwork;
  readonly #view: View;
  readonly #compositor: Compositor;
  #previous: { readonly background: string; readonly layers: readonly CutLayer[] } | undefined;

  constructor(artwork: Artwork, view: View) {
    this.#artwork = artwork;
    this.#view = view;
    this.#compositor = new Compositor(artwork, view);
  }

  /** The parts of the picture that may have changed: all of it the first time, and none for a repeated list. */
  async paint(list: DisplayList): Promise<Patch[]> {
    await this.#artwork.prepare(this.#assetsInView(list));
    const { width, height } = this.#view;
    const { background } = list;
    const layers = cutUp(list, this.#view);
    const tiles = new DirtyTiles(this.#view);
    if (this.#previous?.background === background) markChanges(this.#previous.layers, layers, tiles);
    else tiles.add({ left: 0, top: 0, right: width / this.#view.scale, bottom: height / this.#view.scale });
    this.#previous = { background, layers };
    const boxes = tiles.boxes();
    if (boxes.length === 0) return [];
    const picture = this.#compositor.paint(layers, background, boxes);
    const stride = width * 4;
    return boxes.map(({ left, top, right, bottom }) => {
      return { left, top, right, bottom, stride, pixels: picture.subarray(top * stride + left * 4) };
    });
  }

  #assetsInView({ layers }: DisplayList): Set<string> {
    const isInView = (bounds: Box) => !isEmpty(pixelBox(bounds, this.#view.scale, this.#view));
    return new Set(
      layers.flatMap(({ groups }) => groups.flatMap(({ bounds, assets }) => (isInView(bounds) ? assets : []))),
    );
  }
}
