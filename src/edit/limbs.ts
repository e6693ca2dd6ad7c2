import { middleJoint } from '../acting/index.js';
import type { Point } from '../geometry/index.js';
import type { Joint, Member, ThingState } from '../scene/index.js';

/** A limb that is bent by less than this, in radians, is straight, and bends the way that its kind does. */
const STRAIGHT = 0.12;
/** A hand is often drawn as one with its forearm, of whose length it then takes this share. */
const END_SHARE = 0.4;

/** An arm or a leg of two bones, and the hand or foot at its end. */
export interface Limb {
  readonly upper: Joint;
  readonly lower: Joint;
  readonly end: Joint;
}

/** The limb that ends in a part, if that is a hand or a foot with an elbow or a knee above it. */
export function limbEndingIn({ thing: { joints } }: Member, end: Joint): Limb | undefined {
  const lower = joints?.get(end.parent ?? '');
  const upper = joints?.get(lower?.parent ?? '');
  const isLimb = /hand|foot/i.test(end.name) && /arm|leg|thigh/i.test(upper?.name ?? '');
  return isLimb && lower && upper ? { upper, lower, end } : undefined;
}

/** The limb whose hand or foot is pressed: on that part, on one that hangs from it, or on the limb's far end. */
export function limbPressed({ member, parts }: ThingState, pressed: Joint, point: Point): Limb | undefined {
  const limbs = (member.thing.joints?.values() ?? []).flatMap((joint) => limbEndingIn(member, joint) ?? []);
  return limbs.find(({ upper, lower, end }) => {
    if (pressed === end || pressed.parent === end.name) return true;
    const [middle, tip] = [parts[lower.index]?.pose, parts[end.index]?.pose];
    const isOnLimb = pressed === upper || pressed === lower;
    return isOnLimb && middle && tip && distance(point, tip) < END_SHARE * distance(middle, tip);
  });
}

const bearing = (from: Point, to: Point) => Math.atan2(from.y - to.y, to.x - from.x);
const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const shortest = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** What to add to the angles of a limb's two bones, for its end to be on a point of the world or as near as it can get. */
export function turnsToReach(
  { pose, parts }: ThingState,
  { upper, lower, end }: Limb,
  target: Point,
): [number, number] {
  const poseOf = (joint: Joint) => parts[joint.index]?.pose ?? pose;
  const [root, middle, tip] = [poseOf(upper), poseOf(lower), poseOf(end)];
  const bones = { upper: distance(root, middle), lower: distance(middle, tip) };
  const bent = shortest(bearing(middle, tip) - bearing(root, middle));
  // An elbow goes behind the figure, and a knee in front.
  const natural = /foot/i.test(end.name) === pose.mirror ? 1 : -1;
  const joint = middleJoint(bones, root, target, Math.abs(bent) < STRAIGHT ? natural : Math.sign(bent), 0);
  const swing = shortest(bearing(root, joint) - bearing(root, middle));
  const bend = shortest(bearing(joint, target) - bearing(root, joint)) - bent;
  // Under a mirrored parent, a larger angle is a clockwise turn.
  const isOwnMirror = upper.motion.mirror.declared;
  return [root.mirror === isOwnMirror ? swing : -swing, root.mirror ? -bend : bend];
}
