import type { Point, Size } from '../../geometry/index.js';

export interface Packing extends Size {
  /** The top left corner of each rectangle, in the order that they were given. */
  readonly corners: readonly Point[];
}

/** How many widths of sheet are tried. */
const TRIALS = 256;

/**
 * Lays rectangles in rows, tallest first, with `gap` between them. The frames of one film are much of a size, so rows
 * waste little. Gives the sheet with the shortest longer side, since that is what a graphics card limits.
 */
export function pack(sizes: readonly Size[], gap: number): Packing {
  const order = [...sizes.entries()].sort(([, one], [, other]) => other.height - one.height);
  const inRowsOf = (limit: number): Packing => {
    const corners: Point[] = new Array(sizes.length);
    let [x, y, width, height] = [0, 0, 0, 0];
    for (const [index, size] of order) {
      if (x > 0 && x + size.width > limit) [x, y] = [0, height + gap];
      corners[index] = { x, y };
      [width, height] = [Math.max(width, x + size.width), Math.max(height, y + size.height)];
      x += size.width + gap;
    }
    return { width, height, corners };
  };
  const side = Math.sqrt(sizes.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0));
  const longer = ({ width, height }: Size) => Math.max(width, height);
  let best = inRowsOf(0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const tried = inRowsOf(side * (0.5 + (1.5 * trial) / TRIALS));
    if ((longer(tried) - longer(best) || tried.width * tried.height - best.width * best.height) < 0) best = tried;
  }
  return best;
}
