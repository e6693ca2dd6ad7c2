import type { Backend, Context, Surface } from './canvas.js';
import {
  type DisplayList,
  type Layer,
  layerBounds,
  type MarkVisitor,
  type Region,
  visitMarks,
} from './display-list.js';
import { FRINGE, isEmpty, pixelBox, type Size } from './geometry.js';
import { inkOn } from './ink.js';
import { SpriteCache } from './sprite-cache.js';

/** A picture's size in pixels, and its pixels per stage pixel. */
export interface View extends Size {
  readonly scale: number;
}

/** Pixels across. A larger image may be magnified, and its clear margin would then spread beyond its bounds. */
const SMALL_IMAGE = 2048;

/** Paints display lists on any Canvas 2D context of a view's size. */
export class Replayer<Source> {
  readonly #backend: Backend<Source>;
  readonly #view: View;
  readonly #sprites: SpriteCache<Source>;
  #scratch: Surface<Source> | undefined;

  constructor(backend: Backend<Source>, view: View) {
    this.#backend = backend;
    this.#view = view;
    this.#sprites = new SpriteCache(backend, view.scale);
  }

  /** Replaces what is on the canvas with a whole frame. */
  paint(context: Context<Source>, list: DisplayList): void {
    this.clear(context, list.background);
    this.paintLayers(context, list.layers);
    this.endFrame();
  }

  clear(context: Context<Source>, background: string): void {
    const { width, height } = this.#view;
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.clearRect(0, 0, width, height);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
  }

  /**
   * Paints over what is there. Given `touches`, it skips the marks whose bounds fail that test. The rest are painted
   * whole, because a clip changes antialiasing: only pixels that no skipped mark reaches come out right.
   */
  paintLayers(context: Context<Source>, layers: readonly Layer[], touches?: Region['touches']): void {
    const { width, height, scale } = this.#view;
    const fringe = FRINGE / scale;
    const region = {
      left: -fringe,
      top: -fringe,
      right: width / scale + fringe,
      bottom: height / scale + fringe,
      touches,
    };
    for (const layer of layers) {
      if (layer.opacity >= 1) this.#paintGroups(context, layer, region);
      else this.#paintTranslucent(context, layer, region);
    }
  }

  /** Lets go of images that recent frames have not used. */
  endFrame(): void {
    this.#sprites.trim();
  }

  #paintTranslucent(context: Context<Source>, layer: Layer, region: Region): void {
    const bounds = layerBounds(layer);
    const box = pixelBox(bounds, this.#view.scale, this.#view);
    if (isEmpty(box) || region.touches?.(bounds.left, bounds.top, bounds.right, bounds.bottom) === false) return;
    const { left, top } = box;
    const [width, height] = [box.right - left, box.bottom - top];
    this.#scratch ??= this.#backend.createSurface(this.#view.width, this.#view.height);
    this.#scratch.context.clearRect(left, top, width, height);
    this.#paintGroups(this.#scratch.context, layer, region);
    context.globalAlpha = layer.opacity;
    context.drawImage(this.#scratch.canvas, left, top, width, height, left, top, width, height);
    context.globalAlpha = 1;
  }

  #paintGroups(context: Context<Source>, layer: Layer, region: Region): void {
    context.imageSmoothingQuality = 'low';
    const visitor = this.#visitor(context);
    for (const group of layer.groups) visitMarks(group, region, visitor);
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalAlpha = 1;
  }

  #visitor(context: Context<Source>): MarkVisitor {
    const { scale } = this.#view;
    return {
      ...inkOn(context, (font) => this.#backend.typeface(font), scale),
      image: (matrix, opacity, asset, tint) => {
        const { a, b, c, d, e, f } = matrix;
        // A clear rim gives the edges that an export has, and Skia is twice as fast when it need not antialias them.
        const margin = Math.hypot(a, b, c, d) * scale < SMALL_IMAGE ? 1 : 0;
        const { canvas, width, height } = this.#sprites.get(asset, tint, matrix, margin);
        const across = width - 2 * margin;
        const down = height - 2 * margin;
        context.globalAlpha = opacity;
        if (margin) context.antialias = 'none';
        context.setTransform(
          (a * scale) / across,
          (b * scale) / across,
          (c * scale) / down,
          (d * scale) / down,
          e * scale,
          f * scale,
        );
        context.drawImage(canvas, -margin, -margin, width, height);
        if (margin) context.antialias = 'default';
      },
    };
  }
}
