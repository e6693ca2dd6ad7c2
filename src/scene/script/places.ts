import type { Point } from '../../geometry/index.js';
import type { Member } from '../things/thing.js';
import type { Plan } from './plan.js';

// Where to stand.

/** In an actor's own heights: how far up the picture the ground may go, and how near in depth two people get in each other's way. */
const GROUND_DEPTH = 0.3;
const SAME_DEPTH = 0.14;
/** Pixels at a scale of 1. A child judges the ground as an adult does. */
const STANDARD_HEIGHT = 300;

const heightOf = ({ player, scale }: Plan) => Math.max(player.anatomy.height, STANDARD_HEIGHT) * scale;

/** The way from where the plan has got to, to a place across the stage. */
export const wayTo = ({ position, facing }: Plan, x: number): 1 | -1 =>
  Math.abs(x - position.x) < 1 ? facing : x < position.x ? -1 : 1;

/** The `y` to stand at for something whose lowest point is at `bottom`. What is much higher than the feet is not on the ground. */
export function groundFor(plan: Plan, bottom: number): number {
  const { y } = plan.position;
  const behind = (y - bottom) / heightOf(plan);
  return plan.isPinned || behind > GROUND_DEPTH || Math.abs(behind) < 0.05
    ? y
    : bottom + (behind > 0 ? 0.03 * heightOf(plan) : 0);
}

/** Whether nobody but a `partner` stands at a place, and it is on the stage if `near`, which it is to be close to, is. */
export function isVacant(plan: Plan, { x, y }: Point, near: Point, partner?: Member): boolean {
  const { player, cue, scale } = plan;
  const { width } = cue.troupe.set.settings;
  const half = player.anatomy.halfWidth * scale;
  if (near.x > 0 && near.x < width && (x < half || x > width - half)) return false;
  return cue.troupe
    .othersThan(player, cue.start)
    .every(
      (other) =>
        other.member === partner ||
        Math.abs(other.x - x) > 1.15 * (half + other.halfWidth) ||
        Math.abs(other.y - y) > SAME_DEPTH * heightOf(plan),
    );
}

/** How far apart two actors stand to talk. */
export function talkingDistance({ player, scale }: Plan, other: Member, otherScale: number): number {
  const both = player.anatomy.halfWidth * scale + (other.thing.acting?.anatomy.halfWidth ?? 0) * otherScale;
  return both + (0.3 * (player.anatomy.height * scale + (other.thing.acting?.anatomy.height ?? 0) * otherScale)) / 2;
}

/** A free place beside a thing, as it is at a frame, on the near side if there is room. */
export function placeBeside(plan: Plan, member: Member, frame: number): Point {
  const { player, cue, scale } = plan;
  const { set } = cue.troupe;
  const pose = set.poseOf(member, frame);
  const box = set.boundsOf(member, frame);
  const half = player.anatomy.halfWidth * scale;
  const { acting, footprint } = member.thing;
  const stands = acting !== undefined || footprint !== undefined;
  const middle = { x: stands ? pose.x : (box.left + box.right) / 2, y: stands ? pose.y : box.bottom };
  const gap = acting
    ? talkingDistance(plan, member, pose.scale)
    : (footprint === undefined ? (box.right - box.left) / 2 : footprint * pose.scale) + 1.6 * half;
  const y = acting ? pose.y : groundFor(plan, middle.y);
  const way = wayTo(plan, middle.x);
  const places = [0, 1, 2, 3].flatMap((further) =>
    [way, -way].map((side) => ({ x: middle.x - side * (gap + further * 2.5 * half), y })),
  );
  return places.find((place) => isVacant(plan, place, middle)) ?? (places[0] as Point);
}
