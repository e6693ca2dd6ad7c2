import type { Random } from '../../geometry/index.js';
import { eitherSide } from '../choice.js';
import { leafLike } from '../leaves/leaf-art.js';
import { TURN } from '../trig.js';
import { Anchor } from './anchor.js';
import { lifeAtReach } from './growth.js';
import type { Habit } from './habit.js';
import type { Joint } from './joint.js';
import type { Shoot } from './shoot.js';
import type { Skeleton } from './skeleton.js';

/** Up the trunk: a pair of seed leaves, then one to each side in turn. `born` and `shed` are in the units of life. */
const STEM_LEAVES = [
  { joint: 3, heading: -1.05, born: 0, shed: 50 },
  { joint: 3, heading: 1.05, born: 0, shed: 54 },
  { joint: 5, heading: 0.85, born: 11, shed: 66 },
  { joint: 6, heading: -0.85, born: 17, shed: 74 },
] as const;
const STEM_LEAF_SIZE = 1.45;
/** The tint that makes young leaves stand out against grass. */
const YOUNG_LEAF_TINT = '#14582e99';
/** Joints whose `reached` is past this get no single leaves, since the crown covers them. */
const LAST_REACH = 0.62;
/** In units of `life`: how long before the growing tip arrives a leaf appears, and how long it lasts. */
const LEAD = 10;
const LIFESPAN = 62;

/** The single leaves of a young tree. They follow the growing tips, and are shed as the crown forms above them. */
export function saplingLeaves({ leaves }: Habit, { trunk, joints }: Skeleton, random: Random): Shoot[] {
  const sprite = leafLike(leaves.leaf, leaves.leaf.pivotY, YOUNG_LEAF_TINT);
  const side = eitherSide(random);
  const leafOn = (joint: Joint, aim: number, born: number, shed: number, scale = 1): Shoot => {
    const heading = aim + random.real(-0.12, 0.12);
    const size = scale * random.real(0.9, 1.1);
    const phase = random.real(0, TURN);
    return { sprite, anchor: new Anchor(joint, joint.rest, phase), heading, size, flexibility: 0.5, phase, born, shed };
  };
  const onStem = STEM_LEAVES.flatMap(({ joint: index, heading, born, shed }) => {
    const joint = trunk[index];
    return joint ? leafOn(joint, side * heading, born, shed, STEM_LEAF_SIZE) : [];
  });
  const onBoughs = joints
    .filter((joint) => !trunk.includes(joint) && joint.reached < LAST_REACH)
    .map((joint, index) => {
      const born = Math.max(0, lifeAtReach(joint.reached) - LEAD);
      return leafOn(joint, joint.restHeading * 0.6 + (index % 2 ? 0.8 : -0.8), born, born + LIFESPAN);
    });
  return [...onStem, ...onBoughs];
}
