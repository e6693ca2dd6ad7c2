import { lerp, type Point, type Random } from '../../geometry/index.js';
import { eitherSide } from '../choice.js';
import { between, distance, headingOf, stepFrom, turnBetween } from '../heading.js';
import { cos, sin, TURN } from '../trig.js';
import type { Crown } from './crown.js';
import type { Habit } from './habit.js';
import { Joint, TWIG_WIDTH } from './joint.js';

/** A run of wood from where it leaves its parent, through the leader at each fork, to a twig's end. */
export type Bough = readonly Joint[];

export interface Skeleton {
  /** Parents come before their children. */
  readonly joints: readonly Joint[];
  /** The first starts at the root. */
  readonly boughs: readonly Bough[];
  /** The root, and the joints from there to the first fork. */
  readonly trunk: readonly Joint[];
  /** The first joint of each limb, which is the wood between two forks. */
  readonly limbs: readonly Joint[];
  readonly tips: readonly Joint[];
  /** Pixels, above the flare. */
  readonly trunkWidth: number;
}

const TWIGS_PER_MASS = 4;
/** Pixels between joints. */
const JOINT_SPACING = 26;
/** The trunk's joints: each one's share of the height to the fork, and how much it flares. */
export const TRUNK: readonly (readonly [share: number, flare: number])[] = [
  [0.07, 1.32],
  [0.18, 1.15],
  [0.34, 1.06],
  [0.5, 1],
  [0.67, 1],
  [0.84, 1],
  [1, 1.03],
];
/** A limb's width at each end, as a share of the width that its number of twigs gives. */
const TAPER = { butt: 1.2, tip: 0.9 };
export const ROOT_FLARE = 1.5;
/** Radians that a wind of 1 bends one pixel of wood that is one pixel wide. */
const SUPPLENESS = 0.0074;

/** Grows wood toward twig ends set in the crown's masses. Each limb forks once, and shares its twigs between the two. */
export function growSkeleton({ trunk: habit }: Habit, crown: Crown, random: Random): Skeleton {
  const root = new Joint(undefined, { x: 0, y: 0 });
  const joints = [root];
  const stem = [root];
  const boughs = [stem];
  const tips: Joint[] = [];
  const twigs = twigEnds(crown, random);
  const trunkWidth = random.real(...habit.width);
  // A limb's cross-section is the sum of those of the twigs that it carries.
  const widthFor = (count: number) => trunkWidth * Math.sqrt(count / twigs.length);

  const extend = (bough: Joint[], to: Point, width: number): Joint => {
    const joint = extended(bough, to, width);
    joints.push(joint);
    return joint;
  };

  const fork = (bough: Joint[], at: Joint, ends: readonly Point[]): void => {
    const [leader, side] = divide(at, ends, random);
    const branch = [at];
    boughs.push(branch);
    growLimb(bough, at, leader, 0.65);
    growLimb(branch, at, side, 0.4);
  };

  /** `alignment` is how closely it sets out along its parent's line. */
  const growLimb = (bough: Joint[], from: Joint, ends: readonly Point[], alignment: number): void => {
    const isTwig = ends.length === 1;
    const middle = centroid(ends);
    const nearest = Math.min(...ends.map((end) => distance(from.rest, end)));
    const whole = distance(from.rest, middle);
    const length = isTwig ? whole : Math.max(12, Math.min(whole * random.real(0.3, 0.48), nearest * 0.62));
    const heading = headingOf(from.rest, middle);
    // Aiming a little low leaves the next limbs to rise toward the light.
    const end = stepFrom(from.rest, heading + (isTwig ? 0 : 0.14 * sin(heading)), length);
    const steer = stepFrom(from.rest, heading + alignment * turnBetween(heading, from.restHeading), length * 0.4);
    const bias = random.real(-1, 1);
    const wander = lerp(Math.sign(bias), bias, 0.4) * habit.gnarl * length;
    const width = widthFor(ends.length);
    const butt = Math.min(from.restWidth, width * TAPER.butt);
    const pieces = Math.max(2, Math.round(length / JOINT_SPACING));
    let joint = from;
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      const onCurve = between(between(from.rest, steer, share), between(steer, end, share), share);
      const to = stepFrom(onCurve, heading + Math.PI / 2, wander * sin(share * Math.PI * (pieces > 2 ? 2 : 1)) * 0.7);
      joint = extend(bough, to, isTwig ? lerp(widthFor(1), TWIG_WIDTH, share) : lerp(butt, width * TAPER.tip, share));
      if (piece === 1) limbs.push(joint);
    }
    if (isTwig) tips.push(joint);
    else fork(bough, joint, ends);
  };

  root.restWidth = trunkWidth * ROOT_FLARE;
  const height = random.real(...habit.height);
  const sway = random.real(...habit.sway) * eitherSide(random);
  const waves = random.real(0.6, 1.05) + habit.twist * 0.3;
  const lean = random.real(-0.1, 0.1) * height;
  const trunk = TRUNK.map(([share, flare]) => {
    const x = sway * sin(share * waves * TURN) * Math.min(1, share * 2.5) * 0.6 + lean * share;
    return extend(stem, { x, y: -height * share }, trunkWidth * flare);
  });
  const limbs = trunk.slice(0, 1);
  fork(stem, stem.at(-1) ?? root, twigs);
  schedule(joints);
  return { joints, boughs, trunk: [root, ...trunk], limbs, tips, trunkWidth };
}

/** Adds a joint to the end of a bough, and returns it. */
export function extended(bough: Joint[], to: Point, width: number): Joint {
  const joint = new Joint(bough.at(-1), to);
  joint.restWidth = width;
  joint.flex = (SUPPLENESS * joint.length) / Math.sqrt(Math.max(width, 4));
  bough.push(joint);
  return joint;
}

function twigEnds({ masses, flatness }: Crown, random: Random): Point[] {
  return masses.flatMap(({ x, y, radius, far }) => {
    const first = random.real(0, TURN);
    const count = far ? TWIGS_PER_MASS / 2 : TWIGS_PER_MASS;
    return Array.from({ length: count }, (_, twig) => {
      const angle = first + (TURN * twig) / count;
      return { x: x + cos(angle) * radius * 0.5, y: y + sin(angle) * radius * 0.5 * flatness };
    });
  });
}

/** Splits twig ends where they leave a wide gap, as seen from a fork. The larger share comes first. */
function divide(at: Joint, ends: readonly Point[], random: Random): [Point[], Point[]] {
  const ahead = headingOf(at.rest, centroid(ends));
  const fan = ends
    .map((end) => ({ end, bearing: turnBetween(ahead, headingOf(at.rest, end)) }))
    .sort((a, b) => a.bearing - b.bearing);
  const preferredSplit = random.real(0.3, 0.42);
  let cut = 1;
  let top = -Infinity;
  for (let index = 1; index < fan.length; index++) {
    const gap = (fan[index]?.bearing ?? 0) - (fan[index - 1]?.bearing ?? 0);
    const score = gap - 1.2 * Math.abs(Math.min(index, fan.length - index) / fan.length - preferredSplit);
    if (score > top) [top, cut] = [score, index];
  }
  const sorted = fan.map(({ end }) => end);
  const [left, right] = [sorted.slice(0, cut), sorted.slice(cut)];
  return left.length >= right.length ? [left, right] : [right, left];
}

/** Sets each joint's `reached` so that short limbs grow slowly, and all the twigs finish together. */
export function schedule(joints: readonly Joint[]): void {
  const beyond = new Map<Joint | undefined, number>();
  for (const joint of joints.toReversed()) {
    beyond.set(joint.parent, Math.max(beyond.get(joint.parent) ?? 0, joint.length + (beyond.get(joint) ?? 0)));
  }
  for (const joint of joints) {
    const left = beyond.get(joint) ?? 0;
    if (joint.parent) joint.reached = lerp(1, joint.parent.reached, left / (left + joint.length));
  }
}

const centroid = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});
