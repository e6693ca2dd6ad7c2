import type { Point, Random } from '../../../geometry/index.js';
import { stepFrom } from '../../heading.js';
import { isTuft } from '../../leaves/leaf-art.js';
import { TURN } from '../../trig.js';
import type { Crown } from '../crown.js';
import type { Foliage } from '../foliage.js';
import type { Habit } from '../habit.js';
import type { Joint } from '../joint.js';
import type { Shoot } from '../shoot.js';
import type { Bough, Skeleton } from '../skeleton.js';
import type { TwigPlan } from '../twig-growth.js';

/** The wood and the leaves of one mature tree. */
export interface Structure {
  readonly crown: Crown;
  readonly skeleton: Skeleton;
  readonly foliage: Foliage;
  /** The boughs that show in summer, and those of their joints that are in front of the shaded leaves. */
  readonly boughs: readonly Bough[];
  readonly open: ReadonlySet<Joint>;
  /** Called only if the tree is ever bare. */
  twigs(random: Random): TwigPlan;
}

/** One way in which trees are built, which several species may share. */
export type Form = (habit: Habit, random: Random) => Structure;

/** Points among the leaves of some shoots, `count` for each tuft and within `radius` pixels of its centre. */
export function amongLeaves(shoots: readonly Shoot[], count: number, radius: number, random: Random): Point[] {
  return shoots.flatMap((shoot) => {
    const { rest } = shoot.anchor;
    if (!isTuft(shoot)) return [rest, stepFrom(rest, shoot.heading, radius * 0.6)];
    const first = random.real(0, TURN);
    const around = Array.from({ length: count }, (_, index) =>
      stepFrom(rest, first + (TURN * index) / count, radius * random.real(0.6, 1)),
    );
    return [rest, ...around];
  });
}
