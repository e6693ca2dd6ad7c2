// Random display trees that use every field there is.
import fc from 'fast-check';
import { Recorder } from '../../dist/drawing/recorder.js';
import { BLEND_MODES, groupOf } from '../../dist/drawing/tree.js';

export const VIEW = { width: 96, height: 64, scale: 1 };

const number = (min, max) => fc.integer({ min: min * 8, max: max * 8 }).map((eighths) => eighths / 8);
const sometimes = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = (arbitrary, usual) => fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(usual), weight: 2 });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const color = fc.constantFrom('#d9402f', '#1f5f8b', '#f2b441', '#2e8b57c0', '#ffffff', '#30203080');
const point = record({ x: number(0, 96), y: number(0, 64) });
const points = (count) =>
  fc.array(point, { minLength: count, maxLength: count }).map((all) => all.flatMap(({ x, y }) => [x, y]));

const gradient = record({
  kind: fc.constantFrom('linear', 'radial'),
  from: record({ x: number(0, 40), y: number(0, 64) }),
  to: record({ x: number(60, 96), y: number(0, 64) }),
  stops: fc.tuple(color, color).map((colors) => colors.map((hex, offset) => ({ offset, color: hex.slice(0, 7) }))),
});
const paint = fc.oneof(color, gradient);

const shape = record({
  kind: fc.constant('shape'),
  name: fc.constant('Shape'),
  path: record({ verbs: fc.constant('MLQZMCZ'), points: points(8) }),
  fillRule: fc.constantFrom('nonzero', 'evenodd'),
  fill: sometimes(paint, 4),
  stroke: sometimes(
    record({
      paint,
      width: number(2, 6),
      cap: fc.constantFrom('butt', 'round', 'square'),
      join: fc.constantFrom('miter', 'round', 'bevel'),
      dashes: fc.constantFrom([], [12, 6]),
      dashOffset: number(0, 4),
    }),
  ),
});

const marks = fc.tuple(point, color, color).map(([{ x, y }, fill, stroke]) =>
  new Recorder().record('Marks', (painter) => {
    painter.ellipse(x, y, 30, 20, { fill });
    painter.line(x, y, 96 - x, 40, 4, stroke);
    painter.image({ image: 'apple', width: 20, height: 20, pivotX: 10, pivotY: 10 }, x, y);
  }),
);

const matrix = record({
  a: number(0.5, 1.5),
  b: number(-0.25, 0.25),
  c: number(-0.25, 0.25),
  d: number(0.5, 1.5),
  e: number(-9, 9),
  f: number(-9, 9),
});
const shadow = record({ x: number(-5, 5), y: number(-5, 5), blur: number(0, 3), color });

const { node } = fc.letrec((tie) => ({
  node: fc.oneof({ maxDepth: 4, depthSize: 'medium' }, marks, shape, tie('group'), tie('group')),
  group: fc
    .tuple(
      fc.array(tie('node'), { minLength: 1, maxLength: 3 }),
      record({
        matrix: rarely(matrix),
        opacity: fc.constantFrom(1, 0.75, 0.5),
        blend: rarely(fc.constantFrom(...BLEND_MODES)),
        mask: rarely(fc.oneof(marks, shape)),
        filter: rarely(record({ tint: sometimes(color), blur: fc.constantFrom(0, 2, 3), shadow: sometimes(shadow) })),
      }),
    )
    .map(([children, style]) => groupOf('Group', children, style)),
}));

const tree = fc
  .array(node, { minLength: 2, maxLength: 4 })
  .map((children) => ({ width: 96, height: 64, background: '#bfe3f2', children }));

export const sampleTrees = (count, seed) => fc.sample(tree, { numRuns: count, seed });

/** Each copy of a value that has one field changed, at any depth, with the keys that lead to that field. */
export function* mutationsOf(value, keys = []) {
  if (typeof value === 'number') yield [keys, value + 0.5];
  else if (typeof value === 'string') yield [keys, `${value}x`];
  else if (value !== undefined) {
    if (keys.length > 0 && Array.isArray(value)) yield [keys, [...value, value[0] ?? 1]];
    else if (keys.length > 0) yield [keys, undefined];
    for (const key of Object.keys(value)) {
      for (const [path, changed] of mutationsOf(value[key], [...keys, key])) {
        yield [path, Object.assign(value.slice?.() ?? { ...value }, { [key]: changed })];
      }
    }
  }
}
