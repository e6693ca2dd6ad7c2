import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** RGBA pixels, with `at(x, y)` for one of them. */
export const picture = (data, width, height) => ({
  data,
  width,
  height,
  at: (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)],
});

/** Decodes a PNG or an SVG with Skia, which shares no code with appleseed's PNG writer. */
export async function readPicture(file) {
  const image = await loadImage(readFileSync(file));
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return picture(context.getImageData(0, 0, width, height).data, width, height);
}

/** The largest difference between two lists of levels. */
export const distance = (one, other) =>
  one.reduce((most, level, index) => Math.max(most, Math.abs(level - other[index])), 0);

/** A PNG of one colour. */
export function solidPng(color, width = 8, height = 8) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, width, height);
  return canvas.toBuffer('image/png');
}
