import { lerp, type Point, type Random } from '../../../geometry/index.js';
import { sin, TURN } from '../../trig.js';
import { Joint, TWIG_WIDTH } from '../joint.js';
import { extended, ROOT_FLARE, type Skeleton, schedule, TRUNK } from '../skeleton.js';

/** Pixels between a stem's joints. */
const SPACING = 24;

/** Builds the skeleton of a tree whose stems run to its top, with slender boughs along them. */
export class LeaderBuilder {
  readonly #root = new Joint(undefined, { x: 0, y: 0 });
  readonly #boughs: Joint[][] = [];
  readonly #trunkWidth: number;

  constructor(trunkWidth: number) {
    this.#trunkWidth = trunkWidth;
    this.#root.restWidth = trunkWidth * ROOT_FLARE;
  }

  /** A stem from the root to `top`, which bows out by `bow` pixels and winds by `sway`. The first is the trunk. */
  stem(top: Point, width: number, clear: number, bow: number, sway: number, random: Random): Joint[] {
    const height = -top.y;
    const pieces = Math.round((height - clear) / SPACING);
    const levels = [
      ...TRUNK.map(([share, flare]) => [share * clear, flare] as const),
      ...Array.from({ length: pieces }, (_, index) => [lerp(clear, height, (index + 1) / pieces), 1] as const),
    ];
    const [waves, phase] = [random.real(1.1, 1.7), random.real(0, TURN)];
    const stem = [this.#root];
    for (const [level, flare] of levels) {
      const up = level / height;
      const x = top.x * up + 4 * bow * up * (1 - up) + sway * Math.min(1, 4 * up) * sin(phase + up * waves * TURN);
      extended(stem, { x, y: -level }, lerp(width * flare, TWIG_WIDTH, up * (0.55 + 0.45 * up)));
    }
    this.#boughs.push(stem);
    return stem;
  }

  /** A bough from a joint through some points, which tapers from `width`. */
  bough(from: Joint, points: readonly Point[], width: number): Joint[] {
    const bough = [from];
    for (const [index, point] of points.entries()) {
      extended(bough, point, lerp(Math.min(width, from.restWidth), TWIG_WIDTH, (index + 1) / points.length));
    }
    this.#boughs.push(bough);
    return bough;
  }

  finish(): Skeleton {
    const boughs = this.#boughs;
    const joints = [this.#root, ...boughs.flatMap((bough) => bough.slice(1))];
    schedule(joints);
    return {
      joints,
      boughs,
      trunk: boughs[0]?.slice(0, TRUNK.length + 1) ?? [],
      limbs: boughs.flatMap((bough) => bough.slice(1, 2)),
      tips: boughs.flatMap((bough) => bough.slice(-1)),
      trunkWidth: this.#trunkWidth,
    };
  }
}
