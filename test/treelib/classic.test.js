import { expect, test } from 'vitest';
import { factory, marksOf } from './marks.js';

const DELTA = 1 / 30;

/** The course's tree as its assignment grows it: objects that step one frame at a time, with docs/trees.md's constants. */
class SteppedTree {
  constructor(seed) {
    this.state = BigInt(seed);
    this.root = this.limb(1, 0);
  }

  random(low, high) {
    this.state = (1103515245n * this.state + 12345n) % 2n ** 31n;
    return low + ((high - low) * Number(this.state)) / 2 ** 31;
  }

  limb(depth, angle) {
    return { kind: 'limb', depth, angle, length: 10, width: 1.5, children: [] };
  }

  grow(part = this.root) {
    if (part.kind !== 'limb') {
      part.size = Math.min(1, part.size * (1 + 4) ** DELTA);
      return;
    }
    part.length *= (1 + 0.28) ** DELTA;
    part.width *= (1 + 0.28) ** DELTA;
    for (const child of part.children) this.grow(child);
    if (part.length > 12.5 && part.children.length === 0 && part.depth < 10) this.spawn(part);
  }

  spawn({ depth, children }) {
    const bud = (kind) => ({ kind, angle: this.random(-0.2, 0.2), size: 0.1 });
    children.push(depth > 6 && this.random(0, 1) < 0.7 ? bud('leaf') : this.limb(depth + 1, this.random(-0.2, 0.2)));
    children.push(depth > 8 && this.random(0, 1) < 0.22 ? bud('fruit') : this.limb(depth + 1, this.random(-1, 1)));
  }

  /** Every part with its place. Angles are the assignment's: clockwise from the x axis, so that up is -π/2. */
  parts(push, part = this.root, parentAngle = -Math.PI / 2, x = 0, y = 0) {
    if (part.kind !== 'limb') return [{ ...part, x, y }];
    const unbent = parentAngle + part.angle;
    const angle = unbent - 0.06 * push * Math.sin(unbent);
    const end = { x: x + Math.cos(angle) * part.length, y: y + Math.sin(angle) * part.length };
    return [{ ...part, x, y, end }, ...part.children.flatMap((child) => this.parts(push, child, angle, end.x, end.y))];
  }
}

/** The largest difference between two lists of rows of numbers, whatever their order. */
function difference(rows, others) {
  expect(rows).toHaveLength(others.length);
  const key = (row) => row.reduce((sum, value, index) => sum + value * (index + Math.PI), 0);
  const [these, those] = [rows, others].map((list) => list.toSorted((a, b) => key(a) - key(b)).flat());
  return Math.max(0, ...these.map((value, index) => Math.abs(value - those[index])));
}

test.each([0, 1, 1235, 2 ** 32 - 1])('classic seed %i is the tree that stepping the rule grows', (seed) => {
  const stepped = new SteppedTree(seed);
  const tree = factory.createTree({ species: 'classic', seed });
  // At time 0 the gust's three sines have their phases alone.
  const gust = 1 + 0.22 * (0.3 * Math.sin(1) + 0.2 * Math.sin(2));
  const shots = [];
  for (let age = 0; age <= 300; age++) {
    const wind = age === 300 ? 0 : (age % 3) - 1;
    if (age % 28 === 0 || age % 28 === 27 || age === 300) shots.push({ age, wind, parts: stepped.parts(wind * gust) });
    stepped.grow();
  }
  const unit = 490 / Math.max(...shots.at(-1).parts.map(({ end }) => -(end?.y ?? 0)));

  for (const { age, wind, parts } of shots) {
    const [limbs, leaves, fruit] = ['limb', 'leaf', 'fruit'].map((kind) => parts.filter((part) => part.kind === kind));
    const { lines, images } = marksOf((painter) => tree.draw(painter, { age, wind, time: 0 }));
    const drawn = (name) => images.filter(({ image }) => image === name);
    const hanging = ({ x, y, angle, size }) => [
      x * unit - Math.sin(angle) * 19 * size,
      y * unit + Math.cos(angle) * 19 * size,
      30 * size,
    ];
    const differences = [
      difference(
        lines.map(({ x1, y1, x2, y2, width }) => [x1, y1, x2, y2, width]),
        limbs.map(({ x, y, end, width }) => [x, y, end.x, end.y, width].map((value) => value * unit)),
      ),
      difference(
        drawn('leaf3').map(({ x, y, height }) => [x, y, height]),
        leaves.map(({ x, y, size }) => [x * unit, y * unit, 38 * size]),
      ),
      difference(
        drawn('orange').map(({ x, y, width }) => [x, y, width]),
        fruit.map(hanging),
      ),
    ];
    expect(Math.max(...differences), `age ${age}`).toBeLessThan(1e-6);
    expect(tree.count(age)).toEqual({ limbs: limbs.length, leaves: leaves.length, fruit: fruit.length });
  }
  expect(tree.count(300).fruit).toBeGreaterThan(0);
});
