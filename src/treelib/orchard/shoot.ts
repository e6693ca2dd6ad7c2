import type { Painter } from '../../drawing/index.js';
import { smoothstep } from '../../geometry/index.js';
import { turnBetween } from './heading.js';
import type { Greenery } from './leaf-art.js';
import type { Perch } from './perch.js';
import type { Posture } from './posture.js';

/** One sprite of leaves on the tree. */
export interface Shoot {
  readonly sprite: Greenery;
  readonly perch: Perch;
  readonly heading: number;
  /** Negative for a mirror image. */
  readonly size: number;
  /**
   * The share of the way that a wind of 1 swings it round to point downwind. With 0 it points straight up or down,
   * and a sprite that is not turned is painted about a quarter quicker.
   */
  readonly limpness: number;
  readonly phase: number;
  /** The life at which it starts to unfold, and that at which it starts to wither, if it does. */
  born: number;
  readonly shed: number;
}

/** The life that unfolding and withering each take. */
const UNFOLDING = 18;
/** Radians, for a shoot of limpness 1. */
const FLUTTER = 0.26;
/** Leaves in a gale point a little above the level. */
const DOWNWIND = 1.45;
/** Radians from downwind. Leaves beyond this face the wind and only ruffle, which keeps the windward edge round. */
const HEAD_ON = 2.7;
/** The share of its swing that such a shoot keeps. */
const RUFFLE = 0.16;
/** The share by which a wind of 1 draws out a shoot of limpness 1. */
const STREAMING = 0.1;

/** The share of its size that a shoot has. */
export const openness = ({ born, shed }: Shoot, life: number): number =>
  smoothstep(born, born + UNFOLDING, life) * (1 - smoothstep(shed, shed + UNFOLDING, life));

export function drawShoot(painter: Painter, shoot: Shoot, posture: Posture): void {
  const { stage, breeze } = posture;
  const open = openness(shoot, stage.life);
  if (open === 0) return;
  const { sprite, perch, limpness, phase } = shoot;
  const size = shoot.size * open * stage.leafSize;
  perch.pose(posture);
  if (limpness === 0) {
    painter.image(sprite, perch.x, perch.y, 0, size, Math.abs(size) * Math.sign(Math.cos(shoot.heading)));
    return;
  }
  const push = breeze.push(perch.lag);
  // Leaves give way to a light wind readily, and to the gusts of a gale little further.
  const yielding = (2 * Math.abs(push)) / (1 + Math.abs(push));
  const turn = turnBetween(shoot.heading, Math.sign(push) * DOWNWIND);
  const strain = Math.abs(turn) > HEAD_ON ? turn * RUFFLE : turn;
  const swing = strain * yielding + FLUTTER * breeze.flutter(phase);
  const heading = shoot.heading + swing * limpness;
  painter.image(sprite, perch.x, perch.y, -heading, size, Math.abs(size) * (1 + STREAMING * limpness * yielding));
}
