import { clamp, lerp } from '../geometry/index.js';
import { type Anatomy, type Bearing, lengthOf, onBothSides, SIDES, type Side } from './anatomy.js';

/** Where a hand is, as seen from its shoulder. Mixing these moves it in an arc. */
export interface ArmPose {
  /** Radians from hanging straight down. Forward is positive. */
  angle: number;
  /** A share of the arm's length. */
  extension: number;
  /** 1 has the elbow behind or under the arm, and -1 on the other side. Between them it points at the viewer. */
  bend: number;
  /** Radians that the hand is turned from the forearm. */
  wrist: number;
  /** 0 is an open hand, and 1 a fist. */
  grip: number;
  /** 1 has the first finger out. */
  point: number;
  /** 1 has the thumb forward when the arm hangs, and -1 back. */
  thumb: number;
  /** From a half on, the far forearm passes in front of the body. */
  front: number;
}

/** Where a foot is, from its place at rest, in leg lengths. */
export interface FootPose {
  x: number;
  /** Across the ground, toward the viewer. */
  y: number;
  lift: number;
  /** Radians. Positive lifts the toe, and negative the heel. */
  pitch: number;
}

/** The trunk and the face, as numbers that can be mixed and added. All are 0 at rest. */
export interface Carriage {
  /** The hips go forward and down, and the whole figure leaves the ground, in leg lengths. */
  shift: number;
  sink: number;
  rise: number;
  /** Radians, forward. */
  lean: number;
  /** 1 has the shoulders as high as they go. */
  shrug: number;
  /** The way that the head faces: 1 is forward in three-quarter view, 0 at the viewer and -1 back. */
  turn: number;
  /** Radians that the face is lowered, and that the head is tipped forward in the picture's plane. */
  nod: number;
  tilt: number;
  /** Where the pupils are in the eyes, from -1 to 1. */
  gazeX: number;
  gazeY: number;
  /** From -1 to 1. */
  smile: number;
  /** How far the mouth is open when nothing is said, from 0 to 1. */
  jaw: number;
  /** Positive raises the brows. */
  brow: number;
  /** Positive raises their inner ends, and negative knits them. */
  slant: number;
  /** 1 shuts the upper lids, and a negative number opens them wide. */
  lids: number;
  /** 1 has the cheeks push the eyes shut. */
  squint: number;
}

export interface Posture extends Carriage {
  readonly arms: Record<Side, ArmPose>;
  readonly feet: Record<Side, FootPose>;
}

/** Poses for the far arm and the near one, since the two do not look alike in three-quarter view. */
export type ArmPoses = Readonly<Record<'far' | 'near', Readonly<Partial<ArmPose>>>>;

const HANGING: ArmPose = { angle: 0, extension: 0.975, bend: 1, wrist: 0, grip: 0.4, point: 0, thumb: 1, front: 0 };
const AT_REST: ArmPoses = { far: { angle: 0.17 }, near: { angle: -0.1 } };
/** A cut-out that was drawn with its arms out lowers them this far. */
const WIDEST_REST = 0.55;

export function restingPosture(anatomy: Anatomy, bearing: Bearing): Posture {
  // biome-ignore format: the fields in groups
  const posture: Posture = {
    shift: 0, sink: 0, rise: 0, lean: anatomy.stoop, shrug: 0, turn: bearing.profile, nod: 0, tilt: 0,
    gazeX: 0, gazeY: 0, smile: 0, jaw: 0, brow: 0, slant: 0, lids: 0, squint: 0,
    arms: onBothSides(() => ({ ...HANGING })),
    feet: onBothSides(() => ({ x: 0, y: 0, lift: 0, pitch: 0 })),
  };
  poseArms(posture, bearing, AT_REST, 1);
  for (const side of anatomy.isCutOut ? SIDES : []) {
    const arm = anatomy.arms[side];
    if (!arm) continue;
    const [x, y] = [arm.rest.x - anatomy.hips.x - arm.root.x, arm.rest.y - anatomy.hips.y - arm.root.y];
    const angle = clamp(Math.atan2(x, y), -WIDEST_REST, WIDEST_REST);
    mixInto(posture.arms[side], { angle, extension: Math.min(0.99, Math.hypot(x, y) / lengthOf(arm)) }, 1);
  }
  return posture;
}

export function mixInto<Key extends string>(
  own: Record<Key, number>,
  wanted: Readonly<Partial<Record<NoInfer<Key>, number>>>,
  weight: number,
): void {
  for (const key of Object.keys(wanted) as Key[]) own[key] = lerp(own[key], wanted[key] ?? 0, weight);
}

export function addTo(own: Carriage, more: Readonly<Partial<Carriage>>, weight: number): void {
  for (const key of Object.keys(more) as (keyof Carriage)[]) own[key] += (more[key] ?? 0) * weight;
}

/** The fields of an arm that change their sign in a mirror. */
const SIGNED = new Set(['angle', 'bend', 'wrist', 'thumb']);

/** Moves arms toward poses. In a turn the far arm becomes the near one, so it goes half way to that one's mirror image. */
export function poseArms(
  posture: Posture,
  { far, profile }: Bearing,
  poses: ArmPoses,
  weight: number,
  sides: readonly Side[] = SIDES,
): void {
  for (const side of sides) {
    const [own, other] = side === far ? [poses.far, poses.near] : [poses.near, poses.far];
    const arm = posture.arms[side];
    for (const key of Object.keys(HANGING) as (keyof ArmPose)[]) {
      const mirrored = (other[key] ?? HANGING[key]) * (SIGNED.has(key) ? -1 : 1);
      arm[key] = lerp(arm[key], lerp(mirrored, own[key] ?? HANGING[key], (1 + profile) / 2), weight);
    }
  }
}
