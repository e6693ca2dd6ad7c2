import type { Painter } from '../../drawing/index.js';
import { smoothstep } from '../../geometry/index.js';
import type { Anchor } from './anchor.js';
import { turnBetween } from './heading.js';
import type { LeafSprite } from './leaf-art.js';
import type { Posture } from './posture.js';

/** One sprite of leaves on the tree. */
export interface Shoot {
  readonly sprite: LeafSprite;
  readonly anchor: Anchor;
  readonly heading: number;
  /** Negative for a mirror image. */
  readonly size: number;
  /**
   * The share of the way that a wind of 1 swings it round to point downwind. With 0 it points straight up or down,
   * and a sprite that is not turned is painted about a quarter quicker.
   */
  readonly flexibility: number;
  readonly phase: number;
  /** The life at which it starts to unfold, and that at which it starts to wither, if it does. */
  born: number;
  readonly shed: number;
}

/** How long unfolding and withering each take, in units of `life`. */
const UNFOLDING = 18;
/** Radians of flutter, for a shoot of flexibility 1. */
const FLUTTER = 0.26;
/** The heading of leaves in a gale, in radians: a little above horizontal. */
const DOWNWIND = 1.45;
/** Radians from downwind. Leaves beyond this face the wind and only ruffle, which keeps the windward edge round. */
const HEAD_ON = 2.7;
/** The share of its swing that such a shoot keeps. */
const RUFFLE = 0.16;
/** The share by which a wind of 1 stretches a shoot of flexibility 1. */
const STREAMING = 0.1;

/** The share of its size that a shoot has. */
export const openness = ({ born, shed }: Shoot, life: number): number =>
  smoothstep(born, born + UNFOLDING, life) * (1 - smoothstep(shed, shed + UNFOLDING, life));

export function drawShoot(painter: Painter, shoot: Shoot, posture: Posture): void {
  const { growth, breeze } = posture;
  const open = openness(shoot, growth.life);
  if (open === 0) return;
  const { sprite, anchor, flexibility, phase } = shoot;
  const size = shoot.size * open * growth.leafSize;
  anchor.pose(posture);
  if (flexibility === 0) {
    painter.image(sprite, anchor.x, anchor.y, 0, size, Math.abs(size) * Math.sign(Math.cos(shoot.heading)));
    return;
  }
  const push = breeze.push(anchor.lag);
  // The response saturates: a light wind turns leaves a lot, and a gale's gusts only a little more.
  const yielding = (2 * Math.abs(push)) / (1 + Math.abs(push));
  const turn = turnBetween(shoot.heading, Math.sign(push) * DOWNWIND);
  const strain = Math.abs(turn) > HEAD_ON ? turn * RUFFLE : turn;
  const swing = strain * yielding + FLUTTER * breeze.flutter(phase);
  const heading = shoot.heading + swing * flexibility;
  painter.image(sprite, anchor.x, anchor.y, -heading, size, Math.abs(size) * (1 + STREAMING * flexibility * yielding));
}
