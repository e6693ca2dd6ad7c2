import type { Size } from '../geometry/index.js';
import type { Context } from './canvas.js';

/** Canvases come in a few sizes, so that they can be used again: this many pixels a side, and up in steps of √2. */
const SMALLEST = 32;

const roomFor = (side: number) =>
  Math.ceil(SMALLEST * 2 ** (Math.max(0, Math.ceil(2 * Math.log2(side / SMALLEST))) / 2));

/**
 * Lends clear canvases. A canvas's own size can change how edges are antialiased, so it depends on the size that is
 * asked for alone, and never on what was lent before.
 */
export class SurfacePool<Lent extends Size & { readonly context: Context<never> }> {
  readonly #create: (width: number, height: number) => Lent;
  readonly #mostArea: number;
  /** The one that has been idle longest comes first. */
  readonly #idle: Lent[] = [];

  /** Idle canvases are kept up to `mostArea` pixels in all, and the last one whatever its size. */
  constructor(create: (width: number, height: number) => Lent, mostArea: number) {
    this.#create = create;
    this.#mostArea = mostArea;
  }

  /** Calls `use` with a canvas of at least `size`. */
  lend<Result>(size: Size, use: (surface: Lent) => Result): Result {
    const [width, height] = [roomFor(size.width), roomFor(size.height)];
    const index = this.#idle.findLastIndex((idle) => idle.width === width && idle.height === height);
    const [surface = this.#create(width, height)] = index < 0 ? [] : this.#idle.splice(index, 1);
    const result = use(surface);
    // Until it is cleared, a Skia canvas holds on to every image that was drawn on it.
    surface.context.setTransform(1, 0, 0, 1, 0, 0);
    surface.context.globalAlpha = 1;
    surface.context.clearRect(0, 0, width, height);
    this.#idle.push(surface);
    const area = () => this.#idle.reduce((sum, idle) => sum + idle.width * idle.height, 0);
    while (this.#idle.length > 1 && area() > this.#mostArea) this.#idle.shift();
    return result;
  }
}
