import { isEmpty, NOWHERE, type Point, union } from '../geometry/index.js';
import type { Layer } from '../images/index.js';
import { type Figure, inksIn, type Piece, wholeOf } from './figure.js';
import { centreOf, endOf, farthest, gapBetween } from './landmarks.js';
import { type Grid, overlapOf, type Silhouette } from './silhouette.js';
import { BOTH_SIDES } from './vocabulary.js';

const boxOf = (shapes: readonly Layer[]) =>
  inksIn(shapes)
    .flatMap(({ box, isMarker }) => (isMarker || isEmpty(box) ? [] : box))
    .reduce(union, NOWHERE);

function middleOf(shapes: readonly Layer[]): Point | undefined {
  const box = boxOf(shapes);
  return isEmpty(box) ? undefined : { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** Where a figure's parts turn, where its hands hold, and where it stands, all in the drawing's pixels. */
export class Joints {
  readonly #figure: Figure;
  readonly #grid: Grid;
  readonly #cells = new Map<Piece, Silhouette>();
  readonly #pivots = new Map<Piece, Point>();
  readonly #everything: Layer[];

  constructor(figure: Figure, grid: Grid) {
    this.#figure = figure;
    this.#grid = grid;
    this.#everything = figure.pieces.filter(({ kind, parent }) => kind || parent).flatMap(({ shapes }) => shapes);
  }

  /** The point on the ground between the feet. */
  get origin(): Point {
    const feet = BOTH_SIDES.flatMap((side) => this.#figure.find('Foot', side) ?? []);
    const { x } = centreOf(
      (feet.length > 0 ? feet : [this.#figure.standard('Hips')]).map((piece) => this.pivotOf(piece)),
    );
    const isOnLeg = (piece: Piece | undefined): boolean =>
      piece !== undefined && (/Leg|Knee|Foot/.test(piece.kind ?? '') || (!piece.kind && isOnLeg(piece.parent)));
    const legs = this.#figure.pieces.filter(isOnLeg).flatMap(({ shapes }) => shapes);
    const { bottom } = boxOf(legs.length > 0 ? legs : this.#everything);
    return { x: Math.round(x), y: Number.isFinite(bottom) ? Math.round(bottom) : 0 };
  }

  pivotOf(piece: Piece): Point {
    const pivot = this.#pivots.get(piece) ?? piece.marker ?? this.#guess(piece) ?? this.#middleOf(piece);
    this.#pivots.set(piece, pivot);
    return pivot;
  }

  /** A hand that is drawn on its arm has its joint in its palm. */
  palmOf(hand: Piece): Point {
    const points = this.#pointsOf(hand);
    return points.length > 0 ? centreOf(points) : this.pivotOf(hand);
  }

  #guess(piece: Piece): Point | undefined {
    const { kind, side } = piece;
    const points = this.#pointsOf(piece);
    const parent = kind ? this.#figure.above(kind, side) : piece.parent;
    if (kind === 'Hips') return this.#betweenLegs();
    if (kind === 'Body')
      return (parent?.shapes.length ? this.#meeting(piece, parent) : undefined) ?? (parent && this.pivotOf(parent));
    if (kind === 'Mouth' || kind === 'Eye' || kind === 'Brow' || !parent) return undefined;
    if (points.length === 0) {
      const limb = this.#pointsOf(parent);
      if ((kind !== 'Hand' && kind !== 'Foot') || limb.length === 0) return undefined;
      const end = endOf(limb, this.pivotOf(parent), this.#grid.side);
      return kind === 'Hand' ? end.centre : end.tip;
    }
    if (kind !== 'Arm' && kind !== 'Leg') return this.#meeting(piece, parent);
    // An arm may lie along the body for all its length, so its joint is in its end, and not amid the overlap.
    const next = this.#figure.pieces.find((one) => one.kind && one.parent === piece && this.#pointsOf(one).length > 0);
    const lower = next && (next.marker ?? this.#meeting(next, piece));
    return endOf(points, lower ?? farthest(points, this.#trunkFor(kind)), this.#grid.side).centre;
  }

  /** A point that is nearer to where an arm or a leg starts than to where it ends. */
  #trunkFor(kind: 'Arm' | 'Leg'): Point {
    const [head, body] = [this.#figure.find('Head'), this.#figure.standard('Body')];
    const middle = this.#middleOf(body);
    const neck = head ? this.#meeting(head, body) : undefined;
    return kind === 'Leg' ? middle : centreOf([middle, neck ?? middle, neck ?? middle]);
  }

  #betweenLegs(): Point | undefined {
    const legs = BOTH_SIDES.flatMap((side) => this.#figure.find('Leg', side) ?? []);
    if (legs.length > 0) return centreOf(legs.map((leg) => this.pivotOf(leg)));
    const body = this.#figure.standard('Body');
    const box = boxOf(body.shapes.length > 0 ? body.shapes : wholeOf(body, this.#figure));
    if (this.#figure.standard('Hips').shapes.length > 0 || isEmpty(box)) return undefined;
    return body.marker ?? { x: (box.left + box.right) / 2, y: box.bottom };
  }

  /** The middle of where two parts overlap. */
  #meeting(piece: Piece, parent: Piece): Point | undefined {
    const shared = this.#grid.pointsOf(overlapOf(this.#cellsOf(piece), this.#cellsOf(parent)));
    if (shared.length > 0) return centreOf(shared);
    const [own, other] = [this.#pointsOf(piece), this.#pointsOf(parent)];
    if (other.length === 0 && parent.kind === 'Hips' && !piece.kind)
      return this.#meeting(piece, this.#figure.standard('Body'));
    return own.length > 0 && other.length > 0 ? gapBetween(own, other) : undefined;
  }

  #middleOf(piece: Piece): Point {
    const swapped = [...piece.swaps.values()].flatMap(({ shapes }) => shapes);
    return middleOf(wholeOf(piece, this.#figure)) ?? middleOf(swapped) ?? middleOf(this.#everything) ?? { x: 0, y: 0 };
  }

  #cellsOf(piece: Piece): Silhouette {
    const shapes = () => (piece.kind === 'Hips' ? piece.shapes : wholeOf(piece, this.#figure));
    const cells = this.#cells.get(piece) ?? this.#grid.silhouetteOf(inksIn(shapes()));
    this.#cells.set(piece, cells);
    return cells;
  }

  #pointsOf(piece: Piece): Point[] {
    return this.#grid.pointsOf(this.#cellsOf(piece));
  }
}
