import type { Point } from '../../kit/index.js';
import type { Joint } from './joint.js';
import type { Stage } from './stage.js';

/** A place that moves with a joint. On a young tree it rides the tip that is growing toward that joint. */
export class Perch {
  readonly joint: Joint;
  /** Where it is on the mature tree, in still air. */
  readonly rest: Point;
  x = 0;
  y = 0;

  constructor(joint: Joint, rest: Point) {
    this.joint = joint;
    this.rest = { x: rest.x, y: rest.y };
  }

  /** Its joint must have been posed. */
  pose({ reach, size }: Stage): void {
    const { joint, rest } = this;
    const across = (rest.x - joint.rest.x) * reach * size;
    const down = (rest.y - joint.rest.y) * reach * size;
    const cos = Math.cos(joint.turn);
    const sin = Math.sin(joint.turn);
    this.x = joint.x + across * cos - down * sin;
    this.y = joint.y + across * sin + down * cos;
  }
}
