import type { Painter, ShapeStyle } from '../../drawing/index.js';
import type { Random } from '../../geometry/index.js';
import { drawSnowOn } from '../seasons/snow.js';
import type { Joint } from './joint.js';
import type { Posture } from './posture.js';
import { growTwigs, type Run, type TwigPlan } from './twig-growth.js';
import type { TwigNode } from './twig-node.js';

const BUD = { image: 'bud', width: 6, height: 10, pivotX: 3, pivotY: 8 };

/** The fine twigs that fill a bare crown out to its outline. */
export class Twigs {
  readonly #nodes: readonly TwigNode[];
  readonly #runs: readonly Run[];

  constructor(joints: readonly Joint[], plan: TwigPlan, random: Random) {
    const { nodes, runs } = growTwigs(joints, plan, random);
    this.#nodes = nodes;
    this.#runs = runs;
  }

  /** `share` is how much of their length they have, from 0 to 1. */
  draw(painter: Painter, posture: Posture, style: ShapeStyle, share: number): void {
    const push = posture.breeze.push();
    for (const node of this.#nodes) node.pose(posture, push, share);
    for (const run of this.#runs) drawRun(painter, run, style);
  }

  /** This and `drawBuds` follow `draw`, which poses the twigs. */
  drawSnow(painter: Painter, depth: number): void {
    for (const run of this.#runs) if (run.length > 3) drawSnowOn(painter, run, depth);
  }

  drawBuds(painter: Painter, size: number): void {
    for (const run of this.#runs) {
      const end = run.at(-1);
      if (end?.width) painter.image(BUD, end.x, end.y, -end.restHeading - end.turn, size * Math.min(1, end.width));
    }
  }
}

function drawRun(painter: Painter, run: Run, style: ShapeStyle): void {
  if (!run[1]?.width) return;
  const points = new Float64Array(4 * run.length + 4);
  const last = points.length - 2;
  for (const [index, { x, y, width }] of run.entries()) {
    const [before = { x, y }, after = { x, y, width: 0.5 * width }] = [run[index - 1], run[index + 1]];
    const [across, down] = [after.x - before.x, after.y - before.y];
    const own = index === 0 || index === run.length - 1 ? after.width : width;
    const half = own / 2 / (Math.sqrt(across * across + down * down) || 1);
    points[2 + 2 * index] = x + down * half;
    points[3 + 2 * index] = y - across * half;
    points[last - 2 - 2 * index] = x - down * half;
    points[last - 1 - 2 * index] = y + across * half;
  }
  points.copyWithin(0, 2, 4);
  points.copyWithin(last, last - 2, last);
  painter.shape(points, style);
}
