import type { Act, Anatomy, Side } from '../../acting/index.js';
import type { Sprite } from '../../drawing/index.js';
import type { Point, Pose } from '../../geometry/index.js';

/** What acting makes of one part. What it leaves out is as the part was declared. */
export interface Placement {
  /** In the actor's coordinates, and not its parent's. */
  readonly pose?: Pose;
  /** Added to its place on its parent. */
  readonly offset?: Point & { readonly angle: number };
  readonly order?: number;
  readonly sprite?: Sprite | undefined;
}

/** Where something is held: a part, or else the actor itself, and an offset from that one's grip. */
export interface Hold {
  readonly part: string | undefined;
  readonly offset: Point;
}

/** Fits acting to one rig. */
export interface Body {
  readonly anatomy: Anatomy;
  /** The index of the part that the face is on, and the middle of the face in its coordinates. */
  readonly head: { readonly index: number; readonly face: Point } | undefined;
  readonly hands: Readonly<Record<Side, Hold>>;
  /** By the parts' indexes. */
  place(act: Act): ReadonlyMap<number, Placement>;
}

/** The angle of a limb that points from one joint to the next. One that hangs straight down has 0. */
export const boneAngle = (from: Point, to: Point): number => Math.atan2(to.x - from.x, to.y - from.y);

export const poseAt = ({ x, y }: Point, angle = 0): Pose => ({ x, y, angle, scale: 1, mirror: false });
