import type { Point, Random } from '../../geometry/index.js';
import { best, eitherSide, least } from '../choice.js';
import { between, distance, headingOf, isNear, stepFrom, turnBetween } from '../heading.js';
import { cos, sin } from '../trig.js';
import type { Joint } from './joint.js';
import { PIECE, TwigNode } from './twig-node.js';

/** Where the twigs of a bare tree go. */
export interface TwigPlan {
  /** Points that they reach. */
  readonly targets: readonly Point[];
  /** For a tree whose twigs end by hanging: how many pixels one that starts at a point hangs, if any. */
  readonly hang?: (from: Point, random: Random) => number;
}

/** One twig, after the wood that it grows from. */
export type Run = (TwigNode | Joint)[];

/** Pixels between targets. */
const SPACING = 17;
/** Pixels. A twig does not grow straight out of wood wider than this. */
const THICKEST_HOST = 19;
/** How many times further a twig would rather grow than turn back on its parent's line. */
const STRAIGHTNESS = 2.6;
/** The short side shoots that fill what room is left: their pixels, their radians, and the room that each needs. */
const SPURS = { length: [11, 24], angle: [0.55, 0.95], room: 7.5 } as const;

interface Host {
  readonly node: TwigNode | Joint;
  /** Where it is, and the direction that it points. */
  readonly x: number;
  readonly y: number;
  readonly sin: number;
  readonly cos: number;
}

const hostOf = (node: TwigNode | Joint): Host => ({
  node,
  x: node.rest.x,
  y: node.rest.y,
  sin: sin(node.restHeading),
  cos: cos(node.restHeading),
});

/** Grows a twig to each target from the wood that suits it best. `nodes` has parents before their children. */
export function growTwigs(joints: readonly Joint[], { targets, hang }: TwigPlan, random: Random) {
  const hosts = joints.filter(({ parent, restWidth }) => parent && restWidth < THICKEST_HOST).map(hostOf);
  const nodes: TwigNode[] = [];
  const runs: Run[] = [];
  const runEnding = new Map<TwigNode | Joint, Run>();
  const grow = (host: TwigNode | Joint, points: readonly Point[]) => {
    if (points.length === 0) return;
    const run = runEnding.get(host) ?? [host];
    if (!runEnding.delete(host)) runs.push(run);
    let end = host;
    for (const point of points) {
      end = new TwigNode(end, point);
      run.push(end);
      hosts.push(hostOf(end));
      nodes.push(end);
    }
    runEnding.set(end, run);
  };

  const spaced: Point[] = [];
  for (const at of targets) if (!isNear(spaced, at.x, at.y, SPACING)) spaced.push(at);
  // Those near the wood come first, so that each twig goes on from the last.
  const outwards = spaced
    .map((at) => ({ at, gap: least(hosts, (host) => distance(host, at)) }))
    .filter(({ gap }) => gap > 0.6 * SPACING && gap < Infinity)
    .sort((one, other) => one.gap - other.gap);
  for (const { at } of outwards) {
    const { node } = best(hosts, (host) => -costOf(host, at));
    grow(node, curveTo(node, at, random));
  }
  for (const { node } of hosts.filter((host) => !runEnding.has(host.node))) {
    const side = eitherSide(random);
    for (const turn of [side, -side]) {
      const end = stepFrom(
        node.rest,
        node.restHeading + turn * random.real(...SPURS.angle),
        random.real(...SPURS.length),
      );
      if (isNear(hosts, end.x, end.y, SPURS.room) || !isNear(spaced, end.x, end.y, SPACING)) continue;
      grow(node, curveTo(node, end, random));
      if (random.chance(0.6)) break;
    }
  }
  if (hang) for (const end of [...runEnding.keys()]) grow(end, hangingFrom(end, hang(end.rest, random), random));
  for (const node of nodes.toReversed()) {
    node.ends ||= 1;
    if (node.parent instanceof TwigNode) node.parent.ends += node.ends + 0.08;
  }
  return { nodes, runs };
}

/** A twig likes to leave its parent at a narrow angle. */
function costOf(host: Host, at: Point): number {
  const across = at.x - host.x;
  const up = host.y - at.y;
  const length = Math.sqrt(across * across + up * up);
  return (length + 4) * (1 + STRAIGHTNESS * (1 - (across * host.sin + up * host.cos) / (length || 1)));
}

function curveTo({ rest, restHeading }: TwigNode | Joint, at: Point, random: Random): Point[] {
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
function hangingFrom({ rest, restHeading }: TwigNode | Joint, length: number, random: Random): Point[] {
  const down = Math.PI * (Math.abs(rest.x) < 30 ? eitherSide(random) : Math.sign(rest.x));
  const points: Point[] = [];
  let heading = Math.abs(restHeading - down) > 1.2 * Math.PI ? restHeading + 2 * down : restHeading;
  for (let [at, step] = [rest, 5]; length > 0 && at.y < rest.y + length; step = Math.min(36, step * 1.35)) {
    heading += 0.45 * (down - heading) + random.real(-0.03, 0.03);
    at = stepFrom(at, heading, step);
    points.push(at);
  }
  return points;
}
