import type { Matrix, Size } from '../geometry/index.js';
import type { Context } from './canvas.js';

/** Rasters come in steps of √2, so one is never shrunk by more than bilinear filtering does well. */
const STEPS_PER_DOUBLING = 2;

/** Which of an image's rasters a mark is drawn from. It depends on the mark alone, and so never on earlier frames. */
export function rasterStep({ width, height }: Size, { a, b, c, d }: Matrix): number {
  const squaredScale = Math.max((a * a + b * b) / (width * width), (c * c + d * d) / (height * height));
  return Math.ceil((STEPS_PER_DOUBLING * Math.log2(squaredScale)) / 2 - 1e-4) + 0;
}

/** The size of an image's raster at a step, unless that is more than `mostScale` times its own. */
export function rasterSize(image: Size, step: number, viewScale: number, mostScale: number): Size {
  const scale = Math.min(viewScale * 2 ** (step / STEPS_PER_DOUBLING), mostScale);
  const side = (length: number) => Math.max(1, Math.ceil(length * scale - 1e-3));
  return { width: side(image.width), height: side(image.height) };
}

/** Washes what is on a canvas with a colour, leaving clear pixels clear. */
export function wash<Source>(context: Context<Source>, { width, height }: Size, tint: string): void {
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = tint;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
}
