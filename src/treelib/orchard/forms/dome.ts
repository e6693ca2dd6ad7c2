import { openWood, visibleBoughs } from '../cover.js';
import { buildCrown } from '../crown.js';
import { growFoliage } from '../foliage.js';
import { growSkeleton } from '../skeleton.js';
import { amongLeaves, type Form } from './form.js';

/** A round crown is shaped, wood forks out to it, and leaves go on the wood. */
export const dome: Form = (habit, random) => {
  const crown = buildCrown(habit, random);
  const skeleton = growSkeleton(habit, crown, random);
  const foliage = growFoliage(habit, crown, skeleton, random);
  return {
    crown,
    skeleton,
    foliage,
    boughs: visibleBoughs(skeleton.boughs, foliage.near),
    open: openWood(skeleton, foliage.near),
    twigs: (random) => ({ targets: amongLeaves([...foliage.near, ...foliage.far, ...foliage.backing], 6, 27, random) }),
  };
};
