import type { Canvas, Image, SKRSContext2D } from '@napi-rs/canvas';
import { type Artwork, skia } from '../assets/index.js';
import { assetsOf, type Box, type DisplayList, Replayer, type View } from '../kit/index.js';
import { markChanges, sharedDepth } from './changes.js';
import { DirtyTiles } from './tiles.js';

/** A rectangle of a picture, as RGBA with straight alpha. Its left and top edges are even. */
export interface Patch extends Box {
  readonly pixels: Uint8ClampedArray;
}

/**
 * Turns display lists into pixels, working only on what differs from the list before. No shortcut changes a pixel:
 * whatever came before, the patches leave the picture exactly as painting the list alone would.
 */
export class Rasterizer {
  readonly #artwork: Artwork;
  readonly #view: View;
  readonly #replayer: Replayer<Canvas | Image>;
  readonly #context: SKRSContext2D;
  #previous: DisplayList | undefined;
  /** How many bottom layers the last two lists shared. */
  #stillDepth = 0;
  /** The background and the bottom layers that keep still, painted once. */
  #base: { readonly context: SKRSContext2D; list: DisplayList | undefined } | undefined;

  constructor(artwork: Artwork, view: View) {
    this.#artwork = artwork;
    this.#view = view;
    this.#context = createSurface(view.width, view.height).context;
    this.#replayer = new Replayer<Canvas | Image>(
      { createSurface, image: (asset) => artwork.image(asset), typeface: (asset) => artwork.typeface(asset) },
      view,
    );
  }

  /** The parts of the picture that may have changed: all of it the first time, and none for a repeated list. */
  async paint(list: DisplayList): Promise<Patch[]> {
    await this.#artwork.prepare(assetsOf(list));
    const previous = this.#previous;
    this.#previous = list;
    if (previous?.background !== list.background) {
      this.#replayer.paint(this.#context, list);
      return [this.#read({ left: 0, top: 0, right: this.#view.width, bottom: this.#view.height })];
    }
    const depth = sharedDepth(previous.layers, list.layers);
    const tiles = new DirtyTiles(this.#view);
    markChanges(previous.layers.slice(depth), list.layers.slice(depth), tiles);
    const boxes = tiles.boxes();
    if (boxes.length === 0) return [];
    // A layer joins the base only after two still steps, so that one that moves every other frame does not churn it.
    const painted = this.#restore(list, Math.min(depth, this.#stillDepth), boxes);
    this.#stillDepth = depth;
    this.#replayer.paintLayers(this.#context, list.layers.slice(painted), (...bounds) => tiles.touches(...bounds));
    this.#replayer.endFrame();
    return boxes.map((box) => this.#read(box));
  }

  /** Puts the background and at least `depth` bottom layers in the boxes. Returns how many layers that was. */
  #restore(list: DisplayList, depth: number, boxes: readonly Box[]): number {
    const base = this.#updateBase(list, depth);
    if (!base) {
      this.#replayer.clear(this.#context, list.background);
      return 0;
    }
    const opaque = /^#[\da-f]{6}$/.test(list.background);
    for (const { left, top, right, bottom } of boxes) {
      const [width, height] = [right - left, bottom - top];
      if (!opaque) this.#context.clearRect(left, top, width, height);
      this.#context.drawImage(base.canvas, left, top, width, height, left, top, width, height);
    }
    return base.depth;
  }

  #updateBase(list: DisplayList, depth: number): { canvas: Canvas; depth: number } | undefined {
    const held = this.#base?.list;
    const fits = held?.background === list.background && sharedDepth(held.layers, list.layers) === held.layers.length;
    const have = fits ? held.layers.length : 0;
    if (have === 0 && depth === 0) return undefined;
    this.#base ??= { context: createSurface(this.#view.width, this.#view.height).context, list: undefined };
    const { context } = this.#base;
    if (have < depth) {
      if (have === 0) this.#replayer.clear(context, list.background);
      this.#replayer.paintLayers(context, list.layers.slice(have, depth));
      this.#base.list = { ...list, layers: list.layers.slice(0, depth) };
    }
    return { canvas: context.canvas, depth: Math.max(have, depth) };
  }

  #read(box: Box): Patch {
    const { left, top, right, bottom } = box;
    return { ...box, pixels: this.#context.getImageData(left, top, right - left, bottom - top).data };
  }
}

function createSurface(width: number, height: number) {
  const canvas = skia().createCanvas(width, height);
  return { canvas, context: canvas.getContext('2d'), width, height };
}
