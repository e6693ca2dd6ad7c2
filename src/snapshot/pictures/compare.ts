import type { Size } from '../../geometry/index.js';
import { withoutEdgeDifferences } from './edges.js';
import type { Picture } from './picture.js';

export interface Tolerance {
  readonly threshold: number;
  readonly maxDiffPixels: number;
}

/** Lets any colour be off by two levels, as glyph edges are between systems. */
const DEFAULT_THRESHOLD = 0.06;

export const toleranceOf = ({ threshold = DEFAULT_THRESHOLD, maxDiffPixels = 0 }: Partial<Tolerance>): Tolerance => ({
  threshold,
  maxDiffPixels,
});

/** How a diff is drawn: red over a faded copy of the expected picture. */
const DIFF_COLOR: [number, number, number] = [0xd9, 0x40, 0x2f];
const FADED_OPACITY = 0.2;

export const haveOneSize = (one: Size, other: Size): boolean =>
  one.width === other.width && one.height === other.height;

export const areIdentical = (one: Picture, other: Picture): boolean =>
  haveOneSize(one, other) && (Buffer.compare(bytesOf(one), bytesOf(other)) === 0 || lookAlike(one, other));

/** Decoding a PNG may change a translucent pixel's colour by rounding, but never the light that it gives. */
function lookAlike({ pixels: one }: Picture, { pixels: other }: Picture): boolean {
  const light = (pixels: Uint8ClampedArray, at: number) =>
    Math.round(((pixels[at] ?? 0) * (pixels[at | 3] ?? 0)) / 255);
  return one.every((level, at) => level === other[at] || (at % 4 < 3 && light(one, at) === light(other, at)));
}

const bytesOf = ({ pixels }: Picture) => new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.length);

/**
 * Of two pictures of one size: how many pixels are further apart than `threshold`, and where, if any are. Antialiased
 * pixels count, since a twig is made of nothing else, unless another release painted `expected`.
 */
export async function compare(expected: Picture, actual: Picture, threshold: number, isOfOtherRelease = false) {
  if (areIdentical(expected, actual)) return { diffPixels: 0, diff: undefined };
  const { default: pixelmatch } = await import('pixelmatch');
  const { width, height } = expected;
  const diff: Picture = { width, height, pixels: new Uint8ClampedArray(expected.pixels.length) };
  const options = { threshold, includeAA: !isOfOtherRelease, diffColor: DIFF_COLOR, alpha: FADED_OPACITY };
  const { pixels } = isOfOtherRelease ? withoutEdgeDifferences(expected, actual) : actual;
  return { diffPixels: pixelmatch(expected.pixels, pixels, diff.pixels, width, height, options), diff };
}

export const areWithin = async (expected: Picture, actual: Picture, { threshold, maxDiffPixels }: Tolerance) =>
  haveOneSize(expected, actual) && (await compare(expected, actual, threshold)).diffPixels <= maxDiffPixels;
