import { type Anatomy, onBothSides } from '../acting/index.js';
import type { Traits } from './traits.js';

/** A person's measures, in pixels at a scale of 1. Widths are halves, as seen in three-quarter view. */
export interface Physique {
  /** Half the head's width, and its chin's distance below its middle, in those. */
  readonly head: number;
  readonly chin: number;
  readonly neck: number;
  /** From the hips to the base of the neck. */
  readonly torso: number;
  readonly chest: number;
  readonly waist: number;
  readonly hip: number;
  /** How far the middle stands forward. */
  readonly belly: number;
  /** Radii at the shoulder and the wrist, and at the hip and the ankle. */
  readonly arm: readonly [number, number];
  readonly leg: readonly [number, number];
  /** The palm's radius. */
  readonly hand: number;
  readonly shoe: number;
  /** The ankle's height. */
  readonly ankle: number;
  readonly anatomy: Anatomy;
}

const BY_AGE = {
  child: {
    head: 31.5,
    chin: 1.03,
    neck: 0.5,
    torso: 55,
    leg: 66,
    arm: 66,
    girth: 0.72,
    hand: 6,
    shoe: 23,
    tempo: 1,
    stoop: 0,
  },
  adult: {
    head: 29,
    chin: 1.17,
    neck: 2,
    torso: 92,
    leg: 122,
    arm: 97,
    girth: 1,
    hand: 7.6,
    shoe: 33,
    tempo: 1,
    stoop: 0,
  },
  elder: {
    head: 29.5,
    chin: 1.12,
    neck: 0.5,
    torso: 88,
    leg: 109,
    arm: 91,
    girth: 1.03,
    hand: 7.5,
    shoe: 32,
    tempo: 0.86,
    stoop: 0.05,
  },
};

const BY_BUILD = {
  slim: { chest: 22.5, waist: 20, hip: 22, belly: 0, limbs: 0.9 },
  average: { chest: 25, waist: 23.5, hip: 25, belly: 0.5, limbs: 1 },
  sturdy: { chest: 31, waist: 28.5, hip: 27, belly: 1.5, limbs: 1.15 },
  round: { chest: 30.5, waist: 32.5, hip: 31.5, belly: 2.5, limbs: 1.2 },
};

/** How far below the head's middle the neck's joint is, less than the chin, in head radii. */
const NECK_JOINT = 0.3;

export function physiqueOf({ age, build, height, lashes, nose }: Traits): Physique {
  const { head, girth, hand, shoe, tempo, stoop, ...lengths } = BY_AGE[age];
  // A long nose goes with a long face.
  const chin = lengths.chin + (age === 'child' ? 0.03 : 0.06) * nose;
  const shape = BY_BUILD[build];
  const tall = 1 + 0.055 * height - (lashes && age !== 'child' ? 0.03 : 0);
  // A child's build shows less.
  const width = (own: number, average: number) => girth * (age === 'child' ? (own + average) / 2 : own);
  const curve = lashes && age !== 'child' ? 1 : 0;
  const chest = width(shape.chest, 25) - 1.2 * curve;
  const waist = width(shape.waist, 23.5) - 2.2 * curve;
  const hip = width(shape.hip, 25) + 1 * curve;
  const limbs = (age === 'child' ? 0.8 * Math.sqrt(shape.limbs) : shape.limbs) * (1 - 0.05 * curve);
  const [torso, legLength, armLength] = [lengths.torso * tall, lengths.leg * tall, lengths.arm * tall];
  const arm = [(age === 'child' ? 7.7 : 8.6) * limbs, 5.4 * Math.sqrt(limbs)] as const;
  const leg = [hip * 0.56, 6.6 * Math.sqrt(limbs)] as const;
  const ankle = shoe * 0.33;
  const socket = hip - leg[0];
  const face = { x: 0.1 * head, y: -(chin - NECK_JOINT) * head };
  const neck = { x: 1 + 15 * stoop, y: -torso - lengths.neck - NECK_JOINT * head };
  const hips = { x: 0, y: -ankle - legLength * 0.9965 };
  const shoulder = { x: Math.max(chest, hip) - arm[0] * 0.8, y: -torso + arm[0] + 0.105 * torso };
  const across = (side: string, x: number) => (side === 'left' ? x : -x);
  const anatomy: Anatomy = {
    isCutOut: false,
    hips,
    neck,
    face,
    headRadius: head,
    arms: onBothSides((side) => ({
      root: { x: across(side, shoulder.x), y: shoulder.y },
      upper: armLength * 0.48,
      lower: armLength * 0.52,
      rest: { x: across(side, shoulder.x), y: hips.y + shoulder.y + armLength },
    })),
    legs: onBothSides((side) => ({
      root: { x: across(side, socket), y: 0 },
      upper: legLength / 2,
      lower: legLength / 2,
      rest: { x: across(side, socket + 0.022 * legLength), y: -ankle },
    })),
    legLength,
    toe: { x: shoe * 0.56, y: ankle },
    height: -(hips.y + neck.y + face.y) + head * 1.2,
    halfWidth: Math.max(head * 1.12, waist + shape.belly),
    tempo,
    stoop,
  };
  return {
    head,
    chin,
    neck: head * (age === 'child' ? 0.23 : (lashes ? 0.27 : 0.31) * limbs ** 0.8),
    torso,
    chest,
    waist,
    hip,
    belly: shape.belly * girth,
    arm,
    leg,
    hand,
    shoe,
    ankle,
    anatomy,
  };
}
