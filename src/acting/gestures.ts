import { clamp, type Point, toOuter } from '../geometry/index.js';
import { hasKnees, lengthOf, SIDES, type Side } from './anatomy.js';
import { blink } from './idle.js';
import { hump, type Instant, type Layer, wave } from './layer.js';
import { type ArmPose, type ArmPoses, addTo, type Carriage, mixInto, type Posture, poseArms } from './posture.js';
import { moveHand } from './reaching.js';
import { trunkOf } from './skeleton.js';

/** One frame of a gesture. `turns` counts its loops, and `hand` is the one to use if it takes only one. */
interface Beat {
  readonly posture: Posture;
  readonly weight: number;
  readonly instant: Instant;
  readonly turns: number;
  readonly hand: Side;
}

/** A stock clip that is fitted to whoever plays it. */
export interface Gesture {
  /** Of one loop. */
  readonly seconds: number;
  readonly hands: 0 | 1 | 2;
  /** It cannot be done on the move. */
  readonly needsFeet?: true;
  /** Seconds that it takes to come in, and to go out. */
  readonly blend?: number;
  /** Where its arms rest, unless they have something else to do. */
  readonly arms?: ArmPoses;
  body?(beat: Beat): void;
  /** Applied after the eyes have found what they look at. */
  face?(beat: Beat): void;
}

const JOY = { smile: 1, jaw: 0.6, brow: 0.5, slant: 0.1, squint: 0.25 };

/** The same pose for both arms, as each other's mirror image. */
const spread = (far: Partial<ArmPose> & Pick<ArmPose, 'angle'>) => ({
  far,
  near: { ...far, angle: -far.angle, bend: -(far.bend ?? 1), wrist: -(far.wrist ?? 0), thumb: -(far.thumb ?? 1) },
});

const express = (face: Partial<Carriage>) => (beat: Beat) => mixInto<keyof Carriage>(beat.posture, face, beat.weight);

/** A point before the body, in arm lengths forward of its middle and below its shoulders. */
function before({ posture, instant }: Beat, forward: number, down: number): Point {
  const { anatomy, profile } = instant;
  const { left, right } = trunkOf(anatomy, posture, instant).shoulders;
  const arm = anatomy.arms.left ?? anatomy.arms.right;
  const length = arm ? lengthOf(arm) : 0;
  return { x: (left.x + right.x) / 2 + forward * length * profile, y: (left.y + right.y) / 2 + down * length };
}

export const GESTURES = {
  wave: {
    seconds: 1.7,
    hands: 1,
    body({ posture, weight, instant, turns, hand }) {
      const arm = { angle: 2.12 + 0.17 * wave(turns * 4), extension: 0.84 - 0.07 * wave(turns * 4), grip: 0 };
      poseArms(posture, instant, spread({ ...arm, wrist: 0.35 * wave(turns * 4 - 0.15) }), weight, [hand]);
      addTo(posture, { lean: hand === instant.far ? -0.035 : 0.035, tilt: -0.06, shrug: 0.2 }, weight);
    },
    face: express({ smile: 0.9, brow: 0.4 }),
  },
  cheer: {
    seconds: 1.5,
    hands: 2,
    body({ posture, weight, instant, turns }) {
      const hop = ((turns * 2) % 1) - 0.55;
      const up = Math.max(0, 1 - (hop / 0.27) ** 2);
      addTo(posture, { rise: 0.24 * up * (posture.sink > 0.4 ? 0 : 1), lean: -0.05, shrug: 0.4 + 0.4 * up }, weight);
      posture.sink += weight * 0.09 * hump(0, 0.46, (turns * 2 + 0.18) % 1);
      for (const side of SIDES) posture.feet[side].pitch -= 0.45 * up * weight;
      poseArms(posture, instant, spread({ angle: 2.25 + 0.15 * up, extension: 0.84 + 0.15 * up, grip: 1 }), weight);
    },
    face: express({ ...JOY, jaw: 0.95, squint: 0.9, lids: 0.4, nod: -0.2 }),
  },
  nod: {
    seconds: 1,
    hands: 0,
    blend: 0.12,
    face: ({ posture, weight, turns }) =>
      addTo(posture, { nod: 0.42, smile: 0.3, gazeY: -0.6 }, weight * hump(0, 1, (turns * 2) % 1)),
  },
  shake: {
    seconds: 1.2,
    hands: 0,
    face({ posture, weight, instant, turns }) {
      mixInto<keyof Carriage>(
        posture,
        { turn: 0.25 * instant.profile + 0.8 * wave(turns * 3), lids: 0.45, smile: -0.3, jaw: 0 },
        weight,
      );
      if (instant.anatomy.isCutOut) posture.tilt += 0.1 * wave(turns * 3) * weight;
    },
  },
  shrug: {
    seconds: 1.4,
    hands: 2,
    body({ posture, weight, instant }) {
      poseArms(posture, instant, spread({ angle: 0.98, extension: 0.58, wrist: -0.75, grip: 0 }), weight);
      addTo(posture, { shrug: 1.1, tilt: -0.15, lean: -0.02 }, weight);
    },
    face: express({ smile: -0.3, jaw: 0, brow: 0.9, slant: 0.6, lids: 0.2 }),
  },
  clap: {
    seconds: 1.6,
    hands: 2,
    body(beat) {
      const { posture, weight, instant, turns } = beat;
      const apart = 0.015 + 0.13 * Math.abs(wave(turns * 2.5));
      posture.sink += 0.02 * weight * hump(0, 1, (turns * 5 + 0.5) % 1);
      moveHand(
        posture,
        instant,
        instant.far,
        before(beat, 0.42 + apart, 0.17),
        { grip: 0.05, wrist: 0.45, front: 1 },
        weight,
      );
      moveHand(posture, instant, instant.near, before(beat, 0.42 - apart, 0.2), { grip: 0.05, wrist: 0.6 }, weight);
    },
    face: express(JOY),
  },
  think: {
    seconds: 2.2,
    hands: 2,
    blend: 0.42,
    body({ posture, weight, instant, turns }) {
      const { anatomy, profile } = instant;
      addTo(posture, { tilt: -0.1, lean: -0.02 }, weight);
      const { x, y } = anatomy.face;
      const chin = {
        x: (x + anatomy.headRadius * 0.72) * profile,
        y: y + anatomy.headRadius * (1.3 + 0.03 * wave(turns * 3)),
      };
      const point = toOuter(trunkOf(anatomy, posture, instant).head, chin);
      moveHand(
        posture,
        instant,
        instant.far,
        point,
        { grip: 1, point: 0.45, front: 1, bend: 0.75, wrist: 0.5 },
        weight,
      );
      const onHip = spread({ angle: 0.1, extension: 0.66, bend: -1, grip: 1 });
      poseArms(posture, instant, onHip, weight, [instant.near]);
    },
    face: express({ smile: -0.15, jaw: 0, brow: 0.35, slant: 0.35, gazeX: 0.45, gazeY: -0.9, nod: -0.16 }),
  },
  laugh: {
    seconds: 1.8,
    hands: 0,
    body(beat) {
      const { posture, weight, instant, turns } = beat;
      const shake = wave(turns * 8);
      addTo(
        posture,
        { lean: -0.12 - 0.08 * wave(turns), tilt: -0.14, shrug: 0.4 + 0.35 * shake, sink: 0.006 + 0.005 * shake },
        weight,
      );
      moveHand(posture, instant, instant.near, before(beat, 0.06, 0.55), { grip: 0.2 }, weight);
      moveHand(posture, instant, instant.far, before(beat, 0.27, 0.5), { grip: 0.2, bend: -0.6, front: 1 }, weight);
    },
    face: (beat) => express({ ...JOY, jaw: 0.8 + 0.2 * wave(beat.turns * 8), squint: 1, lids: 0.5, nod: -0.24 })(beat),
  },
  sit: {
    seconds: 1,
    hands: 0,
    needsFeet: true,
    blend: 0.85,
    arms: {
      far: { angle: 0.9, extension: 0.55, wrist: -0.5 },
      near: { angle: -0.66, extension: 0.9, wrist: -1.2, grip: 0.1 },
    },
    body({ posture, weight, instant }) {
      const { anatomy } = instant;
      const sink = -anatomy.hips.y / anatomy.legLength - 0.12;
      addTo(posture, { sink, shift: hasKnees(anatomy) ? -0.8 * weight : -0.96 }, weight);
      // It leans over its feet on the way down.
      posture.lean += 2.4 * weight * (1 - weight) + 0.06 * weight;
      for (const side of SIDES) posture.feet[side].pitch += 0.4 * weight ** 4;
    },
  },
  dance: {
    seconds: 2,
    hands: 2,
    needsFeet: true,
    body({ posture, weight, instant, turns }) {
      const swing = wave(turns * 2);
      addTo(
        posture,
        {
          shift: 0.11 * swing,
          lean: -0.13 * swing,
          tilt: 0.12 * wave(turns * 2 - 0.1),
          sink: 0.02 + 0.085 * (1 - swing ** 2),
        },
        weight,
      );
      for (const [side, way] of [
        [instant.far, -1],
        [instant.near, 1],
      ] as const) {
        const out = clamp(swing * way, 0, 1) ** 2 * weight * instant.profile;
        mixInto(posture.feet[side], { x: -way * 0.16, lift: 0.13, pitch: -0.35 }, out);
        const arm = {
          angle: 1.45 - 0.8 * way * wave(turns * 2 - 0.06),
          extension: 0.72 - 0.14 * way * swing,
          grip: 0.9,
        };
        poseArms(posture, instant, spread(arm), weight, [side]);
      }
    },
    face: express({ ...JOY, jaw: 0.45 }),
  },
  bow: {
    seconds: 1.6,
    hands: 1,
    needsFeet: true,
    blend: 0.6,
    body(beat) {
      const { posture, weight, instant } = beat;
      addTo(posture, { lean: 0.75, shift: -0.16 }, weight);
      moveHand(posture, instant, instant.near, before(beat, -0.12, 0.36), { grip: 0.2 }, weight);
      poseArms(posture, instant, spread({ angle: -1.75, extension: 0.97, bend: -0.5, grip: 0.1 }), weight, [
        instant.far,
      ]);
    },
    face: express({ lids: 1, smile: 0.7, nod: 0.35 }),
  },
  blink: { seconds: 3.2, hands: 0, blend: 0, face: ({ posture, turns }) => blink(posture, ((turns % 1) - 0.9) * 3.2) },
  talk: {
    seconds: 0.55,
    hands: 0,
    blend: 0.08,
    face: (beat) => express({ jaw: 0.35 + 0.25 * wave(beat.turns * 2) + 0.15 * wave(beat.turns) })(beat),
  },
} satisfies Record<string, Gesture>;

export interface Showing {
  readonly start: number;
  readonly end: number;
  /** The frames of one loop, and of its coming in and going out. */
  readonly loop: number;
  readonly blend: number;
  readonly hand: Side;
}

/** Seconds. */
export const blendOf = ({ blend = 0.3 }: Gesture): number => blend;

export function gesturing(gesture: Gesture, { start, end, loop, blend, hand }: Showing): Layer[] {
  const fade = Math.min(blend, (end - start) / 2);
  const layer = (rank: Layer['rank'], play: ((beat: Beat) => void) | undefined): Layer[] => {
    if (!play) return [];
    const apply: Layer['apply'] = (posture, weight, instant) =>
      play({ posture, weight, instant, turns: (instant.frame - start) / loop, hand });
    return [{ rank, start, end, fadeIn: fade, fadeOut: fade, apply }];
  };
  const { arms } = gesture;
  const resting = layer('rest', arms && (({ posture, instant, weight }) => poseArms(posture, instant, arms, weight)));
  return [...resting, ...layer('gesture', gesture.body), ...layer('face', gesture.face)];
}
