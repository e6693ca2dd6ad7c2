import type { Breeze } from '../breeze.js';
import { Bend } from './bend.js';
import type { Skeleton } from './skeleton.js';
import { type Stage, stageAt } from './stage.js';

/** A tree at one moment. It holds until the skeleton is posed again. */
export interface Posture {
  readonly stage: Stage;
  readonly breeze: Breeze;
  readonly bend: Bend;
}

/** Overwrites every joint's pose, so nothing is carried from the moment before. */
export function poseSkeleton({ joints }: Skeleton, life: number, breeze: Breeze): Posture {
  const stage = stageAt(life);
  const bend = new Bend(stage, breeze);
  for (const joint of joints) joint.pose(stage, breeze, bend);
  return { stage, breeze, bend };
}
