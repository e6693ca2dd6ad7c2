import { clamp, lerp, type Point, smoothstep } from '../geometry/index.js';
import { type Anatomy, hasKnees, SIDES, type Side } from './anatomy.js';
import { type Action, hump } from './layer.js';
import { type ArmPose, type FootPose, poseArms } from './posture.js';
import { NARROWING } from './skeleton.js';

// A walk of n steps has a phase from 0 to n + 1, since one more step brings the feet together. Step i lands i steps
// along the way, and the body passes over that foot at phase i + 0.5.

interface Gait {
  /** A step's length in leg lengths, and its time in seconds for a leg of `STANDARD_LEG`. */
  readonly length: number;
  readonly seconds: number;
  /** The foot of step i is down from phase i + `lands` to i + `leaves`. */
  readonly lands: number;
  readonly leaves: number;
  /** How high a foot swings, in leg lengths. */
  readonly lift: number;
  readonly lean: number;
  /** How far the hips are down, in leg lengths, at a share of a step of the usual length. */
  sink(share: number): number;
  /** An arm that is swung all the way back at -1, and forward at 1. */
  arm(swing: number): Partial<ArmPose>;
}

export const GAITS = {
  walk: {
    length: 0.7,
    seconds: 0.44,
    lands: 0,
    leaves: 1.16,
    lift: 0.085,
    lean: 0.045,
    sink: (share) => 0.064 * Math.cos(Math.PI * (share - 0.04)) ** 4,
    arm: (swing) => ({
      angle: 0.04 + 0.62 * swing,
      extension: 0.965 - 0.1 * Math.max(0, swing) ** 2,
      wrist: 0.12 * swing,
      grip: 0.5,
    }),
  },
  run: {
    length: 1.25,
    seconds: 0.29,
    lands: 0.3,
    leaves: 0.76,
    lift: 0.42,
    lean: 0.32,
    sink: (share) => 0.035 - 0.075 * Math.cos(2 * Math.PI * (share - 0.02)),
    arm: (swing) => ({ angle: 0.25 + 1.05 * swing, extension: 0.7 - 0.04 * swing, grip: 1 }),
  },
} satisfies Record<string, Gait>;

export type GaitName = keyof typeof GAITS;

/** Pixels. A shorter leg takes quicker steps, as a pendulum does. */
const STANDARD_LEG = 120;

const stepLengthOf = (anatomy: Anatomy, gait: GaitName) =>
  GAITS[gait].length * anatomy.legLength * (hasKnees(anatomy) ? 1 : 0.8);

/** How many steps a distance in the figure's own pixels takes, and how long, with the usual length and seconds of each. In a `hurry` above 1 they are longer. */
export function pace(anatomy: Anatomy, gait: GaitName, distance: number, hurry = 1) {
  const length = stepLengthOf(anatomy, gait);
  const steps = Math.max(1, Math.ceil(distance / (length * clamp(Math.sqrt(hurry), 0.55, 1.12))));
  const each = (GAITS[gait].seconds * clamp(Math.sqrt(anatomy.legLength / STANDARD_LEG), 0.7, 1.1)) / anatomy.tempo;
  return { steps, length, each, seconds: (steps + 1) * each * lerp(0.7, 1, Math.min(1, distance / length)) };
}

/** The share of the way that the body has gone at a phase. It speeds up over the first step, and slows over the last. */
export function shareAt(phase: number, steps: number): number {
  const at = clamp(phase, 0, steps + 1);
  return (at < 1 ? at ** 2 / 2 : at > steps ? steps - (steps + 1 - at) ** 2 / 2 : at - 0.5) / steps;
}

/** The inverse of `shareAt`. */
export function phaseAt(share: number, steps: number): number {
  const gone = clamp(share, 0, 1) * steps;
  return gone < 0.5 ? Math.sqrt(2 * gone) : gone > steps - 0.5 ? steps + 1 - Math.sqrt(2 * (steps - gone)) : gone + 0.5;
}

export interface Stride {
  readonly gait: GaitName;
  readonly steps: number;
  /** The foot that takes the first step. */
  readonly first: Side;
  /** The way, in the figure's own pixels but along its group's axes. */
  pointAt(share: number): Point;
  phaseAt(frame: number): number;
}

/** Legs, hips and arms on the move. A foot that is down stays on one point of the way. */
export function striding(anatomy: Anatomy, stride: Stride): Action {
  const { steps, first, pointAt } = stride;
  const gait: Gait = GAITS[stride.gait];
  const across = (pointAt(1).x - pointAt(0).x) / steps / stepLengthOf(anatomy, stride.gait);
  const vigour = clamp(Math.abs(across), 0.35, 1.15);
  const twist = anatomy.isCutOut ? 0 : clamp(Math.abs(across), 0, 1);
  return {
    rank: 'stance',
    apply(posture, _, instant) {
      const phase = clamp(stride.phaseAt(instant.frame), 0, steps + 1);
      const body = pointAt(shareAt(phase, steps));
      const forward = clamp(across * instant.facing, 0, 1);
      const swinging = smoothstep(0, 0.9, phase) * (1 - smoothstep(steps + 0.1, steps + 1, phase));
      for (const side of SIDES) {
        const { from, to, share, lift, pitch } = footAt(gait, phase, steps, side === first);
        const [left, landed] = [pointAt(from / steps), pointAt(to / steps)];
        const foot: FootPose = posture.feet[side];
        foot.x += ((lerp(left.x, landed.x, share) - body.x) * instant.facing) / anatomy.legLength;
        // On the way, footprints lie nearly in one line. Side by side, steps would be long and short by turns.
        const inLine = (step: number) => (step > 0 && step < steps ? twist : 0);
        const aside = (anatomy.legs[side]?.rest.x ?? 0) * (instant.far === 'left' ? 1 : -1);
        foot.x -= (aside * 1.2 * NARROWING * lerp(inLine(from), inLine(to), share)) / anatomy.legLength;
        foot.y += (lerp(left.y, landed.y, share) - body.y) / anatomy.legLength;
        foot.lift += lift * Math.max(vigour, 0.6) * (hasKnees(anatomy) ? 1 : Math.min(1, 0.16 / gait.lift));
        foot.pitch += pitch * forward;
        // Each arm goes against its own leg, a little behind it.
        const arm = gait.arm(Math.cos(Math.PI * (phase - 0.1)) * (side === first ? 1 : -1) * vigour);
        poseArms(posture, instant, { far: arm, near: arm }, swinging, [side]);
      }
      posture.sink += gait.sink(phase % 1) * vigour ** 2 * swinging + 0.022 * hump(steps + 0.35, steps + 1, phase);
      posture.lean += forward * (gait.lean * swinging - gait.lean * 0.5 * hump(steps + 0.2, steps + 1, phase));
      posture.twist += twist * swinging;
      posture.nod += 0.03 * swinging * Math.cos(2 * Math.PI * (phase - 0.25));
    },
  };
}

/** A foot at a phase: the steps along the way that it is between, and how far between. */
function footAt({ lands, leaves, lift }: Gait, phase: number, steps: number, isFirst: boolean) {
  const parity = isFirst ? 1 : 0;
  const landing = (step: number) => Math.min(step + lands, steps + 0.85);
  let step = 2 * Math.floor((phase - lands - parity) / 2) + parity + 2;
  if (step < 1) step += 2;
  const [from, to] = [clamp(step - 2, 0, steps), Math.min(step, steps)];
  // The heel comes down first, on all but the step that closes the walk.
  const toeUp = (of: number) => (of >= 1 && of <= steps ? 0.34 : 0);
  const settling = toeUp(step - 2) * (1 - smoothstep(0, 0.2, phase - landing(step - 2)));
  if (step > steps + 1) return { from, to: from, share: 0, lift: 0, pitch: settling };
  const leaving = step === 1 ? 0.18 : step - 2 + leaves;
  const time = clamp((phase - leaving) / (landing(step) - leaving), 0, 1);
  const heelUp = -0.62 * smoothstep(leaving - 0.16, leaving + 0.1, phase) * (step === 1 ? 0.5 : 1);
  return {
    from,
    to,
    share: smoothstep(0, 1, time),
    lift: lift * (to - from > 1 ? 1 : 0.6) * 6.75 * time * (1 - time) ** 2 * smoothstep(0, 0.2, time),
    pitch: settling + lerp(heelUp, toeUp(step), smoothstep(0.3, 0.95, time)),
  };
}
