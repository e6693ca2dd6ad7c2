import { lerp, type Painter, smoothstep } from '../../kit/index.js';
import type { Breeze } from '../breeze.js';
import { turnBetween } from './heading.js';
import type { Greenery } from './leaf-art.js';
import type { Perch } from './perch.js';
import type { Stage } from './stage.js';

/** One sprite of leaves on the tree. */
export interface Shoot {
  readonly sprite: Greenery;
  readonly perch: Perch;
  readonly heading: number;
  /** Negative for a mirror image. */
  readonly size: number;
  /** The share of the way that a wind of 1 swings it round to point downwind. */
  readonly limpness: number;
  readonly phase: number;
  /** The life at which it starts to unfold, and that at which it starts to wither, if it does. */
  born: number;
  readonly shed: number;
}

/** The life that unfolding and withering each take. */
const UNFOLDING = 24;
/** Radians, for a shoot of limpness 1. */
const FLUTTER = 0.24;
/** Leaves in a gale point a little above the level. */
const DOWNWIND = 1.45;

/** The share of its size that a shoot has. */
export const openness = ({ born, shed }: Shoot, life: number): number =>
  smoothstep(born, born + UNFOLDING, life) * (1 - smoothstep(shed, shed + UNFOLDING, life));

export function drawShoot(painter: Painter, shoot: Shoot, stage: Stage, breeze: Breeze): void {
  const open = openness(shoot, stage.life);
  if (open === 0) return;
  const { sprite, perch, limpness, phase } = shoot;
  perch.pose(stage);
  const push = breeze.push(perch.rest.x * 0.004 + phase * 0.1);
  const swing = turnBetween(shoot.heading, Math.sign(push) * DOWNWIND) * Math.abs(push) * limpness;
  const heading =
    shoot.heading + swing + perch.joint.turn * (1 - limpness) + breeze.flutter(phase) * FLUTTER * limpness;
  const size = shoot.size * open * (shoot.shed === Infinity ? stage.leafSize : lerp(stage.leafSize, 1, 0.5));
  painter.image(sprite, perch.x, perch.y, -heading, size, Math.abs(size));
}
