import type { Box, Size } from '../geometry/index.js';

// Here a pixel is one 32-bit word of straight RGBA: red is its lowest byte, and alpha its highest.

export const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

export const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Neither a frame nor a sprite may be empty, so this stands in for nothing. */
export const ONE_PIXEL: Box = { left: 0, top: 0, right: 1, bottom: 1 };

/** The smallest box around the pixels that differ between two pictures. Nothing, if they are equal. */
export function changedBox(one: Int32Array, other: Int32Array, { width, height }: Size): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let [first, end] = [0, width];
    while (first < width && one[row + first] === other[row + first]) first++;
    if (first === width) continue;
    while (end > right && one[row + end - 1] === other[row + end - 1]) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return bottom > 0 ? { left, top, right, bottom } : undefined;
}

/** A copy of a part of a picture that is `width` pixels wide. */
export function cropped(pixels: Int32Array, width: number, { left, top, right, bottom }: Box): Int32Array {
  const part = new Int32Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) {
    part.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  }
  return part;
}
