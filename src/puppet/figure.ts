import type { Point } from '../geometry/index.js';
import { type Ink, type Layer, shapesIn } from '../images/index.js';
import { Names } from '../schema/index.js';
import { centreOf } from './landmarks.js';
import { isPaired, type Kind, PARENTS, type Side } from './vocabulary.js';

/** Shapes that are shown together, and the point that the artist marked among them. */
export interface Drawing {
  readonly layers: Layer[];
  readonly shapes: Layer[];
  marker?: Point | undefined;
}

/** A part of a figure, while its layers are being sorted. */
export interface Piece extends Drawing {
  readonly name: string;
  /** Only the standard parts have one. */
  readonly kind: Kind | undefined;
  readonly side: Side | undefined;
  readonly swaps: Map<string, Drawing>;
  /** With none, it hangs from the actor itself. */
  parent?: Piece | undefined;
}

export const standardName = (kind: Kind, side: Side | undefined): string =>
  !isPaired(kind) ? kind : side ? `${side} ${kind}` : `${kind}s`;

export const inksIn = (shapes: readonly Layer[]): Ink[] => shapes.flatMap(({ inks }) => inks);

/** The middle of what a layer marks, if it is or holds a marker. */
export function markedPoint(layer: Layer): Point | undefined {
  const inks = inksIn(shapesIn(layer)).filter(({ isMarker, contours }) => isMarker && contours.length > 0);
  const corners = inks.flatMap(({ box }) => [
    { x: box.left, y: box.top },
    { x: box.right, y: box.bottom },
  ]);
  const centre = centreOf(corners);
  return Number.isFinite(centre.x + centre.y) ? centre : undefined;
}

/** The parts that a drawing's layers make. */
export class Figure {
  readonly #pieces = new Names<Piece>();

  get pieces(): Piece[] {
    return this.#pieces.values();
  }

  named(name: string): Piece | undefined {
    return this.#pieces.get(name);
  }

  find(kind: Kind, side?: Side): Piece | undefined {
    const piece = this.named(standardName(kind, side));
    return piece?.kind ? piece : undefined;
  }

  /** The part of a name, which is added if there is none. */
  add(name: string, kind?: Kind, side?: Side): Piece {
    const piece = this.named(name) ?? { name, kind, side, layers: [], shapes: [], swaps: new Map() };
    this.#pieces.set(piece.name, piece);
    return piece;
  }

  standard(kind: Kind, side?: Side): Piece {
    return this.add(standardName(kind, side), kind, isPaired(kind) ? side : undefined);
  }

  /** The nearest part that the figure has on the way from a standard part to the hips. */
  above(kind: Kind, side: Side | undefined): Piece | undefined {
    const parent = PARENTS[kind];
    return parent && (this.find(parent, side) ?? this.above(parent, side));
  }
}

/** A part's shapes, and those of the parts on it that are not standard ones. A body may be nothing but a shirt. */
export function wholeOf(piece: Piece, figure: Figure): Layer[] {
  if (piece.shapes.length > 0 && piece.kind !== 'Body') return piece.shapes;
  const extras = figure.pieces.filter(({ parent, kind }) => parent === piece && !kind);
  return [...piece.shapes, ...extras.flatMap((extra) => wholeOf(extra, figure))];
}
