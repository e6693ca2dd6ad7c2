import { lerp, smoothstep } from '../../geometry/index.js';

/** How far a tree has grown. Every field but `life` rises to 1, at full growth. */
export interface Growth {
  readonly life: number;
  /** The share of the way from the root to the last twigs that the growing tips have come. */
  readonly reach: number;
  /** The scale of the wood that has grown. */
  readonly size: number;
  /** Young limbs stand upright, and spread as they age. */
  readonly spread: number;
  /** The share of their mature width that limbs have. */
  readonly girth: number;
  readonly leafSize: number;
}

/** The life at which the last twigs are complete, and that at which they stop swelling. */
const BRANCHED = 190;
const FULL_SIZE = 230;

export function growthAt(life: number): Growth {
  const left = 1 - Math.min(1, life / BRANCHED);
  return {
    life,
    reach: 1 - (left + left * left) / 2,
    size: lerp(0.55, 1, smoothstep(0, FULL_SIZE, life)),
    spread: lerp(0.66, 1, smoothstep(20, 135, life)),
    girth: lerp(0.14, 1, smoothstep(20, FULL_SIZE, life)),
    leafSize: lerp(0.68, 1, smoothstep(30, 190, life)),
  };
}

/** The inverse of `growthAt` for `reach`: the life at which it has a value. */
export const lifeAtReach = (reach: number): number => (BRANCHED * (3 - Math.sqrt(9 - 8 * reach))) / 2;

/** The life at which a share of the crown's foliage has started to unfold. It keeps pace with the crown's area. */
export const leafingTime = (share: number): number => lerp(34, 138, (Math.sqrt(share) * 3 + share) / 4);

/** From 0 to 1: how far a tree is old enough to flower, and to lose leaves to the wind. */
export const maturityAt = (life: number): number => smoothstep(110, 170, life);
