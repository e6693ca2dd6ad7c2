import type { Picture } from './picture.js';

/** A line thinner than a pixel has no neighbour of its own full colour. It may be stronger by this share of its contrast. */
const THIN_LINE_SLACK = 1;

/**
 * `actual`, with the differences from `expected` that antialiasing can explain taken out. An antialiased pixel is a mix
 * of its neighbours, so only what lies beyond the other picture's neighbouring levels is left. pixelmatch's own test
 * knows only edges between flat colours, and so misses those of a gradient or a thin line.
 */
export function withoutEdgeDifferences(expected: Picture, actual: Picture): Picture {
  const pixels = expected.pixels.map((before, at) => {
    const now = actual.pixels[at] ?? 0;
    if (now === before) return before;
    const [gained, lost] = [excess(now, expected, at), -excess(before, actual, at)];
    return before + (Math.abs(gained) > Math.abs(lost) ? gained : lost);
  });
  return { width: actual.width, height: actual.height, pixels };
}

/** How far a level is above, or below, all of one channel's levels in the 3×3 pixels around the byte `at`. */
function excess(level: number, { width, height, pixels }: Picture, at: number): number {
  const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
  let [low, high] = [255, 0];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      const neighbour = pixels[(row * width + column) * 4 + (at & 3)] ?? 0;
      [low, high] = [Math.min(low, neighbour), Math.max(high, neighbour)];
    }
  }
  const slack = (high - low) * THIN_LINE_SLACK;
  return level > high + slack ? level - high - slack : Math.min(0, level - low + slack);
}
