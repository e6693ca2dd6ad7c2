import type { Matrix } from '../geometry/index.js';
import type { Backend, Surface } from './canvas.js';
import { rasterSize, rasterStep, wash } from './raster.js';

const MOST_SIDE = 8192;
const MOST_AREA = 40e6;
/** Pixels kept between frames, beyond those that the last frame used. */
const SPARE_AREA = 8e6;

interface Raster<Source> extends Surface<Source> {
  lastUsed: number;
}

/** Images rasterized once, at about the size at which they are drawn, for replay on a canvas. */
export class SpriteCache<Source> {
  readonly #backend: Backend<Source>;
  readonly #viewScale: number;
  /** By asset, tint, and then step and margin: three lookups cost less than building one key for every leaf. */
  readonly #rasters = new Map<string, Map<string | undefined, Map<number, Raster<Source>>>>();
  #clock = 0;

  constructor(backend: Backend<Source>, viewScale: number) {
    this.#backend = backend;
    this.#viewScale = viewScale;
  }

  /** `margin` is the width of a clear rim, which gives a turned image smooth edges without edge antialiasing. */
  get(asset: string, tint: string | undefined, matrix: Matrix, margin: 0 | 1): Surface<Source> {
    const step = rasterStep(this.#backend.image(asset), matrix);
    const sizes = inner(inner(this.#rasters, asset), tint);
    let raster = sizes.get(step * 2 + margin);
    if (!raster) {
      raster = this.#rasterize(asset, tint, step, margin);
      sizes.set(step * 2 + margin, raster);
    }
    raster.lastUsed = this.#clock;
    return raster;
  }

  /** Call between frames: drops the rasters that have gone unused longest. */
  trim(): void {
    const idle = [...this.#rasters.values()]
      .flatMap((tints) => [...tints.values()])
      .flatMap((sizes) => [...sizes].map(([key, raster]) => ({ sizes, key, raster })))
      .filter(({ raster }) => raster.lastUsed < this.#clock)
      .sort((one, other) => other.raster.lastUsed - one.raster.lastUsed);
    let area = 0;
    for (const { sizes, key, raster } of idle) {
      area += raster.width * raster.height;
      if (area > SPARE_AREA) sizes.delete(key);
    }
    this.#clock++;
  }

  #rasterize(asset: string, tint: string | undefined, step: number, margin: number): Raster<Source> {
    const image = this.#backend.image(asset);
    const most = Math.min(
      MOST_SIDE / Math.max(image.width, image.height),
      Math.sqrt(MOST_AREA / (image.width * image.height)),
    );
    const size = rasterSize(image, step, this.#viewScale, most);
    const surface = this.#backend.createSurface(size.width + 2 * margin, size.height + 2 * margin);
    image.draw(surface.context, { x: margin, y: margin, ...size }, surface);
    if (tint !== undefined) wash(surface.context, surface, tint);
    return { ...surface, lastUsed: this.#clock };
  }
}

function inner<Key, InnerKey, Value>(outer: Map<Key, Map<InnerKey, Value>>, key: Key): Map<InnerKey, Value> {
  let map = outer.get(key);
  if (!map) {
    map = new Map();
    outer.set(key, map);
  }
  return map;
}
