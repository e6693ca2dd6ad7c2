import { courseRandom } from './course-random.js';

/** The rule's constants, as docs/trees.md lists them. Rates are per second, and angles are clockwise radians. */
export const RULE = {
  stepsPerSecond: 30,
  limb: { length: 10, width: 1.5, rate: 0.28, spawnLength: 12.5, lastDepth: 10 },
  leaf: { afterDepth: 6, chance: 0.7 },
  fruit: { afterDepth: 8, chance: 0.22 },
  /** Of a leaf or fruit, as a share of its full size. */
  bud: { size: 0.1, rate: 4 },
  narrowAngle: 0.2,
  wideAngle: 1,
  /** At each joint, in a wind of 1. */
  windBend: 0.06,
} as const;

/** A limb, leaf or fruit, which starts at the end of a limb. */
export interface Organ {
  /** Its parent's index among the limbs; -1 for the trunk. */
  readonly parent: number;
  readonly angle: number;
  /** The step on which it is spawned. */
  readonly born: number;
}

/** What a size is multiplied by over some steps. */
export const growth = (rate: number, steps: number): number => (1 + rate) ** (steps / RULE.stepsPerSecond);

/** All limbs start alike and grow alike, so each spawns this many steps after its own birth. */
const STEPS_TO_SPAWN = Math.ceil(
  Math.log(RULE.limb.spawnLength / RULE.limb.length) / Math.log(growth(RULE.limb.rate, 1)),
);

/** Every organ that a seed ever spawns, in order of birth, so random numbers are drawn as a stepwise run draws them. */
export function spawnAll(seed: number): { limbs: Organ[]; leaves: Organ[]; fruit: Organ[] } {
  const random = courseRandom(seed);
  const limbs: Organ[] = [{ parent: -1, angle: 0, born: 0 }];
  const leaves: Organ[] = [];
  const fruit: Organ[] = [];
  for (const [parent, limb] of limbs.entries()) {
    const depth = limb.born / STEPS_TO_SPAWN + 1;
    if (depth === RULE.limb.lastDepth) break;
    const child = (spread: number) => ({ parent, angle: random(-spread, spread), born: limb.born + STEPS_TO_SPAWN });
    if (depth > RULE.leaf.afterDepth && random(0, 1) < RULE.leaf.chance) leaves.push(child(RULE.narrowAngle));
    else limbs.push(child(RULE.narrowAngle));
    if (depth > RULE.fruit.afterDepth && random(0, 1) < RULE.fruit.chance) fruit.push(child(RULE.narrowAngle));
    else limbs.push(child(RULE.wideAngle));
  }
  return { limbs, leaves, fruit };
}
