import type { Painter, ShapeStyle } from '../../drawing/index.js';
import { lerp, type Point } from '../../geometry/index.js';
import { between, distance } from '../heading.js';
import type { Joint } from './joint.js';
import type { Bough } from './skeleton.js';

/** Pixels. A fork whose side limb is thinner than this keeps its sharp angle. */
const LEAST_WIDTH = 13;
/** Pixels: the step of the search for where two limbs separate, and how far from their fork it goes. */
const STEP = 2;
const FURTHEST = 90;
/** How far up each limb the rounding runs from where they part, in widths of the side limb. */
const ROUNDING = 0.95;
/** The share of its width, from its middle, at which the rounding meets a limb: just inside the bark. */
const EDGE = 0.44;
/** The share of the notch between two limbs that is filled before it is rounded. */
const LIFT = 0.15;

interface Section extends Point {
  readonly width: number;
}

/** Two limbs from one joint, and the pixels along them to where they part and to where the rounding ends. */
interface Crotch {
  readonly limbs: readonly [Bough, Bough];
  readonly parting: number;
  readonly end: number;
}

const atRest = ({ rest, restWidth }: Joint): Section => ({ x: rest.x, y: rest.y, width: restWidth });
const asPosed = (joint: Joint): Section => joint;

/** The centre and width of a limb at a distance along it, measured in pixels of the mature tree. */
function along(limb: Bough, length: number, sectionOf: (joint: Joint) => Section): Section {
  let left = length;
  for (const [index, joint] of limb.entries()) {
    if (index === 0 || !joint.parent) continue;
    if (left <= joint.length || index === limb.length - 1) {
      const [from, to, share] = [sectionOf(joint.parent), sectionOf(joint), Math.min(1, left / joint.length)];
      const { x, y } = between(from, to, share);
      return { x, y, width: index === 1 ? to.width : lerp(from.width, to.width, share) };
    }
    left -= joint.length;
  }
  throw new Error('a limb has at least two joints');
}

function crotchOf(leader: Bough, side: Bough, width: number): Crotch[] {
  for (let parting = STEP; parting < FURTHEST; parting += STEP) {
    const [one, other] = [along(leader, parting, atRest), along(side, parting, atRest)];
    if (distance(one, other) > (one.width + other.width) / 2) {
      return [{ limbs: [leader, side], parting, end: parting + width * ROUNDING }];
    }
  }
  return [];
}

const edgeOf = (from: Section, toward: Section): Point =>
  between(from, toward, Math.min(0.5, (from.width * EDGE) / Math.max(1, distance(from, toward))));

/** The webs of wood that round off the big forks, so that two limbs share one outline. */
export class Crotches {
  readonly #crotches: readonly Crotch[];

  constructor(boughs: readonly Bough[]) {
    this.#crotches = boughs.flatMap((side) => {
      const [fork, first] = side;
      if (!fork || !first || first.restWidth < LEAST_WIDTH) return [];
      const parent = boughs.find((bough) => bough.indexOf(fork) > 0);
      return parent ? crotchOf(parent.slice(parent.indexOf(fork)), side, first.restWidth) : [];
    });
  }

  draw(painter: Painter, style: ShapeStyle): void {
    for (const { limbs, parting, end } of this.#crotches) {
      const [leader, side] = limbs;
      const [one, other] = [along(leader, end, asPosed), along(side, end, asPosed)];
      const [low, otherLow] = [along(leader, parting, asPosed), along(side, parting, asPosed)];
      const dip = between(edgeOf(low, otherLow), edgeOf(otherLow, low), 0.5);
      // A young limb is too thin to fill its angle, so the web draws back toward the fork.
      const fork = along(leader, 0, asPosed);
      const fullness = Math.min(1, (low.width + otherLow.width) / 2 / Math.max(1, distance(low, otherLow)));
      const [lip, otherLip] = [edgeOf(one, other), edgeOf(other, one)];
      const sag = between(dip, between(lip, otherLip, 0.5), LIFT);
      const outline = [lip, lip, sag, otherLip, otherLip, otherLow, fork, low];
      painter.shape(
        outline.map((point) => between(fork, point, fullness)).flatMap(({ x, y }) => [x, y]),
        style,
      );
    }
  }
}
