import type { Point } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import type { Growth } from './growth.js';

/** Pixels to the top of a mature tree, near enough. */
const HEIGHT = 500;
/** In a wind of 1: how far the top moves, as a share of the height, and how steeply the crown tips downwind. */
const SWEEP = 0.2;
const TIP = 0.06;
/** The share of the height over which most of the bending happens. The trunk curves, and the crown leans as one. */
const BOW = 0.22;

/**
 * The bending of the whole tree in the wind, added to each joint's own rotation. It moves neighbouring points alike, so
 * a gale does not tear the crown apart, as it would if only the joints bent.
 */
export class Bend {
  readonly #push: number;
  readonly #height: number;

  constructor({ reach, size }: Growth, breeze: Breeze, pliancy: number) {
    this.#push = breeze.push() * pliancy;
    this.#height = Math.max(1, HEIGHT * reach * size);
  }

  /** Where a point of the upright tree goes. */
  xOf({ x, y }: Point): number {
    const up = Math.max(0, -y / this.#height);
    return x + (this.#push * SWEEP * this.#height * (1 + BOW) * up * up) / (up + BOW);
  }

  yOf({ x, y }: Point): number {
    return y - (this.#push * TIP * x * y) / this.#height;
  }

  /** Radians that wood at this point is turned, given the cosine of its heading. */
  turnOf({ y }: Point, cos: number): number {
    const upright = cos * cos;
    const up = Math.max(0, -y / this.#height);
    const slope = SWEEP * (1 + BOW) * (1 - (BOW / (up + BOW)) ** 2);
    return this.#push * (slope * upright + TIP * up * (1 - upright));
  }
}
