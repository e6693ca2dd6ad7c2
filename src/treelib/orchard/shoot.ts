import { type Point, type Random, smoothstep } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import { eitherSide } from '../choice.js';
import { turnBetween } from '../heading.js';
import type { LeafSprite } from '../leaves/leaf-art.js';
import type { Placement } from '../seasons/fall.js';
import { TURN } from '../trig.js';
import { Anchor } from './anchor.js';
import type { Joint } from './joint.js';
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
  /** Radians at which snow lies on it, if its form says. */
  slope?: number;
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

/** Where a shoot's sprite goes, if it shows. */
export function placeShoot(shoot: Shoot, posture: Posture): Placement | undefined {
  const { growth, breeze } = posture;
  const open = openness(shoot, growth.life);
  if (open === 0) return undefined;
  const { anchor, flexibility } = shoot;
  const size = shoot.size * open * growth.leafSize;
  anchor.pose(posture);
  const { x, y } = anchor;
  if (flexibility === 0) {
    return { x, y, angle: 0, scaleX: size, scaleY: Math.abs(size) * Math.sign(Math.cos(shoot.heading)) };
  }
  const push = breeze.push(anchor.lag);
  const scaleY = Math.abs(size) * (1 + STREAMING * flexibility * yieldingTo(push));
  return { x, y, angle: -headingIn(breeze, shoot, push), scaleX: size, scaleY };
}

/** The response saturates: a light wind turns leaves a lot, and a gale's gusts only a little more. */
const yieldingTo = (push: number): number => (2 * Math.abs(push)) / (1 + Math.abs(push));

/** The way that a shoot points in the wind. */
export function headingIn(breeze: Breeze, shoot: Shoot, push = breeze.push(shoot.anchor.lag)): number {
  const turn = turnBetween(shoot.heading, Math.sign(push) * DOWNWIND);
  const strain = Math.abs(turn) > HEAD_ON ? turn * RUFFLE : turn;
  const swing = strain * yieldingTo(push) + FLUTTER * breeze.flutter(shoot.phase);
  return shoot.heading + swing * shoot.flexibility;
}

/** A shoot that stays on the tree, and is as likely as not a mirror image. Its `born` is still to be set. */
export function newShoot(
  {
    sprite,
    joint,
    at,
    heading,
    size,
    flexibility,
  }: Pick<Shoot, 'sprite' | 'heading' | 'size' | 'flexibility'> & { joint: Joint; at: Point },
  random: Random,
): Shoot {
  const phase = random.real(0, TURN);
  const anchor = new Anchor(joint, at, phase);
  return { sprite, anchor, heading, size: size * eitherSide(random), flexibility, phase, born: 0, shed: Infinity };
}
