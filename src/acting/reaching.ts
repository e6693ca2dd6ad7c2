import { clamp, lerp, type Point } from '../geometry/index.js';
import { type Anatomy, type Bearing, hasKnees, lengthOf, SIDES, type Side } from './anatomy.js';
import type { Action, Focus, Instant } from './layer.js';
import { type ArmPose, mixInto, type Posture, restingPosture } from './posture.js';
import { armToward, STRETCH, trunkOf } from './skeleton.js';

/** How the whole body helps a hand to a height. */
export interface Stance {
  /** From 0, upright, to 1, crouched and bent right over. Beyond that, it only sinks. */
  readonly stoop: number;
  readonly isOnTiptoe: boolean;
  /** The jump that it takes, in leg lengths. */
  readonly jump: number;
  /** How far in front of the origin the hand is then at its ease, and how near and far it can be. */
  readonly distance: number;
  readonly nearest: number;
  readonly furthest: number;
}

/** In leg lengths. */
export const HIGHEST_JUMP = 1.3;

function bend(
  posture: Posture,
  anatomy: Anatomy,
  { stoop, isOnTiptoe }: Pick<Stance, 'stoop' | 'isOnTiptoe'>,
  weight: number,
): void {
  const [sink, lean] = hasKnees(anatomy) ? [0.62, 1] : [0.3, 1.25];
  // The back bends first, and the knees join in.
  const bent = Math.min(1, stoop);
  posture.sink += sink * stoop ** 1.4 * weight;
  posture.shift -= 0.24 * bent * weight;
  posture.lean += (0.05 + lean * bent ** 0.9) * weight;
  if (!isOnTiptoe) return;
  posture.sink -= 0.12 * weight;
  for (const side of SIDES) posture.feet[side].pitch -= 0.6 * weight;
}

export const bending = (stance: Stance): Action => ({
  rank: 'stance',
  apply: (posture, weight, { anatomy }) => bend(posture, anatomy, stance, weight),
});

/** The least effort that gets a hand to `y`, in the figure's own coordinates. */
export function stanceFor(anatomy: Anatomy, bearing: Bearing, side: Side, y: number): Stance {
  const arm = anatomy.arms[side];
  const length = arm ? lengthOf(arm) : anatomy.halfWidth;
  const shoulderIn = (stoop: number, isOnTiptoe: boolean): Point => {
    const posture = restingPosture(anatomy, bearing);
    bend(posture, anatomy, { stoop, isOnTiptoe }, 1);
    return trunkOf(anatomy, posture, bearing).shoulders[side];
  };
  // A hand that went straight up would be behind the head, or in front of the face.
  const highest = 0.8 * length;
  const isOnTiptoe = shoulderIn(0, false).y - y > highest;
  let stoop = 0;
  while (stoop < 1 && y - shoulderIn(stoop, false).y > lerp(0.66, 0.88, stoop) * length) stoop += 1 / 16;
  // Leaning lifts the trailing shoulder of a broad figure.
  const deepest = hasKnees(anatomy) ? 1.2 : 1.8;
  while (stoop < deepest && y - shoulderIn(stoop, false).y > length) stoop += 1 / 16;
  const shoulder = shoulderIn(stoop, isOnTiptoe);
  const short = Math.max(0, shoulder.y - y - highest - 0.06 * length);
  const jump = short === 0 ? 0 : Math.max(0.25, (short + 0.06 * length) / anatomy.legLength);
  const drop = y - shoulder.y + jump * anatomy.legLength;
  const at = (extension: number) => shoulder.x + Math.sqrt(Math.max(0, (extension * length) ** 2 - drop ** 2));
  const isRigid = arm?.lower === 0;
  const furthest = at(isRigid ? 1 + STRETCH / 3 : 0.99);
  const clear = anatomy.halfWidth + 0.12 * length;
  const nearest = Math.min(furthest, Math.max(clear, at(isRigid ? 1 - STRETCH / 3 : 0.55)));
  return { stoop, isOnTiptoe, jump, distance: clamp(at(isRigid ? 1 : 0.93), nearest, furthest), nearest, furthest };
}

/**
 * Moves a hand toward a point of the figure's own coordinates, from wherever its shoulder is by now. With a `way` of -1,
 * the point is in their mirror image.
 */
export function moveHand(
  posture: Posture,
  instant: Instant,
  side: Side,
  point: Point,
  more: Partial<ArmPose>,
  weight: number,
  way = 1,
): void {
  const { anatomy, profile } = instant;
  const arm = anatomy.arms[side];
  if (!arm) return;
  const { x, y } = trunkOf(anatomy, posture, instant).shoulders[side];
  const { angle, extension } = armToward(arm, { x: way * x, y }, point, anatomy.isCutOut);
  const wanted = { angle: way * angle, extension, wrist: 0, point: 0, ...more };
  mixInto(
    posture.arms[side],
    { ...wanted, bend: (more.bend ?? 1) * profile, thumb: (more.thumb ?? 1) * profile },
    weight,
  );
}

/** An arm that is aimed at something. */
export interface Aiming extends Action {
  /**
   * The same arm on its way up or down, aimed at a point of the figure's own coordinates as they are while it has
   * `facing`. It swings one way round, wherever the figure goes or turns meanwhile.
   */
  held(from: (isRough: boolean) => { readonly point: Point; readonly facing: 1 | -1 }): Action;
}

/** `slack` is how much the elbow bends on the way, at an angle of the arm, so that the hand does not sweep round. */
function aiming(side: Side, focus: Focus, hand: Partial<ArmPose>, slack: (angle: number) => number): Aiming {
  const aim = (posture: Posture, weight: number, instant: Instant, point: Point, way: number) => {
    moveHand(posture, instant, side, point, hand, weight, way);
    const arm = posture.arms[side];
    arm.extension *= 1 - weight * (1 - weight) * slack(arm.angle);
  };
  return {
    rank: 'hands',
    apply: (posture, weight, instant) => aim(posture, weight, instant, instant.locate(focus), 1),
    held: (from) => ({
      rank: 'hands',
      apply(posture, weight, instant) {
        const { point, facing } = from(instant.isRough);
        aim(posture, weight, instant, point, instant.anatomy.isCutOut ? 1 : instant.facing * facing);
      },
    }),
  };
}

/** A hand that goes to a focus and stays on it. */
export const reaching = (side: Side, focus: Focus): Aiming =>
  aiming(side, focus, { grip: 0.1, front: 1 }, (angle) => clamp(Math.abs(angle), 0, 1.4) * 0.7);

export const pointing = (side: Side, focus: Focus): Aiming =>
  aiming(side, focus, { extension: 0.985, grip: 1, point: 1 }, () => 1.2);

/** Fingers that close on a handle, or cup a small thing that a fist would hide. */
export const gripping = (side: Side, isSmall: boolean): Action => ({
  rank: 'grip',
  apply: (posture, weight) => mixInto(posture.arms[side], { grip: isSmall ? 0.2 : 1, point: 0 }, weight),
});

/** How far a thing reaches below the hand that holds it, above it, and to either side. */
interface Load {
  readonly drop: number;
  readonly rise: number;
  readonly halfWidth: number;
}

/** An arm that carries something clear of the ground, of the body and of the face. */
export const carrying = (side: Side, { drop, rise, halfWidth }: Load): Action => ({
  rank: 'carrying',
  apply(posture, weight, instant) {
    const { anatomy, profile } = instant;
    const arm = anatomy.arms[side];
    if (!arm) return;
    const length = lengthOf(arm);
    const { shoulders, body } = trunkOf(anatomy, posture, instant);
    const shoulder = shoulders[side];
    const lowest = -drop - 0.1 * anatomy.legLength - posture.rise * anatomy.legLength;
    // An umbrella or a balloon is held up over the head.
    const isOverhead = rise > 1.5 * length && halfWidth > anatomy.headRadius;
    const below = isOverhead ? -0.1 : drop > 0.4 * length ? 0.8 : 0.58;
    const y = Math.max(shoulder.y - 0.3 * length, Math.min(shoulder.y + below * length, lowest));
    const clear = body.x + anatomy.halfWidth * 0.7 + Math.min(halfWidth, length) * 0.5 - shoulder.x;
    const forward = clamp(clear, 0.42 * length, Math.sqrt(length ** 2 - (y - shoulder.y) ** 2) * 0.95);
    const swing = posture.arms[side].angle * 0.08 * length;
    moveHand(posture, instant, side, { x: shoulder.x + (forward + swing) * profile, y }, { front: 1 }, weight);
  },
});
