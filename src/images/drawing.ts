import type { Context } from '../drawing/index.js';
import type { Rectangle, Size } from '../geometry/index.js';
import { type NativeImage, turned } from './image-file.js';

/** For EXIF orientations 2 to 8, the matrix that takes the stored pixels' unit square to the shown one. */
const TURNS: Readonly<Record<number, readonly [number, number, number, number, number, number]>> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

export function drawBitmap<Source>(
  context: Context<Source>,
  source: Source,
  file: NativeImage,
  place: Rectangle,
): void {
  const { x, y, width, height } = place;
  // Skia's "high" is a cubic filter, which blurs at 1:1 and aliases when shrinking; "medium" uses mipmaps.
  context.imageSmoothingQuality = width > file.width ? 'high' : 'medium';
  const turn = TURNS[file.orientation];
  if (!turn) return void context.drawImage(source, x, y, width, height);
  const [a, b, c, d, e, f] = turn;
  const stored = turned(place, file.orientation);
  context.setTransform(a, b, c, d, x + e * width, y + f * height);
  context.drawImage(source, 0, 0, stored.width, stored.height);
  context.setTransform(1, 0, 0, 1, 0, 0);
}

/** Asked for a whole SVG, Skia rasterizes and keeps all of it, however little shows. So it is asked for a part. */
export function drawPart<Source>(
  context: Context<Source>,
  source: Source,
  own: Size,
  place: Rectangle,
  room: Size,
): void {
  const { x, y } = place;
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [width, height] = [Math.min(room.width, x + place.width) - left, Math.min(room.height, y + place.height) - top];
  if (width <= 0 || height <= 0) return;
  const [across, down] = [own.width / place.width, own.height / place.height];
  const from = [(left - x) * across, (top - y) * down, width * across, height * down] as const;
  context.drawImage(source, ...from, left, top, width, height);
}
