import type { Backend, Surface } from './canvas.js';
import type { Matrix } from './display-list.js';

/** Rasters come in steps of √2, so one is never shrunk by more than bilinear filtering does well. */
const STEPS_PER_DOUBLING = 2;
const MOST_SIDE = 8192;
const MOST_AREA = 40e6;
/** Pixels kept between frames, beyond those that the last frame used. */
const SPARE_AREA = 8e6;

interface Raster<Source> extends Surface<Source> {
  lastUsed: number;
}

/**
 * Images rasterized once at about the size at which they are drawn. Which raster a mark gets depends on that mark and
 * the view's scale alone, never on what is in the cache, so pixels do not depend on earlier frames.
 */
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
  get(asset: string, tint: string | undefined, { a, b, c, d }: Matrix, margin: 0 | 1): Surface<Source> {
    const { width, height } = this.#backend.image(asset);
    const squaredScale = Math.max((a * a + b * b) / (width * width), (c * c + d * d) / (height * height));
    const step = Math.ceil((STEPS_PER_DOUBLING * Math.log2(squaredScale)) / 2 - 1e-4);
    const sizes = inner(inner(this.#rasters, asset), tint);
    let raster = sizes.get(step * 2 + margin);
    if (!raster) {
      raster = this.#rasterize(asset, tint, this.#viewScale * 2 ** (step / STEPS_PER_DOUBLING), margin);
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

  #rasterize(asset: string, tint: string | undefined, wanted: number, margin: number): Raster<Source> {
    const image = this.#backend.image(asset);
    const scale = Math.min(
      wanted,
      MOST_SIDE / Math.max(image.width, image.height),
      Math.sqrt(MOST_AREA / (image.width * image.height)),
    );
    const width = Math.max(1, Math.ceil(image.width * scale - 1e-3));
    const height = Math.max(1, Math.ceil(image.height * scale - 1e-3));
    const surface = this.#backend.createSurface(width + 2 * margin, height + 2 * margin);
    const { context } = surface;
    // Skia's "high" is a cubic filter, which blurs at 1:1 and aliases when shrinking; "medium" uses mipmaps.
    context.imageSmoothingQuality = scale > 1 ? 'high' : 'medium';
    context.drawImage(image.source, margin, margin, width, height);
    if (tint !== undefined) {
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = tint;
      context.fillRect(0, 0, surface.width, surface.height);
    }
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
