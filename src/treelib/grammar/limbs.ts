import type { Painter, ShapeStyle } from '../../drawing/index.js';
import { clamp, lerp } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import { turnBetween } from '../heading.js';
import type { Bark } from '../look.js';
import type { Growth } from '../orchard/growth.js';
import { GUST_LAG, lagOf } from '../orchard/lag.js';
import { drawSnowOn } from '../seasons/snow.js';
import type { Step, Walk } from './turtle.js';

/** Pixels: the width of the last limbs, and the least and most of the trunk's. */
const FINEST = 1.3;
const TRUNK_WIDTHS = [6, 22] as const;
/** Pixels. Thinner wood has no lit side, and needs no rounding where it turns. */
const LIT_WIDTH = 4;
/** Radians. Limbs that meet at a sharper angle than this are drawn apart. */
const SHARPEST = 0.8;
/** Radians that a wind of 1 bends the longest way from the root to a tip, if it is all trunk or all twig. */
const BENDING = [0.2, 1.1] as const;

/** The wood of a grammar's plant. It tapers by how much each limb carries, and bends at every step. */
export class Limbs {
  /** The most steps from the root to a tip. */
  readonly depth: number;
  readonly #walk: Walk;
  readonly #trunkWidth: number;
  /** Limbs that go on from each other, after the step that the first starts from. */
  readonly #runs: Step[][] = [];

  constructor(walk: Walk) {
    const { steps, stepLength } = walk;
    const loads = new Map<Step | undefined, number>();
    const heirs = new Map<Step | undefined, Step>();
    for (const step of steps.toReversed()) {
      const { parent, heading, isLimb } = step;
      const load = (loads.get(step) ?? 0) + stepLength;
      loads.set(step, load).set(parent, (loads.get(parent) ?? 0) + load);
      const goesOn = isLimb && parent?.isLimb && Math.abs(turnBetween(parent.heading, heading)) < SHARPEST;
      const heir = heirs.get(parent);
      if (goesOn && (!heir || load > (loads.get(heir) ?? 0))) heirs.set(parent, step);
    }
    const whole = steps.length * stepLength;
    this.#walk = walk;
    this.#trunkWidth = clamp(Math.min(0.2 * Math.sqrt(whole), 4 * stepLength), ...TRUNK_WIDTHS);
    this.depth = steps.reduce((most, { depth }) => Math.max(most, depth), 1);
    for (const step of steps) {
      const carried = Math.sqrt(Math.max(0, (loads.get(step) ?? 0) - stepLength) / whole);
      step.restWidth = lerp(Math.min(FINEST, 0.4 * stepLength), this.#trunkWidth, carried);
      if (!step.isLimb || !step.parent || heirs.get(step.parent) === step) continue;
      const run = [step.parent];
      for (let next: Step | undefined = step; next; next = heirs.get(next)) run.push(next);
      this.#runs.push(run);
    }
  }

  /** How many limbs have started to grow. */
  countAt({ reach }: Growth): number {
    return this.#walk.steps.filter(({ isLimb, depth }) => isLimb && reach * this.depth > depth - 1).length;
  }

  /** A step that has not started to grow waits at the growing tip. */
  pose({ reach, size, girth }: Growth, breeze: Breeze): void {
    const front = reach * this.depth;
    for (const step of this.#walk.steps) {
      const { parent, heading, depth, restWidth, rest } = step;
      const maturity = clamp((front - depth + 1) / (this.depth - depth + 1), 0, 1);
      step.width = lerp(Math.min(restWidth, 2 * FINEST), restWidth, maturity * girth);
      if (!parent) continue;
      const grown = clamp(front - parent.depth, 0, 1);
      const flex = lerp(BENDING[1], BENDING[0], Math.sqrt(restWidth / this.#trunkWidth)) / this.depth;
      const push = breeze.wind === 0 ? 0 : breeze.push(lagOf(rest.x * GUST_LAG)) + 0.25 * breeze.flutter(depth % 5);
      step.turn = parent.turn + push * flex * grown * Math.cos(heading + parent.turn);
      step.x = parent.x + Math.sin(heading + step.turn) * this.#walk.stepLength * size * grown;
      step.y = parent.y - Math.cos(heading + step.turn) * this.#walk.stepLength * size * grown;
    }
  }

  draw(painter: Painter, { reach }: Growth, bark: Bark, snow: number): void {
    const runs = this.#runs.filter(([from]) => from && reach * this.depth > from.depth);
    const wide = runs.filter(([, first]) => first && first.width > LIT_WIDTH);
    const [shade, body] = [{ fill: bark.shade }, { fill: bark.body }];
    for (const [from, first] of wide) {
      if (from?.parent && first) painter.ellipse(from.x, from.y, first.width / 2, first.width / 2, shade);
    }
    for (const run of runs) drawRun(painter, run, shade, 0, 1);
    for (const run of wide) drawRun(painter, run, body, -0.12, 0.62);
    if (snow > 0) for (const run of runs) drawSnowOn(painter, run, snow);
  }
}

/** The outline goes up the left side and down the right. `middle` and `breadth` are shares of the wood's width. */
function drawRun(painter: Painter, run: readonly Step[], style: ShapeStyle, middle: number, breadth: number): void {
  const points = new Float64Array(4 * run.length);
  for (const [index, { x, y }] of run.entries()) {
    const [own, next] = [run[Math.max(1, index)], run[Math.min(run.length - 1, index + 1)]];
    if (!own || !next) return;
    const heading = own.heading + own.turn + turnBetween(own.heading + own.turn, next.heading + next.turn) / 2;
    // A limb is as wide at its foot as what it carries, and the trunk flares into the ground.
    const width = index > 0 ? own.width : run[0]?.parent ? own.width * 1.1 : (run[0]?.width ?? 0) * 1.15;
    const [across, down] = [Math.cos(heading) * width, Math.sin(heading) * width];
    points[2 * index] = x + across * (middle - breadth / 2);
    points[2 * index + 1] = y + down * (middle - breadth / 2);
    points[points.length - 2 - 2 * index] = x + across * (middle + breadth / 2);
    points[points.length - 1 - 2 * index] = y + down * (middle + breadth / 2);
  }
  painter.shape(points, style);
}
