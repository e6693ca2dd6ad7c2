import type { Painter } from '../../drawing/index.js';
import { lerp, type Pose, smoothstep } from '../../geometry/index.js';

/** One picked fruit, as the adapters pass it between them. */
export interface FruitFlight {
  readonly frame: number;
  /** The frame at which it comes to rest. */
  readonly landing: number;
  /** In the world, as it hung. */
  readonly from: Pose;
  /** Draws it at the origin. */
  draw(painter: Painter): void;
}

/** Seconds: the first fruit of a harvest takes this long, and the last takes `SPREAD` more. */
const FLIGHT = 0.5;
const SPREAD = 0.8;
/** The height of the toss, as a share of the distance. */
const LOFT = 0.3;
/** Higher, a fruit lingers longer by its twig, so a crop comes down one by one. */
const EASE_IN_POWER = 2.6;
/** Radians that a fruit turns on its way to a basket, and on its way to the ground. */
const TUMBLE = 2 * Math.PI;
const TOPPLE = 2;

/** It goes on turning the way that it hung. */
const spinOf = ({ angle }: Pose): number => (angle < 0 ? -1 : 1);

export const landingFrame = (frame: number, index: number, count: number, fps: number): number =>
  frame + (FLIGHT + (SPREAD * index) / count) * fps;

export const longestFlight = (fps: number): number => (FLIGHT + SPREAD) * fps;

/** From 0 to 1. It has already left on the frame of the harvest. */
export const progressOf = ({ frame, landing }: FruitFlight, now: number): number =>
  (now - frame + 1) / (landing - frame + 1);

/** A toss that starts gently, turns over once and drops into place from above. */
export function inFlight({ from }: FruitFlight, to: Pose, progress: number): Pose {
  const time = progress ** EASE_IN_POWER;
  const loft = LOFT * Math.hypot(to.x - from.x, to.y - from.y) * 4 * time * (1 - time);
  return {
    x: lerp(from.x, to.x, time),
    y: lerp(from.y, to.y, time) - loft,
    angle: lerp(from.angle - spinOf(from) * TUMBLE, to.angle, smoothstep(0, 1, progress)),
    scale: lerp(from.scale, to.scale, progress),
    mirror: from.mirror,
  };
}

/** With no basket to go to, it tumbles to the ground and fades. */
export function falling({ from }: FruitFlight, ground: number, progress: number): Pose & { opacity: number } {
  const drop = Math.min(1, progress / 0.7) ** 2;
  const angle = from.angle + spinOf(from) * TOPPLE * Math.sqrt(drop);
  const { x, scale, mirror } = from;
  return { x, y: lerp(from.y, ground, drop), angle, scale, mirror, opacity: 1 - smoothstep(0.7, 1, progress) };
}
