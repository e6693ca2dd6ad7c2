import type { Paint } from '../drawing/index.js';
import type { Figure } from './person.js';
import { CREAM, linear, lit, shaded } from './sketch.js';
import { CLOTH, type Traits } from './traits.js';

interface Garment {
  /** How far down the arm the sleeve reaches, from 0 to 1. */
  readonly sleeve: number;
  /** Pixels by which it stands off the body. */
  readonly ease: number;
  /** Where it ends, as a share of the torso above the hips. */
  readonly hem: number;
  readonly neck: 'round' | 'ribbed' | 'collar' | 'hood';
  readonly hasCuffs?: true;
  readonly hasButtons?: true;
  /** A shirt shows down its front. */
  readonly isOpen?: true;
  /** How far down the legs its skirt reaches. */
  readonly skirt?: number;
}

export const GARMENTS: Readonly<Record<Traits['top'], Garment>> = {
  't-shirt': { sleeve: 0.3, ease: 0.4, hem: -0.02, neck: 'round' },
  sweater: { sleeve: 1, ease: 0.9, hem: -0.04, neck: 'ribbed', hasCuffs: true },
  shirt: { sleeve: 0.66, ease: 0.3, hem: 0.12, neck: 'collar', hasCuffs: true, hasButtons: true },
  hoodie: { sleeve: 1, ease: 1.3, hem: -0.08, neck: 'hood', hasCuffs: true },
  cardigan: { sleeve: 1, ease: 0.9, hem: -0.09, neck: 'round', hasCuffs: true, isOpen: true },
  jacket: { sleeve: 1, ease: 1, hem: -0.06, neck: 'round', isOpen: true },
  vest: { sleeve: 1, ease: 0.3, hem: 0.03, neck: 'collar', hasCuffs: true, hasButtons: true },
  coat: { sleeve: 1, ease: 1.2, hem: 0.2, neck: 'collar', hasCuffs: true, hasButtons: true, skirt: 0.3 },
  dress: { sleeve: 0.27, ease: 0.1, hem: 0.3, neck: 'round', skirt: 0.5 },
};

/** The colour of stripes, dots and a shirt under something else. */
export const trimOf = ({ topColor, accent }: Traits): string => (topColor === CLOTH.white ? accent : CREAM);

export const sleeveColorOf = (traits: Traits): string => (traits.top === 'vest' ? '#bcd6ec' : traits.topColor);

export function legwearOf({ top, bottom, age }: Traits): 'trousers' | 'shorts' | 'tights' | 'bare' {
  if (top === 'dress' || bottom === 'skirt')
    return age === 'elder' || top === 'coat' || top === 'sweater' ? 'tights' : 'bare';
  return bottom === 'shorts' ? 'shorts' : 'trousers';
}

/** Cloth is lighter toward the shoulders. The torso and the sleeves share this paint, so that no seam shows between them. */
export function clothOf({ body, head }: Figure, color: string): Paint {
  return linear([head.x, head.y], [body.x, body.y], [0, lit(color, 0.13)], [0.6, color], [1, shaded(color, 0.05)]);
}
