import { clamp, lerp, type Point, smoothstep } from '../../geometry/index.js';
import { distance } from '../heading.js';
import { TONES } from '../leaves/palette.js';
import type { Crown, Mass } from './crown.js';

/** Pixels from a mass's edge in to its outermost tufts. */
export const INSET = 22;

/** The share of a mass's light that comes from its position in its billow. */
const BILLOW_LIGHT_SHARE = 0.45;

/** From -1 to 1: how squarely a spot on a round thing faces the upper left. */
export const sunlightAt = (across: number, down: number): number => -0.42 * across - 0.9 * down;

export const sunOn = ({ flatness }: Crown, mass: Mass, at: Point): number =>
  sunlightAt((at.x - mass.x) / (mass.radius - INSET), (at.y - mass.y) / (mass.radius * flatness - INSET));

/** Each billow is lit as a ball, and so is the crown as a whole. */
export function toneAt(crown: Crown, mass: Mass, billow: Mass, at: Point): number {
  const { centre, halfWidth, halfHeight } = crown;
  const overall = sunlightAt((at.x - centre.x) / halfWidth, (at.y - centre.y) / halfHeight);
  const own = lerp(sunOn(crown, mass, at), sunOn(crown, billow, at), BILLOW_LIGHT_SHARE);
  // A mass behind the wood is in shade, unless it comes out at the crown's top or sides.
  const outward = distance(at, centre, halfHeight / halfWidth) / halfWidth;
  const exposure = smoothstep(0.65, 0.95, outward) * smoothstep(-0.6, 0, (centre.y - at.y) / halfHeight);
  const tone = mass.far ? 0.8 + 0.6 * own + 0.6 * overall + 1.8 * exposure : 2.85 + 1.55 * own + 1.25 * overall;
  return clamp(Math.round(tone), 0, TONES - 1);
}
