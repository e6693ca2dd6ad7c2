import type { Point } from '../geometry/index.js';
import type { Anatomy, Bearing } from './anatomy.js';
import type { Posture } from './posture.js';
import type { Timed } from './schedule.js';

/** A point of the world that an actor attends to. It may move. */
export interface Focus {
  /** Where it was expected to be. It stands in where following it could go round in a circle. */
  readonly planned: Point;
  at(frame: number): Point;
}

export const fixedFocus = (point: Point): Focus => ({ planned: point, at: () => point });

/** What a layer knows of the frame that it is applied to. */
export interface Instant extends Bearing {
  readonly anatomy: Anatomy;
  readonly frame: number;
  readonly fps: number;
  /** A rough pose follows no focus, and is what other actors' eyes and hands follow. */
  readonly isRough: boolean;
  /** Where a focus is, in the figure's own coordinates. */
  locate(focus: Focus): Point;
}

/** Layers are applied in this order, so that a later one has its way. */
export const RANKS = [
  'mood',
  'speech',
  'stance',
  'carrying',
  'gesture',
  'hands',
  'grip',
  'glance',
  'gaze',
  'face',
] as const;

/** One thing that an actor does for a while, laid over whatever else it is doing. */
export interface Layer extends Timed {
  readonly rank: (typeof RANKS)[number];
  /** Frames that it takes to come in after `start`, and to go out before `end`. */
  readonly fadeIn: number;
  fadeOut: number;
  /** `weight` runs from 0 to 1 as it comes in, and back as it goes out. */
  apply(posture: Posture, weight: number, instant: Instant): void;
}

/** A layer before it is given its time. */
export type Action = Pick<Layer, 'rank' | 'apply'>;

/** A smooth hump: 0 outside `from` to `to`, and 1 half way. */
export const hump = (from: number, to: number, value: number): number =>
  value <= from || value >= to ? 0 : Math.sin((Math.PI * (value - from)) / (to - from)) ** 2;

/** A sine wave that goes round once for each whole number. */
export const wave = (turns: number): number => Math.sin(2 * Math.PI * turns);
