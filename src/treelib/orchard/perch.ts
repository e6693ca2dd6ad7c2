import type { Point } from '../../kit/index.js';
import type { Joint } from './joint.js';
import type { Posture } from './posture.js';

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

  pose({ stage: { reach, size }, bend }: Posture): void {
    const { joint, rest } = this;
    const unbent = {
      x: joint.unbent.x + (rest.x - joint.rest.x) * reach * size,
      y: joint.unbent.y + (rest.y - joint.rest.y) * reach * size,
    };
    this.x = bend.xOf(unbent);
    this.y = bend.yOf(unbent);
  }
}
