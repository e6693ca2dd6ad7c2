import type { Painter, ShapeStyle } from '../../drawing/index.js';
import { type Point, type Random, smoothstep } from '../../geometry/index.js';
import { best, eitherSide } from '../choice.js';
import { between, distance, headingOf, isNear, stepFrom, turnBetween } from '../heading.js';
import { drawSnowOn } from '../seasons/snow.js';
import { cos, sin } from '../trig.js';
import { Joint } from './joint.js';
import type { Posture } from './posture.js';

/** Pixels: the width of a twig's end, and the longest piece between two of its nodes. */
const FINEST = 1.15;
const PIECE = 22;
/** Radians that a wind of 1 bends one pixel of twig. */
const SUPPLENESS = 0.0045;
/** Pixels. A twig does not grow straight out of wood wider than this. */
const THICKEST_HOST = 19;
/** How many times further a twig would rather grow than turn back on its parent's line. */
const STRAIGHTNESS = 4.5;

/** A point on a twig. Like a joint, it holds its latest pose. */
class Node {
  readonly parent: Node | Joint;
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

  constructor(parent: Node | Joint, rest: Point) {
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

/** Where the twigs of a bare tree go. */
export interface TwigPlan {
  /** Points that they reach. */
  readonly targets: readonly Point[];
  /** For a tree whose twigs end by hanging: how many pixels one that starts at a point hangs. */
  readonly hang?: (from: Point, random: Random) => number;
}

const BUD = { image: 'bud', width: 6, height: 10, pivotX: 3, pivotY: 8 };

/** The fine twigs that fill a bare crown out to its outline. */
export class Twigs {
  readonly #nodes: Node[] = [];
  /** Each starts on the wood that it grows from. */
  readonly #runs: (Node | Joint)[][] = [];

  constructor(joints: readonly Joint[], { targets, hang }: TwigPlan, spacing: number, random: Random) {
    const hosts: (Node | Joint)[] = joints.filter(({ parent, restWidth }) => parent && restWidth < THICKEST_HOST);
    if (hosts.length === 0) return;
    const nearestTo = (at: Point) => distance(best(hosts, ({ rest }) => -distance(rest, at)).rest, at);
    const spaced: Point[] = [];
    for (const at of targets) if (!isNear(spaced, at.x, at.y, spacing)) spaced.push(at);
    // Those near the wood come first, so that each twig goes on from the last.
    const outwards = spaced.map((at) => ({ at, gap: nearestTo(at) })).sort((one, other) => one.gap - other.gap);
    const runEnding = new Map<Node | Joint, (Node | Joint)[]>();
    const grow = (host: Node | Joint, points: readonly Point[]) => {
      const run = runEnding.get(host) ?? [host];
      if (!runEnding.delete(host)) this.#runs.push(run);
      let end = host;
      for (const point of points) {
        end = new Node(end, point);
        run.push(end);
        hosts.push(end);
        this.#nodes.push(end);
      }
      runEnding.set(end, run);
    };
    for (const { at, gap } of outwards) {
      if (gap < spacing * 0.6) continue;
      const host = best(hosts, (one) => -costOf(one, at));
      grow(host, curveTo(host, at, random));
    }
    if (hang) {
      const ends = [...runEnding.keys()];
      for (const end of ends) grow(end, hangingFrom(end, hang(end.rest, random), random));
    }
    for (const node of this.#nodes.toReversed()) {
      node.ends ||= 1;
      if (node.parent instanceof Node) node.parent.ends += node.ends + 0.12;
    }
  }

  /** `share` is how much of their length they have, from 0 to 1. */
  draw(painter: Painter, posture: Posture, style: ShapeStyle, share: number): void {
    const push = posture.breeze.push();
    for (const node of this.#nodes) node.pose(posture, push, share);
    for (const run of this.#runs) drawRun(painter, run, style);
  }

  /** This and `drawBuds` follow `draw`, which poses the twigs. */
  drawSnow(painter: Painter, depth: number): void {
    for (const run of this.#runs) if (run.length > 3) drawSnowOn(painter, run, depth);
  }

  drawBuds(painter: Painter, size: number): void {
    for (const run of this.#runs) {
      const end = run.at(-1);
      if (end?.width) painter.image(BUD, end.x, end.y, -end.restHeading - end.turn, size * Math.min(1, end.width));
    }
  }
}

/** A twig likes to leave its parent at a narrow angle. */
function costOf({ rest, restHeading }: Node | Joint, at: Point): number {
  const [across, up] = [at.x - rest.x, rest.y - at.y];
  const length = Math.sqrt(across * across + up * up);
  if (length > 160) return length * (1 + 2 * STRAIGHTNESS);
  return (length + 4) * (1 + STRAIGHTNESS * (1 - (across * sin(restHeading) + up * cos(restHeading)) / (length || 1)));
}

function curveTo({ rest, restHeading }: Node | Joint, at: Point, random: Random): Point[] {
  const [length, heading] = [distance(rest, at), headingOf(rest, at)];
  const lead = heading + 0.45 * turnBetween(heading, restHeading) + random.real(-0.2, 0.2);
  const steer = stepFrom(rest, lead, length / 2);
  const pieces = Math.max(2, Math.round(length / PIECE));
  return Array.from({ length: pieces }, (_, index) => {
    const share = (index + 1) / pieces;
    return between(between(rest, steer, share), between(steer, at, share), share);
  });
}

/** It bends over under its own weight, and then hangs straight. */
function hangingFrom({ rest, restHeading }: Node | Joint, length: number, random: Random): Point[] {
  const down = Math.PI * (Math.abs(rest.x) < 30 ? eitherSide(random) : Math.sign(rest.x));
  const points: Point[] = [];
  let heading = Math.abs(restHeading - down) > 1.2 * Math.PI ? restHeading + 2 * down : restHeading;
  for (let [at, step] = [rest, 6]; at.y < rest.y + length; step = Math.min(36, step * 1.35)) {
    heading += 0.36 * (down - heading) + random.real(-0.03, 0.03);
    at = stepFrom(at, heading, step);
    points.push(at);
  }
  return points;
}

function drawRun(painter: Painter, run: readonly (Node | Joint)[], style: ShapeStyle): void {
  if (!run[1]?.width) return;
  const points = new Float64Array(4 * run.length + 4);
  const last = points.length - 2;
  for (const [index, { x, y, width }] of run.entries()) {
    const [before = { x, y }, after = { x, y, width: 0.5 * width }] = [run[index - 1], run[index + 1]];
    const [across, down] = [after.x - before.x, after.y - before.y];
    const own = index === 0 || index === run.length - 1 ? after.width : width;
    const half = own / 2 / (Math.sqrt(across * across + down * down) || 1);
    points[2 + 2 * index] = x + down * half;
    points[3 + 2 * index] = y - across * half;
    points[last - 2 - 2 * index] = x - down * half;
    points[last - 1 - 2 * index] = y + across * half;
  }
  points.copyWithin(0, 2, 4);
  points.copyWithin(last, last - 2, last);
  painter.shape(points, style);
}
