import { lerp, smoothstep } from '../../kit/index.js';

/** How far along a tree is. All but `life` run up to 1, when it is fully grown. */
export interface Stage {
  readonly life: number;
  /** The share of the way from the root to the last twigs that the growing tips have come. */
  readonly reach: number;
  /** The scale of the wood that has grown. */
  readonly size: number;
  /** Young limbs stand upright, and spread as they age. */
  readonly spread: number;
  readonly girth: number;
  readonly leafSize: number;
}

/** The life at which the last twigs are complete, and that at which they stop swelling. */
const BRANCHED = 185;
export const FULL_SIZE = 240;

const easeOut = (share: number, power: number) => 1 - (1 - Math.min(1, share)) ** power;

export function stageAt(life: number): Stage {
  const size = lerp(0.5, 1, smoothstep(0, FULL_SIZE, life));
  return {
    life,
    reach: lerp(0.012, 1, easeOut(life / BRANCHED, 1.25)),
    size,
    spread: lerp(0.55, 1, smoothstep(40, 200, life)),
    girth: lerp(0.16, 1, smoothstep(20, FULL_SIZE, life)),
    leafSize: lerp(0.55, 1, smoothstep(30, 210, life)),
  };
}

/** The life by which a share of the crown's foliage is out. It keeps pace with the crown's area. */
export const leafingTime = (share: number): number => lerp(38, 165, share ** 0.56);
