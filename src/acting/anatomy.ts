import type { Point } from '../geometry/index.js';

/** The figure's own left and right. */
export const SIDES = ['left', 'right'] as const;

export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left');

export const onBothSides = <Value>(make: (side: Side) => Value): Record<Side, Value> => ({
  left: make('left'),
  right: make('right'),
});

/** An arm or a leg. One that has no middle joint is all `upper`. */
export interface Limb {
  /** The shoulder or the hip socket, from the hips. */
  readonly root: Point;
  readonly upper: number;
  readonly lower: number;
  /** Where the hand or the ankle rests, from the figure's origin. */
  readonly rest: Point;
}

/** What acting needs to know of a figure. Lengths are in its own pixels, as it stands at rest and faces right. */
export interface Anatomy {
  /** A cut-out has one view, which is mirrored when it turns. Any other figure turns through facing the viewer. */
  readonly isCutOut: boolean;
  /** What the body leans about, from the origin. */
  readonly hips: Point;
  /** What the head turns about, from the hips. */
  readonly neck: Point;
  /** The middle of the head, from the neck. */
  readonly face: Point;
  readonly headRadius: number;
  readonly arms: Readonly<Record<Side, Limb | undefined>>;
  readonly legs: Readonly<Record<Side, Limb | undefined>>;
  /** The unit of strides, jumps and crouches. A figure with no legs has one too. */
  readonly legLength: number;
  /** From the ankle to the ball of the foot, which stays down while the heel lifts. */
  readonly toe: Point;
  readonly height: number;
  /** How far it reaches to either side of its origin, without its arms. */
  readonly halfWidth: number;
  /** A factor on how fast it moves. */
  readonly tempo: number;
  /** How far it leans forward at rest, in radians. */
  readonly stoop: number;
}

export const lengthOf = ({ upper, lower }: Limb): number => upper + lower;

export const hasKnees = ({ legs }: Anatomy): boolean => SIDES.every((side) => (legs[side]?.lower ?? 0) > 0);

/** How a figure is seen at one moment. Its own coordinates always have it facing right. */
export interface Bearing {
  /** 1 if it faces right in its group, and -1 if it is mirrored. */
  readonly facing: 1 | -1;
  /** 1 in three-quarter view, and 0 in the middle of a turn, when it faces the viewer. */
  readonly profile: number;
  /** The side that is further from the viewer. Its shoulder leads. */
  readonly far: Side;
  readonly near: Side;
}

/** `heading` runs from -1, facing left, to 1, facing right. */
export function bearingOf({ isCutOut }: Anatomy, heading: number): Bearing {
  const far = heading < 0 && !isCutOut ? 'right' : 'left';
  return { facing: heading < 0 ? -1 : 1, profile: isCutOut ? 1 : Math.abs(heading), far, near: otherSide(far) };
}

/** A scale to divide by. What is too small to see acts as if it were of its own size. */
export const unitOf = (scale: number): number => (scale < 1e-6 ? 1 : scale);
