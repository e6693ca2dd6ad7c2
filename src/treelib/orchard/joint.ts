import { lerp, type Point } from '../../geometry/index.js';
import type { Breeze, Lag } from '../breeze.js';
import { distance, headingOf } from '../heading.js';
import type { Bend } from './bend.js';
import type { Growth } from './growth.js';
import { GUST_LAG, lagOf } from './lag.js';

/** Pixels. */
export const TWIG_WIDTH = 2.2;
/** The share of a steady wind that `Bend` accounts for, and the joints therefore ignore. Gusts act on them in full. */
const BEND_SHARE = 0.76;

/** The end of one straight piece of wood. It knows its mature position in still air, and holds its latest pose. */
export class Joint {
  readonly parent: Joint | undefined;
  readonly rest: Point;
  readonly restHeading: number;
  readonly length: number;
  readonly #lag: Lag;
  restWidth = 0;
  /** Radians that a wind of 1 turns this piece, when it stands square to the wind. */
  flex = 0;
  /** The growth's `reach` at which the growing tip gets here. */
  reached = 0;

  /** Its pose before the whole tree's bend. */
  readonly unbent = { x: 0, y: 0 };
  x = 0;
  y = 0;
  /** The cosine and sine of its heading. */
  cos = 1;
  sin = 0;
  width = 0;
  /** Radians by which the wind has turned it, its parents' turns included. */
  turn = 0;
  /** The share of its length that it has grown. */
  grown = 1;

  constructor(parent: Joint | undefined, rest: Point) {
    this.parent = parent;
    this.rest = { x: rest.x, y: rest.y };
    this.#lag = lagOf(rest.x * GUST_LAG);
    this.restHeading = parent ? headingOf(parent.rest, rest) : 0;
    this.length = parent ? distance(parent.rest, rest) : 0;
  }

  /** Its parent must have been posed. Until it starts to grow, it waits at the growing tip. */
  pose({ reach, size, spread, girth }: Growth, breeze: Breeze, bend: Bend): void {
    const { parent, unbent } = this;
    const maturity = this.reached < 1 ? Math.max(0, (reach - this.reached) / (1 - this.reached)) : 0;
    this.width = lerp(TWIG_WIDTH * Math.min(1, reach * 25), this.restWidth, maturity * girth);
    if (!parent) return;
    this.grown = Math.max(0, Math.min(1, (reach - parent.reached) / (this.reached - parent.reached)));
    const still = this.restHeading * spread;
    const push = (breeze.push(this.#lag) - BEND_SHARE * breeze.wind) * (2 - girth);
    this.turn = parent.turn + push * this.flex * this.grown * Math.cos(still + parent.turn);
    const heading = still + this.turn;
    const length = this.length * this.grown * size;
    const cos = Math.cos(heading);
    unbent.x = parent.unbent.x + Math.sin(heading) * length;
    unbent.y = parent.unbent.y - cos * length;
    this.x = bend.xOf(unbent);
    this.y = bend.yOf(unbent);
    const bent = heading + bend.turnOf(unbent, cos);
    this.cos = Math.cos(bent);
    this.sin = Math.sin(bent);
  }
}
