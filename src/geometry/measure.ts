import { type Box, NOWHERE, type Point, union } from './box.js';
import { clamp, countUpTo, lerp } from './numbers.js';
import { type Path, tracePath } from './path.js';
import { ORIGIN } from './pose.js';

/** A line or a Bézier curve, as its ends and any control points. */
type Curve = readonly Point[];

interface Segment {
  readonly curve: Curve;
  /** Whether the pen is lifted before it. */
  readonly startsContour: boolean;
  /** The distance along the whole path at its start and at even steps of its parameter. */
  readonly distances: readonly number[];
}

/** Chords that stand for a curve in measuring it. A quarter circle's length is then right to 1 part in 40,000. */
const CHORDS = 64;
const VERBS = ['', '', 'L', 'Q', 'C'];

/** De Casteljau's split of a curve at a parameter. */
function split(curve: Curve, share: number): [Curve, Curve] {
  const [before, after]: [Point[], Point[]] = [[], []];
  for (let row = curve; row.length > 0; ) {
    const above = row;
    before.push(above[0] as Point);
    after.unshift(above.at(-1) as Point);
    row = above.slice(1).map((to, index) => {
      const from = above[index] as Point;
      return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    });
  }
  return [before, after];
}

const pointOn = (curve: Curve, share: number) => split(curve, share)[1][0] as Point;

/** Finds places on a path by their distance along it. The gaps between contours have no length. */
export class PathMeasure {
  readonly length: number;
  /** The box around the path itself, without its control points. */
  readonly bounds: Box;
  readonly isClosed: boolean;
  readonly #segments: Segment[] = [];
  readonly #starts: number[] = [];

  constructor(path: Path) {
    let [length, bounds, isLifted] = [0, NOWHERE, true];
    let pen: Point = ORIGIN;
    let first = pen;
    const add = (...points: Point[]) => {
      const curve = [pen, ...points];
      const chords = points.length === 1 ? 1 : CHORDS;
      const distances: number[] = [];
      for (let step = 0; step <= chords; step++) {
        const { x, y } = pointOn(curve, step / chords);
        length += Math.hypot(x - pen.x, y - pen.y);
        distances.push(length);
        bounds = union(bounds, { left: x, top: y, right: x, bottom: y });
        pen = { x, y };
      }
      const [start = 0] = distances;
      if (length === start) return;
      this.#segments.push({ curve, startsContour: isLifted, distances });
      this.#starts.push(start);
      isLifted = false;
    };
    tracePath(path, {
      moveTo(x, y) {
        [pen, first, isLifted] = [{ x, y }, { x, y }, true];
      },
      lineTo: (x, y) => add({ x, y }),
      quadraticCurveTo: (cx, cy, x, y) => add({ x: cx, y: cy }, { x, y }),
      bezierCurveTo: (ax, ay, bx, by, x, y) => add({ x: ax, y: ay }, { x: bx, y: by }, { x, y }),
      closePath: () => add(first),
    });
    this.length = length;
    this.bounds = bounds;
    this.isClosed = path.verbs.endsWith('Z');
  }

  /** A path of no length is all at the origin. */
  pointAt(distance: number): Point {
    const { index, share } = this.#locate(distance);
    const segment = this.#segments[index];
    return segment ? pointOn(segment.curve, share) : ORIGIN;
  }

  /** The direction of travel, in radians counter-clockwise on screen. */
  headingAt(distance: number): number {
    const { index, share } = this.#locate(distance);
    const curve = this.#segments[index]?.curve ?? [ORIGIN];
    // A short chord has a direction even where a control point lies on an end.
    const [from, to] = [pointOn(curve, Math.max(0, share - 1e-4)), pointOn(curve, Math.min(1, share + 1e-4))];
    return Math.atan2(from.y - to.y, to.x - from.x);
  }

  /** The stretch between two distances, as open contours. */
  slice(from: number, to: number): Path {
    const [start, end] = [this.#locate(from), this.#locate(to)];
    let verbs = '';
    const points: number[] = [];
    for (const [offset, { curve, startsContour }] of this.#segments
      .slice(start.index, from < to ? end.index + 1 : 0)
      .entries()) {
      const until = start.index + offset === end.index ? end.share : 1;
      if (until === 0) break;
      const [head] = split(curve, until);
      const piece = offset === 0 ? split(head, start.share / until)[1] : head;
      const moves = offset === 0 || startsContour;
      verbs += `${moves ? 'M' : ''}${VERBS[piece.length]}`;
      for (const { x, y } of piece.slice(moves ? 0 : 1)) points.push(x, y);
    }
    return { verbs, points };
  }

  /** The segment that a distance lies in, and its parameter there. */
  #locate(wanted: number): { index: number; share: number } {
    const distance = clamp(wanted, 0, this.length);
    const index = Math.max(0, countUpTo(this.#starts, distance) - 1);
    const distances = this.#segments[index]?.distances ?? [0, 1];
    const chord = clamp(countUpTo(distances, distance) - 1, 0, distances.length - 2);
    const [before = 0, after = 1] = [distances[chord], distances[chord + 1]];
    return {
      index,
      share: (chord + (after > before ? (distance - before) / (after - before) : 0)) / (distances.length - 1),
    };
  }
}

const MEASURES = new WeakMap<Path, PathMeasure>();

/** A path is measured once. */
export function measureOf(path: Path): PathMeasure {
  const measure = MEASURES.get(path) ?? new PathMeasure(path);
  MEASURES.set(path, measure);
  return measure;
}
