// A colour here is a pixel without its alpha: red, green and blue from the lowest byte up.

/** One entry of a GIF's 256 is kept for clear pixels. */
export const MOST_COLORS = 255;
const SHIFTS = [0, 8, 16];
/** Rounds of k-means after the cuts. More gain under a tenth of a decibel. */
const REFINEMENTS = 2;

const levelOf = (color: number, shift: number) => (color >> shift) & 0xff;

/** Some colours, and the best way to cut them in two: those whose level at `shift` is under `level`, and the rest. */
interface Cluster {
  readonly colors: Int32Array;
  /** By how much the cut lowers the squared error. */
  readonly gain: number;
  readonly shift: number;
  readonly level: number;
}

/** A palette for some colours, each as common as `weights` says. Few enough are all kept exactly. */
export function choosePalette(colors: Int32Array, weights: Uint32Array): Palette {
  if (colors.length <= MOST_COLORS) return new Palette([...colors]);
  const clusters = [clusterOf(colors, weights)];
  while (clusters.length < MOST_COLORS) {
    const { colors: all, shift, level } = clusters.sort((one, other) => one.gain - other.gain).pop() as Cluster;
    let low = 0;
    for (let at = 0; at < all.length; at++) {
      const color = all[at] as number;
      if (levelOf(color, shift) >= level) continue;
      all[at] = all[low] as number;
      all[low++] = color;
    }
    clusters.push(clusterOf(all.subarray(0, low), weights), clusterOf(all.subarray(low), weights));
  }
  let palette = new Palette(clusters.flatMap((cluster) => meansOf(cluster.colors, weights, () => 0)));
  for (let round = 0; round < REFINEMENTS; round++) {
    const last = palette;
    palette = new Palette(meansOf(colors, weights, (color) => last.nearest(color)));
  }
  return palette;
}

/** Tries every cut along each axis, as Wu's quantizer does. */
function clusterOf(colors: Int32Array, weights: Uint32Array): Cluster {
  let best = { colors, gain: -1, shift: 0, level: 0 };
  for (const shift of SHIFTS) {
    const byLevel = sumsOf(colors, weights, (color) => levelOf(color, shift));
    const [low, high] = [new Float64Array(4), sumsOf(colors, weights, () => 0).subarray(0, 4)];
    const whole = energyOf(high);
    for (let level = 1; level < 256; level++) {
      if (byLevel[4 * level - 4] === 0) continue;
      for (let field = 0; field < 4; field++) {
        const moved = byLevel[4 * level - 4 + field] as number;
        low[field] = (low[field] as number) + moved;
        high[field] = (high[field] as number) - moved;
      }
      const gain = high[0] === 0 ? -1 : Math.max(0, energyOf(low) + energyOf(high) - whole);
      if (gain > best.gain) best = { colors, gain, shift, level };
    }
  }
  return best;
}

const energyOf = ([weight = 1, red = 0, green = 0, blue = 0]: Float64Array) =>
  (red * red + green * green + blue * blue) / weight;

/** Four numbers for each of up to 256 groups: its weight, and its weighted sums of red, green and blue. */
function sumsOf(colors: Int32Array, weights: Uint32Array, groupOf: (color: number) => number): Float64Array {
  const sums = new Float64Array(4 * 256);
  for (const color of colors) {
    const at = 4 * groupOf(color);
    const weight = weights[color] as number;
    sums[at] = (sums[at] as number) + weight;
    sums[at + 1] = (sums[at + 1] as number) + weight * levelOf(color, 0);
    sums[at + 2] = (sums[at + 2] as number) + weight * levelOf(color, 8);
    sums[at + 3] = (sums[at + 3] as number) + weight * levelOf(color, 16);
  }
  return sums;
}

function meansOf(colors: Int32Array, weights: Uint32Array, groupOf: (color: number) => number): number[] {
  const sums = sumsOf(colors, weights, groupOf);
  const means: number[] = [];
  for (let at = 0; at < sums.length; at += 4) {
    const mean = (field: number) => Math.round((sums[at + field] as number) / (sums[at] as number));
    if (sums[at] !== 0) means.push(mean(1) | (mean(2) << 8) | (mean(3) << 16));
  }
  return means;
}

export class Palette {
  /** In the order of their green, so that a search can stop early. */
  readonly colors: Int32Array;
  /** For each level of green, the first colour that has as much. */
  readonly #starts: Uint8Array;

  constructor(colors: readonly number[]) {
    this.colors = Int32Array.from(colors).sort((one, other) => levelOf(one, 8) - levelOf(other, 8) || one - other);
    this.#starts = Uint8Array.from({ length: 256 }, (_, green) => {
      const first = this.colors.findIndex((color) => levelOf(color, 8) >= green);
      return first < 0 ? colors.length : first;
    });
  }

  /** The index of the entry that is nearest to a colour. */
  nearest(color: number): number {
    const { colors } = this;
    const start = this.#starts[levelOf(color, 8)] as number;
    let [best, least] = [0, Infinity];
    for (let step = -1; step <= 1; step += 2) {
      for (let index = step < 0 ? start - 1 : start; index >= 0 && index < colors.length; index += step) {
        const entry = colors[index] as number;
        const green = levelOf(entry, 8) - levelOf(color, 8);
        if (green * green >= least) break;
        const red = levelOf(entry, 0) - levelOf(color, 0);
        const blue = levelOf(entry, 16) - levelOf(color, 16);
        const distance = red * red + green * green + blue * blue;
        if (distance >= least) continue;
        best = index;
        least = distance;
      }
    }
    return best;
  }
}
