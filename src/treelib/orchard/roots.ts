import type { Painter, ShapeStyle } from '../../drawing/index.js';
import { lerp, type Random, smoothstep } from '../../geometry/index.js';
import type { Growth } from './growth.js';
import type { Joint } from './joint.js';

/** In trunk widths: where a root leaves the trunk, across its middle, and where it enters the ground. */
interface Root {
  readonly start: number;
  readonly x: number;
  readonly y: number;
}

/** Back to front. */
const ROOTS: readonly Root[] = [
  { start: -0.26, x: -1.4, y: 0.08 },
  { start: 0.26, x: 1.4, y: 0.09 },
  { start: 0.12, x: 0.55, y: 0.17 },
  { start: -0.14, x: -0.5, y: 0.18 },
];
/** Points along a root: the share of the way out, the share of the way down, and its thickness in trunk widths. */
const PROFILE = [
  [0, 0, 0.3],
  [0.05, 0.45, 0.42],
  [0.26, 0.8, 0.5],
  [0.62, 0.95, 0.34],
  [1, 1, 0.14],
] as const;

/** The trunk's joint whose width the roots follow, and how many such widths above the ground they start, at most. */
const KNEE = 4;
const RISE = 1.5;

/** Buttresses that sweep down from the trunk's side into the ground. */
export class Roots {
  readonly #trunk: readonly Joint[];
  readonly #roots: readonly Root[];
  readonly #points = new Float64Array(4 * PROFILE.length);

  constructor(trunk: readonly Joint[], random: Random) {
    this.#trunk = trunk;
    this.#roots = ROOTS.map((root) => ({ ...root, x: root.x * random.real(0.82, 1.15) }));
  }

  /** `breadth` is the share of each that is painted, on the side toward the sun. */
  draw(painter: Painter, { life }: Growth, style: ShapeStyle, breadth: number): void {
    const points = this.#points;
    const knee = this.#trunk[KNEE];
    const shin = this.#trunk[KNEE - 1];
    if (!knee || !shin) return;
    const { width } = knee;
    const rooted = smoothstep(40, 200, life);
    const top = Math.max(knee.y, -RISE * width);
    const middle = knee.y < shin.y ? lerp(shin.x, knee.x, Math.max(0, (top - shin.y) / (knee.y - shin.y))) : shin.x;
    for (const root of this.#roots) {
      const from = root.start * width;
      const to = root.x * width * lerp(0.35, 1, rooted);
      // A root on the shaded side catches less light.
      const share = breadth < 1 && root.x > 0 ? breadth * 0.6 : breadth;
      PROFILE.forEach(([out, down, thickness], index) => {
        const slope = Math.atan(out * out * 3 * root.x + out * root.x * 1.5);
        const across = (Math.cos(slope) * thickness * width) / 2;
        const up = (Math.sin(slope) * thickness * width) / 2;
        const shift = (1 - share) * 0.55;
        const x = middle * (1 - down) + lerp(from, to, out) - across * shift * (root.x > 1 ? -1 : 1) * 0.6;
        const y = lerp(top, root.y * width, down) - Math.abs(up) * shift;
        const taper = breadth < 1 && index === 0 ? 0 : share;
        points[2 * index] = x + across * taper;
        points[2 * index + 1] = y - up * taper;
        points[points.length - 2 - 2 * index] = x - across * taper;
        points[points.length - 1 - 2 * index] = y + up * taper;
      });
      painter.shape(points, style);
    }
  }
}
