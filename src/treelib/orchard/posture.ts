import type { Breeze } from '../breeze.js';
import { Bend } from './bend.js';
import { type Growth, growthAt } from './growth.js';
import type { Skeleton } from './skeleton.js';

/** A tree at one moment. It holds until the skeleton is posed again. */
export interface Posture {
  readonly growth: Growth;
  readonly breeze: Breeze;
  readonly bend: Bend;
}

/** Overwrites every joint's pose, so nothing is carried from the moment before. */
export function poseSkeleton({ joints }: Skeleton, life: number, breeze: Breeze, pliancy = 1): Posture {
  const growth = growthAt(life);
  const bend = new Bend(growth, breeze, pliancy);
  for (const joint of joints) joint.pose(growth, breeze, bend);
  return { growth, breeze, bend };
}
