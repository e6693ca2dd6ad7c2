import { lerp, smoothstep } from '../geometry/index.js';
import type { Action } from './layer.js';
import { type ArmPoses, addTo, type Carriage, poseArms } from './posture.js';

interface Expression {
  readonly carriage: Partial<Carriage>;
  readonly arms?: ArmPoses;
  /** The share of it that is left once the first seconds have passed. The arms then come down. */
  readonly lasting?: number;
}

const EXPRESSIONS = {
  calm: { carriage: { smile: 0.62, lids: 0.1, brow: 0.1 } },
  glad: {
    carriage: {
      smile: 1,
      jaw: 0.58,
      brow: 0.45,
      slant: 0.15,
      squint: 0.2,
      lean: -0.03,
      nod: -0.06,
      tilt: -0.04,
      shrug: 0.15,
    },
    lasting: 0.85,
  },
  sad: {
    carriage: {
      smile: -0.85,
      slant: 1,
      brow: -0.1,
      lids: 0.3,
      gazeY: 0.45,
      lean: 0.1,
      nod: 0.26,
      shrug: -0.45,
      sink: 0.012,
    },
    arms: { far: { angle: 0.1, extension: 0.995 }, near: { angle: 0.06, extension: 0.995 } },
  },
  cross: {
    carriage: { smile: -0.6, slant: -0.8, brow: -0.3, lids: 0.13, squint: 0.04, lean: 0.05, nod: 0.1, shrug: 0.3 },
    arms: {
      far: { angle: 0.16, extension: 0.66, bend: -1, wrist: -0.2, grip: 1 },
      near: { angle: -0.02, extension: 0.66, bend: 1, wrist: 0.2, grip: 1 },
    },
  },
  amazed: {
    carriage: { smile: 0, jaw: 1, brow: 1.1, slant: 0.25, lids: -0.22, lean: -0.07, nod: -0.08, shrug: 0.5 },
    arms: {
      far: { angle: 1.25, extension: 0.46, wrist: 0.25, grip: 0 },
      near: { angle: 0.95, extension: 0.44, bend: 0.8, wrist: 0.3, grip: 0 },
    },
    lasting: 0.6,
  },
  worried: {
    carriage: { smile: -0.45, jaw: 0.16, slant: 1, brow: 0.5, lids: -0.08, lean: 0.02, nod: 0.06, shrug: 0.65 },
    arms: {
      far: { angle: 0.12, extension: 0.42, bend: -0.25, grip: 0.9, front: 1 },
      near: { angle: 0.78, extension: 0.5, bend: 0.9, grip: 0.9 },
    },
  },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

export const MOODS = Object.keys(EXPRESSIONS) as Mood[];

/** A mood that is felt from the frame `since`. */
export function feeling(mood: Mood, since: number): Action {
  const { carriage, arms, lasting = 1 }: Expression = EXPRESSIONS[mood];
  return {
    rank: 'mood',
    apply(posture, weight, instant) {
      const faded = lasting < 1 ? smoothstep(1.8, 3.2, (instant.frame - since) / instant.fps) : 0;
      addTo(posture, carriage, weight * lerp(1, lasting, faded));
      if (arms) poseArms(posture, instant, arms, weight * (1 - faded));
    },
  };
}
