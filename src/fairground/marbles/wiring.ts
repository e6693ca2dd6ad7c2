import { clamp, type Point, type Size } from '../../geometry/index.js';
import { didYouMean, Names, placeOf, quote } from '../../schema/index.js';
import { boxOf, holds } from '../booth.js';
import { type AttractionContext, type Child, readChildren } from '../context.js';
import { festive } from '../signs.js';
import { BUCKET, MOST_TUBE_PLACES, SWITCH, TUBE } from './elements.js';
import { Curve, PITCH, SIDES, wheelRadius } from './geometry.js';
import type { Bucket, Machine, Place, Row, Switch, Tube } from './machine.js';

interface Plan {
  readonly tubes: readonly Child<typeof TUBE>[];
  readonly switches: readonly Child<typeof SWITCH>[];
  readonly buckets: readonly Child<typeof BUCKET>[];
}

/** Returns undefined after reporting what is wrong with the wiring. */
export function readMachine(context: AttractionContext, board: Size): Machine | undefined {
  const plan = {
    tubes: readChildren(context, 'tube', TUBE),
    switches: readChildren(context, 'switch', SWITCH),
    buckets: readChildren(context, 'bucket', BUCKET),
  };
  const written = context.element.children.filter(({ name }) => ['tube', 'switch', 'bucket'].includes(name));
  // A part that could not be read has its error, and would only be missed again by each outlet that names it.
  if (written.length > plan.tubes.length + plan.switches.length + plan.buckets.length) return undefined;
  if (plan.tubes.length === 0) {
    const example = '<tube name="In" x="200" y="80" outlet="Out"/> and <bucket name="Out" x="200" y="300"/>';
    context.problems.error(context.element, 'missing-element', `<marbles> needs a tube to drop into; try ${example}`);
    return undefined;
  }
  const inlets = nameParts(context, plan, board);
  const strays = outletsOf(plan).filter(({ name }) => !inlets.get(name));
  for (const { element, attribute, name } of strays) {
    const message = `the outlet ${quote(name)} names no tube, switch or bucket${didYouMean(name, inlets.keys())}`;
    context.problems.error(placeOf(element, attribute), 'unknown-name', message);
  }
  return strays.length === 0 ? wire(context, plan, inlets) : undefined;
}

const outletsOf = ({ tubes, switches }: Plan) => [
  ...tubes.map(({ element, outlet }) => ({ element, attribute: 'outlet', name: outlet })),
  ...switches.flatMap((wheel) => SIDES.map((side) => ({ element: wheel.element, attribute: side, name: wheel[side] }))),
];

const radiusOf = ({ size }: Child<typeof SWITCH>) => wheelRadius(Math.max(...size));

/** For each part, the point above it where a tube that leads to it ends. */
function nameParts({ problems }: AttractionContext, { tubes, switches, buckets }: Plan, board: Size): Names<Point> {
  const inlets = new Names<Point>();
  const parts = [
    ...tubes.map((part) => ({ ...part, clearance: PITCH })),
    ...switches.map((part) => ({ ...part, clearance: radiusOf(part) + PITCH / 2 })),
    ...buckets.map((part) => ({ ...part, clearance: 2 * PITCH })),
  ];
  for (const { name, element, x, y, clearance } of parts.toSorted((a, b) => a.element.offset - b.element.offset)) {
    if (inlets.hasExactly(name)) {
      problems.error(placeOf(element, 'name'), 'repeated-name', `two parts are named ${quote(name)}; rename one`);
    }
    if (!holds(boxOf(board), { x, y })) {
      const found = `${quote(name)} is at ${x}, ${y}, which is off a board of ${board.width} by ${board.height}`;
      problems.error(element, 'bad-value', `${found}; move it, or give <marbles> a larger width or height`);
    }
    inlets.set(name, { x, y: y - clearance });
  }
  return inlets;
}

function wire(context: AttractionContext, plan: Plan, inlets: Names<Point>): Machine {
  const fed = new Set(outletsOf(plan).map(({ name }) => inlets.match(name)));
  let placesTaken = 0;
  const rowTo = (outlet: string, size: number): Row => {
    context.addPieces(size);
    placesTaken += size;
    return { firstPlace: placesTaken - size, size, outlet: inlets.match(outlet) ?? outlet };
  };
  const named = ({ name, x, y, color }: Child<typeof BUCKET | typeof TUBE | typeof SWITCH>, index: number) => ({
    name,
    x,
    y,
    index,
    color: color ?? festive(index),
  });
  const tubes = plan.tubes.map((tube, index): Tube => {
    const curve = new Curve(tube, inlets.get(tube.outlet) ?? tube);
    const size = tube.size ?? clamp(Math.floor(curve.length / PITCH) + 1, 1, MOST_TUBE_PLACES);
    return { kind: 'tube', ...named(tube, index), ...rowTo(tube.outlet, size), curve, hasFunnel: !fed.has(tube.name) };
  });
  const switches = plan.switches.map((wheel, index): Switch => {
    const pockets = { left: rowTo(wheel.left, wheel.size[0]), right: rowTo(wheel.right, wheel.size[1]) };
    return { kind: 'switch', ...named(wheel, index), radius: radiusOf(wheel), first: wheel.first, pockets };
  });
  const buckets = plan.buckets.map(
    (bucket, index): Bucket => ({ kind: 'bucket', ...named(bucket, index), size: bucket.size }),
  );
  const placesOf = ({ firstPlace, size }: Row) =>
    Array.from({ length: size }, (_, depth) => ({ number: firstPlace + depth, depth }));
  const places: Place[] = [
    ...tubes.flatMap((part) => placesOf(part).map((place) => ({ ...place, part }))),
    ...switches.flatMap((part) =>
      SIDES.flatMap((side) => placesOf(part.pockets[side]).map((place) => ({ ...place, part, side }))),
    ),
  ];
  const parts = new Map([...tubes, ...switches, ...buckets].map((part) => [part.name, part]));
  return { tubes, switches, buckets, parts, places };
}
