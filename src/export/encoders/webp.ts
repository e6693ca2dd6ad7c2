import { writeFile } from 'node:fs/promises';
import { createSurface } from '../../assets/index.js';
import { boxOfSize } from '../../drawing/index.js';
import { type Box, type Size, sizeOfBox } from '../../geometry/index.js';
import { type WebpFrame, webpOf } from '../containers/webp.js';
import { bytesOf, changedBox, cropped, ONE_PIXEL, wordsOf } from '../pixels.js';
import type { Encoder } from './encoder.js';

const LOSSLESS = 100;
const QUALITY = { draft: 75, standard: 90, best: LOSSLESS };
/** A lossy frame's edges keep to the codec's blocks, so that what stands still is coded alike in each and does not shimmer. */
const BLOCK = { lossy: 16, lossless: 2 };
/** If no more of a rectangle than this has changed, those pixels may take fewer bytes exactly than all of it roughly. */
const SPARSE = 0.1;

/** Has the canvas compress each frame as a still. A frame holds only the rectangle that differs from the one before. */
export const webpEncoder: Encoder = {
  async open(file, spec) {
    const quality = QUALITY[spec.quality];
    const isLossless = quality === LOSSLESS;
    const frames: WebpFrame[] = [];
    const before = new Int32Array(spec.width * spec.height);
    return {
      async write(bytes) {
        const whole = wordsOf(bytes);
        const changed = frames.length === 0 ? boxOfSize(spec) : changedBox(whole, before, spec);
        const box = changed ? onGrid(changed, isLossless ? BLOCK.lossless : BLOCK.lossy, spec) : ONE_PIXEL;
        const [pixels, size] = [cropped(whole, spec.width, box), sizeOfBox(box)];
        const overlay = frames.length > 0 ? overlayOf(pixels, cropped(before, spec.width, box)) : undefined;
        const candidates: WebpFrame[] = [];
        if (overlay && (isLossless || overlay.share <= SPARSE))
          candidates.push({ box, blends: true, still: stillOf(overlay.pixels, size, LOSSLESS) });
        if (candidates.length === 0 || (changed && !isLossless))
          candidates.push({ box, blends: false, still: stillOf(pixels, size, quality) });
        frames.push(candidates.reduce((best, one) => (one.still.length < best.still.length ? one : best)));
        before.set(whole);
      },
      finish: () => writeFile(file, webpOf(spec, frames)),
    };
  },
};

const onGrid = ({ left, top, right, bottom }: Box, block: number, { width, height }: Size): Box => ({
  left: left - (left % block),
  top: top - (top % block),
  right: Math.min(width, Math.ceil(right / block) * block),
  bottom: Math.min(height, Math.ceil(bottom / block) * block),
});

/** The pixels that have changed, alone, and their share of all. Nothing, if what is under one would show through it. */
function overlayOf(after: Int32Array, before: Int32Array): { pixels: Int32Array; share: number } | undefined {
  const pixels = new Int32Array(after.length);
  let count = 0;
  for (let at = 0; at < after.length; at++) {
    const pixel = after[at] as number;
    if (pixel === before[at]) continue;
    if (pixel >>> 24 !== 255) return undefined;
    pixels[at] = pixel;
    count++;
  }
  return { pixels, share: count / after.length };
}

function stillOf(pixels: Int32Array, { width, height }: Size, quality: number): Uint8Array {
  const { canvas, context } = createSurface(width, height);
  const image = context.createImageData(width, height);
  image.data.set(bytesOf(pixels));
  context.putImageData(image, 0, 0);
  return canvas.encodeSync('webp', quality);
}
