import { type Point, smoothstep } from '../../geometry/index.js';
import { distance, headingOf } from '../heading.js';
import { Joint } from './joint.js';
import type { Posture } from './posture.js';

/** Pixels: the width of a twig's end, and the longest piece between two of its nodes. */
const FINEST = 1.15;
export const PIECE = 22;
/** Radians that a wind of 1 bends one pixel of twig. */
const SUPPLENESS = 0.0045;

/** A point on a twig. Like a joint, it holds its latest pose. */
export class TwigNode {
  readonly parent: TwigNode | Joint;
  readonly rest: Point;
  readonly restHeading: number;
  readonly length: number;
  readonly base: Joint;
  /** How many twigs end at or beyond it. */
  ends = 0;
  readonly unbent = { x: 0, y: 0 };
  turn = 0;
  x = 0;
  y = 0;
  width = 0;

  constructor(parent: TwigNode | Joint, rest: Point) {
    this.parent = parent;
    this.rest = rest;
    this.restHeading = headingOf(parent.rest, rest);
    this.length = distance(parent.rest, rest);
    this.base = parent instanceof Joint ? parent : parent.base;
  }

  pose({ growth: { reach, size, spread }, bend }: Posture, push: number, share: number): void {
    const { parent, base, unbent } = this;
    const grown = share * base.grown * smoothstep(0.45 * base.reached, 0.45 + 0.55 * base.reached, reach);
    const still = this.restHeading + base.restHeading * (spread - 1);
    this.turn = parent.turn + push * SUPPLENESS * Math.min(PIECE, this.length) * Math.cos(still + parent.turn);
    unbent.x = parent.unbent.x + Math.sin(still + this.turn) * this.length * size * grown;
    unbent.y = parent.unbent.y - Math.cos(still + this.turn) * this.length * size * grown;
    this.x = bend.xOf(unbent);
    this.y = bend.yOf(unbent);
    this.width = Math.min(0.85 * base.width + 0.4, FINEST * Math.sqrt(this.ends)) * Math.sqrt(grown);
  }
}
