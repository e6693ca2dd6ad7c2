import { boxOfSize } from '../drawing/index.js';
import { type Box, intersection, isEmpty, NOWHERE, type Size, union } from '../geometry/index.js';
import type { ShownPassage } from '../scene/index.js';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;
type Edge = (typeof EDGES)[number];

/** Pixels by which words may stick out, or drift and still be at rest. */
const SLACK = 1;

/** One stretch in which something shows the same words, as it has been seen so far. */
export class Showing {
  readonly passage: ShownPassage;
  readonly first: number;
  /** How many looks have found any of it in the picture. */
  looks = 0;
  /** The most looks in a row that found it at rest and cut off, when they began, and the edge that it crossed. */
  cut: { looks: number; frame: number; edge: Edge } | undefined;
  /** The edges of the picture that it has never been inside of. Credits and tickers are inside each in turn. */
  readonly unmet = new Set(EDGES);
  #box = NOWHERE;
  #rest = { looks: 0, frame: 0 };

  constructor(passage: ShownPassage, first: number) {
    this.passage = passage;
    this.first = first;
  }

  /** Returns whether any of it is in the picture. */
  see({ lines }: ShownPassage, frame: number, picture: Size): boolean {
    const box = lines.reduce(union, NOWHERE);
    const hasMoved = EDGES.some((edge) => !(Math.abs(box[edge] - this.#box[edge]) <= SLACK));
    if (hasMoved) [this.#box, this.#rest] = [box, { looks: 0, frame }];
    this.#rest.looks++;
    if (isEmpty(intersection(box, boxOfSize(picture)))) return false;
    this.looks++;
    const crossed = edgesCrossed(box, picture);
    for (const edge of EDGES) if (!crossed.includes(edge)) this.unmet.delete(edge);
    if (crossed[0] && this.#rest.looks > (this.cut?.looks ?? 0)) this.cut = { ...this.#rest, edge: crossed[0] };
    return true;
  }
}

function edgesCrossed({ left, top, right, bottom }: Box, { width, height }: Size): Edge[] {
  const beyond = { left: -left, top: -top, right: right - width, bottom: bottom - height };
  return EDGES.filter((edge) => beyond[edge] > SLACK);
}
