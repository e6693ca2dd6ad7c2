import { boxOfSize } from '../../drawing/index.js';
import { clamp, type Point, type Size } from '../../geometry/index.js';
import { didYouMean, Names, placeOf, quote } from '../../schema/index.js';
import { contains } from '../booth.js';
import { type AttractionContext, type Child, readChildren } from '../context.js';
import { festiveColor } from '../signs.js';
import { BUCKET, MOST_TUBE_SLOTS, SWITCH, TUBE } from './elements.js';
import { Curve, PITCH, SIDES, wheelRadius } from './geometry.js';
import type { Bucket, Machine, Row, Slot, Switch, Tube } from './machine.js';

interface Declarations {
  readonly tubes: readonly Child<typeof TUBE>[];
  readonly switches: readonly Child<typeof SWITCH>[];
  readonly buckets: readonly Child<typeof BUCKET>[];
}

/** Returns undefined after reporting what is wrong with the wiring. */
export function readMachine(context: AttractionContext, board: Size): Machine | undefined {
  const declared = {
    tubes: readChildren(context, 'tube', TUBE),
    switches: readChildren(context, 'switch', SWITCH),
    buckets: readChildren(context, 'bucket', BUCKET),
  };
  const written = context.element.children.filter(({ name }) => ['tube', 'switch', 'bucket'].includes(name));
  // A component that could not be read has been reported; going on would add an error for each outlet that names it.
  if (written.length > declared.tubes.length + declared.switches.length + declared.buckets.length) return undefined;
  if (declared.tubes.length === 0) {
    const example = '<tube name="In" x="200" y="80" outlet="Out"/> and <bucket name="Out" x="200" y="300"/>';
    context.problems.error(context.element, 'missing-element', `<marbles> needs a tube to drop into; try ${example}`);
    return undefined;
  }
  const inlets = inletsOf(context, declared, board);
  const unknownOutlets = outletsOf(declared).filter(({ name }) => !inlets.get(name));
  for (const { element, attribute, name } of unknownOutlets) {
    const message = `the outlet ${quote(name)} names no tube, switch or bucket${didYouMean(name, inlets.keys())}`;
    context.problems.error(placeOf(element, attribute), 'unknown-name', message);
  }
  return unknownOutlets.length === 0 ? wire(context, declared, inlets) : undefined;
}

const outletsOf = ({ tubes, switches }: Declarations) => [
  ...tubes.map(({ element, outlet }) => ({ element, attribute: 'outlet', name: outlet })),
  ...switches.flatMap((wheel) => SIDES.map((side) => ({ element: wheel.element, attribute: side, name: wheel[side] }))),
];

const radiusOf = ({ size }: Child<typeof SWITCH>) => wheelRadius(Math.max(...size));

/** Checks names and positions, and gives each component's inlet: the point above it where an incoming tube ends. */
function inletsOf(
  { problems }: AttractionContext,
  { tubes, switches, buckets }: Declarations,
  board: Size,
): Names<Point> {
  const inlets = new Names<Point>();
  const components = [
    ...tubes.map((component) => ({ ...component, clearance: PITCH })),
    ...switches.map((component) => ({ ...component, clearance: radiusOf(component) + PITCH / 2 })),
    ...buckets.map((component) => ({ ...component, clearance: 2 * PITCH })),
  ];
  for (const { name, element, x, y, clearance } of components.toSorted((a, b) => a.element.offset - b.element.offset)) {
    if (inlets.hasExactly(name)) {
      problems.error(placeOf(element, 'name'), 'repeated-name', `two parts are named ${quote(name)}; rename one`);
    }
    if (!contains(boxOfSize(board), { x, y })) {
      const found = `${quote(name)} is at ${x}, ${y}, which is off a board of ${board.width} by ${board.height}`;
      problems.error(element, 'bad-value', `${found}; move it, or give <marbles> a larger width or height`);
    }
    inlets.set(name, { x, y: y - clearance });
  }
  return inlets;
}

function wire(context: AttractionContext, declared: Declarations, inlets: Names<Point>): Machine {
  const fed = new Set(outletsOf(declared).map(({ name }) => inlets.match(name)));
  let slotCount = 0;
  const rowTo = (outlet: string, size: number): Row => {
    context.addPieces(size);
    slotCount += size;
    return { firstSlot: slotCount - size, size, outlet: inlets.match(outlet) ?? outlet };
  };
  const named = ({ name, x, y, color }: Child<typeof BUCKET | typeof TUBE | typeof SWITCH>, index: number) => ({
    name,
    x,
    y,
    index,
    color: color ?? festiveColor(index),
  });
  const tubes = declared.tubes.map((tube, index): Tube => {
    const curve = new Curve(tube, inlets.get(tube.outlet) ?? tube);
    const size = tube.size ?? clamp(Math.floor(curve.length / PITCH) + 1, 1, MOST_TUBE_SLOTS);
    return { kind: 'tube', ...named(tube, index), ...rowTo(tube.outlet, size), curve, hasFunnel: !fed.has(tube.name) };
  });
  const switches = declared.switches.map((wheel, index): Switch => {
    const pockets = { left: rowTo(wheel.left, wheel.size[0]), right: rowTo(wheel.right, wheel.size[1]) };
    return { kind: 'switch', ...named(wheel, index), radius: radiusOf(wheel), first: wheel.first, pockets };
  });
  const buckets = declared.buckets.map(
    (bucket, index): Bucket => ({ kind: 'bucket', ...named(bucket, index), size: bucket.size }),
  );
  const slotsOf = ({ firstSlot, size }: Row) =>
    Array.from({ length: size }, (_, depth) => ({ number: firstSlot + depth, depth }));
  const slots: Slot[] = [
    ...tubes.flatMap((component) => slotsOf(component).map((slot) => ({ ...slot, component }))),
    ...switches.flatMap((component) =>
      SIDES.flatMap((side) => slotsOf(component.pockets[side]).map((slot) => ({ ...slot, component, side }))),
    ),
  ];
  const components = new Map([...tubes, ...switches, ...buckets].map((component) => [component.name, component]));
  return { tubes, switches, buckets, components, slots };
}
