import { clamp, lerp, type Point, type Pose, toOuter } from '../geometry/index.js';
import { type Anatomy, type Bearing, type Limb, lengthOf, onBothSides, SIDES, type Side } from './anatomy.js';
import type { ArmPose, Posture } from './posture.js';

/** The three joints of a limb, and the angle of its hand or foot. */
export interface LimbJoints {
  readonly root: Point;
  readonly middle: Point;
  readonly tip: Point;
  readonly tipAngle: number;
}

export interface Trunk {
  /** At the hips, turned by the lean. */
  readonly body: Pose;
  /** At the neck. */
  readonly head: Pose;
  readonly shoulders: Readonly<Record<Side, Point>>;
}

/** Every joint, in the figure's own coordinates. */
export interface Skeleton extends Trunk {
  readonly arms: Readonly<Record<Side, LimbJoints | undefined>>;
  readonly legs: Readonly<Record<Side, LimbJoints | undefined>>;
}

/** How much wider apart the shoulders and the hips look from the front than in three-quarter view. */
const FRONT_WIDTH = 1.3;
/** The share by which a full twist brings the legs, and the shoulders, together. */
export const NARROWING = 0.6;
/** The share of its length by which an arm can pull its shoulder along. */
export const STRETCH = 0.14;
/** A joint eases into straight over this share of its limb's length, where exact bones would snap. */
const SOFTNESS = 0.05;

const poseAt = ({ x, y }: Point, angle: number): Pose => ({ x, y, angle, scale: 1, mirror: false });

/** A figure that turns keeps its left on one side of the screen, so in its own coordinates the sides change places. */
const sideways = ({ far }: Bearing, x: number) => (far === 'left' ? x : -x);

const rootOf = ({ root }: Limb, bearing: Bearing): Point => ({
  x: sideways(bearing, root.x) * lerp(FRONT_WIDTH, 1, bearing.profile),
  y: root.y,
});

function socketOf(leg: Limb, { twist }: Posture, bearing: Bearing): Point {
  const { x, y } = rootOf(leg, bearing);
  return { x: x * (1 - NARROWING * twist), y };
}

/** Where an ankle is, as if the ground had no depth. */
function ankleOf({ toe, legLength }: Anatomy, leg: Limb, side: Side, posture: Posture, bearing: Bearing): Point {
  const { x, lift, pitch } = posture.feet[side];
  const heelUp = toOuter(poseAt(toe, Math.min(0, pitch)), { x: -toe.x, y: -toe.y });
  return {
    x: sideways(bearing, leg.rest.x) + x * legLength + heelUp.x * bearing.profile,
    y: leg.rest.y - (lift + posture.rise) * legLength + heelUp.y,
  };
}

export function trunkOf(anatomy: Anatomy, posture: Posture, bearing: Bearing): Trunk {
  const { hips, legLength, neck, isCutOut } = anatomy;
  const { profile } = bearing;
  const lean = posture.lean * profile;
  const x = hips.x + posture.shift * profile * legLength;
  let y = hips.y + (posture.sink - posture.rise) * legLength;
  // The hips come down as far as it takes for each foot to stay where it is.
  for (const side of SIDES) {
    const leg = anatomy.legs[side];
    if (!leg) continue;
    const [root, ankle] = [socketOf(leg, posture, bearing), ankleOf(anatomy, leg, side, posture, bearing)];
    const drop = Math.sqrt(Math.max(0, lengthOf(leg) ** 2 - (ankle.x - x - root.x) ** 2));
    y = Math.max(y, ankle.y + (isCutOut ? posture.feet[side].y * legLength : 0) - drop - root.y);
  }
  const body = poseAt({ x, y }, -lean);
  const shrug = posture.shrug * -neck.y * 0.075;
  const roll = lean * 0.35 + posture.tilt * profile + posture.nod * 0.5 * (isCutOut ? 1 : posture.turn);
  return {
    body,
    head: poseAt(toOuter(body, { x: neck.x * profile, y: neck.y + Math.max(0, shrug) * 0.3 }), -roll),
    shoulders: onBothSides((side) => {
      const arm = anatomy.arms[side];
      const root = arm ? rootOf(arm, bearing) : neck;
      return toOuter(body, { x: root.x * (1 - NARROWING * posture.twist), y: root.y - shrug });
    }),
  };
}

export function skeletonOf(anatomy: Anatomy, posture: Posture, bearing: Bearing): Skeleton {
  const { body, head, shoulders } = trunkOf(anatomy, posture, bearing);
  const arms = onBothSides((side) => {
    const arm = anatomy.arms[side];
    return arm && armOf(arm, shoulders[side], posture.arms[side], anatomy.isCutOut);
  });
  const legs = onBothSides((side) => {
    const leg = anatomy.legs[side];
    if (!leg) return undefined;
    const offset = socketOf(leg, posture, bearing);
    const ankle = ankleOf(anatomy, leg, side, posture, bearing);
    const depth = posture.feet[side].y * anatomy.legLength;
    const tip = { x: ankle.x, y: ankle.y + depth };
    const root = { x: body.x + offset.x, y: body.y + offset.y };
    const knee = middleJoint(leg, root, anatomy.isCutOut ? tip : ankle, -bearing.profile);
    const middle = anatomy.isCutOut ? knee : { x: knee.x, y: knee.y + depth / 2 };
    return { root, middle, tip, tipAngle: posture.feet[side].pitch * bearing.profile };
  });
  return { body, head, shoulders, arms, legs };
}

function armOf(arm: Limb, shoulder: Point, { angle, extension, bend, wrist }: ArmPose, isCutOut: boolean): LimbJoints {
  const along = (share: number) => toOuter(poseAt(shoulder, angle), { x: 0, y: share * lengthOf(arm) });
  // A cut-out's bones cannot be foreshortened, so its elbow changes sides by way of a straight arm.
  const reach =
    arm.lower === 0 ? Math.max(1 - STRETCH, extension) : isCutOut ? lerp(1, extension, Math.abs(bend)) : extension;
  const tip = along(Math.min(reach, 1 + STRETCH));
  const root = along(clamp(reach - 1, 0, STRETCH));
  const middle = middleJoint(arm, root, tip, isCutOut ? Math.sign(bend) : bend);
  const from = arm.lower === 0 ? root : middle;
  return { root, middle, tip, tipAngle: Math.atan2(tip.x - from.x, tip.y - from.y) + wrist };
}

/** Two-bone inverse kinematics: where the elbow or knee is. With a `bend` of 1 it is behind a limb that hangs down. */
export function middleJoint(
  { upper, lower }: Pick<Limb, 'upper' | 'lower'>,
  root: Point,
  tip: Point,
  bend: number,
  softness = SOFTNESS,
): Point {
  if (lower === 0) return tip;
  const [x, y] = [tip.x - root.x, tip.y - root.y];
  const distance = Math.max(1e-6, Math.hypot(x, y));
  const along = clamp((distance + (upper ** 2 - lower ** 2) / distance) / 2, -upper, Math.max(upper, distance / 2));
  const height = Math.sqrt(Math.max(0, upper ** 2 - along ** 2));
  const out = (bend * height ** 2) / (Math.hypot(height, softness * (upper + lower)) || 1);
  return { x: root.x + (x * along - y * out) / distance, y: root.y + (y * along + x * out) / distance };
}

/**
 * The angle and extension that put a hand on a point. An arm gets overhead by way of the front. A cut-out's shoulders are
 * wide apart, so its arm goes across its body to its own face.
 */
export function armToward(
  arm: Limb,
  shoulder: Point,
  { x, y }: Point,
  isCutOut: boolean,
): Pick<ArmPose, 'angle' | 'extension'> {
  const angle = Math.atan2(x - shoulder.x, y - shoulder.y);
  return {
    angle: angle < (isCutOut ? -2.9 : -2.4) ? angle + 2 * Math.PI : angle,
    extension: Math.min(1 + STRETCH, Math.hypot(x - shoulder.x, y - shoulder.y) / lengthOf(arm)),
  };
}
