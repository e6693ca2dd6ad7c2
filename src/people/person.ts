import type { Act, LimbJoints, Side } from '../acting/index.js';
import type { DisplayNode } from '../drawing/index.js';
import type { Point, Pose } from '../geometry/index.js';
import type { Physique } from './physique.js';
import type { Traits } from './traits.js';

export interface Person {
  readonly traits: Traits;
  readonly physique: Physique;
}

/** A person at one frame, facing right. The joints are where they end up, with channels and clips added to the act. */
export interface Figure extends Person {
  readonly act: Act;
  readonly body: Pose;
  readonly head: Pose;
  readonly arms: Readonly<Record<Side, LimbJoints>>;
  readonly legs: Readonly<Record<Side, LimbJoints>>;
  /** How far hair and hems are swung, by the wind and by lagging behind. 1 is a lot. */
  readonly sway: Point;
}

/** Some of a person's shapes. */
export interface Piece {
  /** The part that they belong to. */
  readonly part: string;
  /** They are in that part's coordinates. Otherwise they are in the figure's. */
  readonly isRigid: boolean;
  readonly order: number;
  readonly nodes: readonly DisplayNode[];
}
