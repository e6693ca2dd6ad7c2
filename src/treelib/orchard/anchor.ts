import type { Point } from '../../geometry/index.js';
import type { Lag } from '../breeze.js';
import type { Joint } from './joint.js';
import { GUST_LAG, lagOf } from './lag.js';
import type { Posture } from './posture.js';

/** Radians of gust delay for each radian of `phase`. */
const LAG_PER_PHASE = 0.1;

/** A point that moves with a joint. On a young tree it follows the tip that is growing toward that joint. */
export class Anchor {
  readonly joint: Joint;
  /** Where it is on the mature tree, in still air. */
  readonly rest: Point;
  readonly lag: Lag;
  x = 0;
  y = 0;

  /** A `phase` sets its gusts a little apart from those of its neighbours. */
  constructor(joint: Joint, rest: Point, phase = 0) {
    this.joint = joint;
    this.rest = { x: rest.x, y: rest.y };
    this.lag = lagOf(rest.x * GUST_LAG + phase * LAG_PER_PHASE);
  }

  /** An anchor at another point, which moves as this one does. */
  beside(rest: Point, phase = 0): Anchor {
    return new Anchor(this.joint, rest, phase);
  }

  pose({ growth: { reach, size }, bend }: Posture): void {
    const { joint, rest } = this;
    const unbent = {
      x: joint.unbent.x + (rest.x - joint.rest.x) * reach * size,
      y: joint.unbent.y + (rest.y - joint.rest.y) * reach * size,
    };
    this.x = bend.xOf(unbent);
    this.y = bend.yOf(unbent);
  }
}
