import { describe, expect, test } from 'vitest';
import { bytesOf, factory, imagesOf, marksOf, mean, overhang, record } from './marks.js';

const degrees = (angle) => (angle * Math.PI) / 180;
const grammar = (axiom, generations, angle, rules) => ({
  name: 'plant',
  axiom,
  generations,
  angle: degrees(angle),
  rules: Object.entries(rules).map(([letter, to]) => ({ for: letter, to })),
});
const plant = (species, seed) => factory.createTree({ species, seed });

/** Figure 1.24 of The Algorithmic Beauty of Plants, and one with the symbols that those do not use. */
const CLASSICS = {
  a: grammar('F', 5, 25.7, { F: 'F[+F]F[-F]F' }),
  b: grammar('F', 5, 20, { F: 'F[+F]F[-F][F]' }),
  c: grammar('F', 4, 22.5, { F: 'FF-[-F+F+F]+[+F-F-F]' }),
  d: grammar('X', 7, 20, { X: 'F[+X]F[-X]+X', F: 'FF' }),
  e: grammar('X', 7, 25.7, { X: 'F[+X][-X]FX', F: 'FF' }),
  f: grammar('X', 5, 22.5, { X: 'F-[[X]+X]+F[+FX]-X', F: 'FF' }),
  gaps: grammar('F', 3, 60, { F: 'Ff[|+F][-fF]F' }),
};

/** Each limb as x1, y1, x2, y2, in steps, with y running down. */
function turtle({ axiom, generations, angle, rules }) {
  let word = axiom;
  for (let count = 0; count < generations; count++) {
    word = [...word].map((letter) => rules.find((rule) => rule.for === letter)?.to ?? letter).join('');
  }
  const [limbs, stack] = [[], []];
  let [x, y, direction] = [0, 0, Math.PI / 2];
  for (const letter of word) {
    const [nextX, nextY] = [x + Math.cos(direction), y - Math.sin(direction)];
    if (letter === 'F') limbs.push([x, y, nextX, nextY]);
    if (letter === 'F' || letter === 'f') [x, y] = [nextX, nextY];
    direction += { '+': angle, '-': -angle, '|': Math.PI }[letter] ?? 0;
    if (letter === '[') stack.push([x, y, direction]);
    if (letter === ']') [x, y, direction] = stack.pop();
  }
  return limbs;
}

/** The middle lines of the wood that is drawn. An outline goes up one side of some limbs, and down the other. */
function limbsOf(tree, moment) {
  const limbs = [];
  const shape = (points, { fill }) => {
    const last = points.length - 2;
    const middle = (at) => [0, 1].map((axis) => (points[at + axis] + points[last - at + axis]) / 2);
    const width = (at) => Math.hypot(points[at] - points[last - at], points[at + 1] - points[last - at + 1]);
    for (let at = 2; fill === '#66422e' && at < points.length / 2; at += 2) {
      limbs.push(Object.assign([...middle(at - 2), ...middle(at)], { width: width(at) }));
    }
  };
  tree.draw({ shape, ellipse() {}, image() {}, within() {} }, moment);
  return limbs;
}

const lengthOf = ([x1, y1, x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

test.each(Object.entries(CLASSICS))('grammar %s gives the limbs of a plain turtle', (_name, species) => {
  const [tree, expected] = [plant(species), turtle(species)];
  const drawn = limbsOf(tree, { age: 300 });
  // The odd offset keeps whole and half steps away from where rounding could go either way.
  const spelled = (limbs) =>
    limbs.map((limb) => limb.map((value) => Math.round((100 * value) / lengthOf(limbs[0]) + 0.137) + 0).join()).sort();
  expect(spelled(drawn)).toEqual(spelled(expected));
  expect(tree.count(300).limbs).toBe(expected.length);
});

describe('the plant of a grammar', () => {
  const tree = plant(grammar('X', 4, 25, { X: 'F[+XL][-XL]FXA', F: 'FF' }));

  test('grows from its root, and tapers', () => {
    const [young, half, grown] = [30, 100, 300].map((age) =>
      limbsOf(tree, { age }).filter((limb) => lengthOf(limb) > 0),
    );
    expect([young.length < half.length, half.length < grown.length]).toEqual([true, true]);
    expect(young[0].slice(0, 2)).toEqual([0, 0]);
    expect(Math.min(...grown.map((limb) => limb[3]))).toBeCloseTo(-490, 5);
    const widthAt = (top, bottom) => mean(grown.filter(([, y]) => top < y && y <= bottom).map(({ width }) => width));
    expect(widthAt(-100, 1)).toBeGreaterThan(3 * widthAt(-500, -400));
  });

  test('bends at every joint', () => {
    const leans = limbsOf(tree, { age: 300, wind: 1 })
      .slice(0, 16)
      .map(([x1, y1, x2, y2]) => Math.atan2(x2 - x1, y1 - y2));
    expect(leans.filter((lean, index) => lean <= (leans[index - 1] ?? 0))).toEqual([]);
  });

  test('bears a leaf for each L and a fruit for each A, through the year and inside its bounds', () => {
    // Each generation makes three of each X, and there are 1 + 3 + 9 + 27 before the last.
    expect(tree.count(300)).toMatchObject({ leaves: 80, fruit: 40 });
    expect(tree.count({ age: 300, season: 'winter' })).toMatchObject({ leaves: 0, fruit: 0 });
    for (const season of [0, 2.2, 3]) {
      expect(overhang(record(tree, { age: 300, season, wind: -1 }).bounds, tree.bounds)).toBeLessThanOrEqual(0);
    }
    expect(tree.harvest({ age: 400 })).toHaveLength(40);
    expect(tree.count(400).fruit).toBe(0);
  });

  test('takes each rule as often as its chance, as the seed decides', () => {
    const rules = [
      { for: 'X', to: 'L', chance: 0.25 },
      { for: 'X', to: 'A' },
    ];
    const species = { name: 'coin', axiom: 'FX'.repeat(800), generations: 1, rules };
    const [one, again, other] = [1, 1, 2].map((seed) => plant(species, seed).count(300));
    expect(one.leaves + one.fruit).toBe(800);
    expect(Math.abs(one.leaves - 200)).toBeLessThan(40);
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });
});

describe('a stock species with changes', () => {
  const moment = { age: 300, wind: 0.3 };

  test.each(['apple', 'classic', 'pine'])('with none, %s is itself', (from) => {
    expect(bytesOf(plant({ name: 'same', from }), moment)).toBe(bytesOf(plant(from), moment));
  });

  test('other colours leave its shape alone', () => {
    const [own, stock] = [{ name: 'plum', leafColor: 'purple', barkColor: '#444' }, 'apple'].map((species) =>
      marksOf((painter) => plant(species).draw(painter, moment)),
    );
    expect(own.shapes).toEqual(stock.shapes);
    expect(own.images.filter(({ image }) => image === 'apple')).toEqual(
      stock.images.filter(({ image }) => image === 'apple'),
    );
  });

  test('its pictures keep their shape', () => {
    const pictures = {
      leaf: { image: 'my-leaf', width: 1, height: 2 },
      fruit: { image: 'pear', width: 200, height: 400 },
    };
    const images = imagesOf(plant({ name: 'pear', crop: 9, ...pictures }), { age: 300 });
    expect(images.filter(({ image }) => image === 'pear').map(({ width, height }) => height / width)).toEqual(
      Array(9).fill(2),
    );
    expect(new Set(images.map(({ image }) => image))).toEqual(
      new Set(['tree-shadow', 'tuft-grass', 'my-leaf', 'stalk', 'pear']),
    );
  });

  test.each(['apple', 'orange', 'grape', 'maple', 'birch', 'cherry', 'willow', 'pine'])(
    'a cherry grows by the habit of %s, narrow or wide',
    (habit) => {
      const [narrow, wide] = [0.6, 1.4].map((spread) => {
        const cherries = plant({ name: 'odd', from: 'cherry', habit, spread }).fruit({ age: 300 });
        return Math.max(...cherries.map(({ x }) => x)) - Math.min(...cherries.map(({ x }) => x));
      });
      expect(wide).toBeGreaterThan(1.7 * narrow);
    },
  );
});

test.each([
  [{ from: 'oak' }, 'from is "oak", but must be one of apple'],
  [{ habit: 'classic' }, 'habit is "classic", but must be one of apple, orange, grape, maple'],
  [{ spread: 3 }, 'spread is 3, but must be a number from 0.6 to 1.4'],
  [{ name: undefined }, 'name is undefined, but must be text'],
  [{ leaf: 'leaf.svg' }, 'the image of leaf is undefined, but must be a name, as in { image, width, height }'],
  [{ axiom: 'F', rules: { F: 'FF' } }, 'but must be a list of { for, to, chance }'],
  [{ axiom: 'F', rules: [{ for: 'F' }] }, 'the "to" of a rule is undefined, but must be text'],
  [{ leafColor: 'leafy' }, 'leafColor is "leafy", but must be a CSS colour'],
  [grammar('F[', 1, 20, {}), 'the axiom has a "[" at character 2 that no "]" closes'],
  [grammar('F', 50, 20, { F: 'FFFFFFFFFF' }), '100,000 limbs in generation 5, and the limit is 20,000'],
  [grammar('FX', 50, 20, { X: 'XX' }), 'symbols in generation 18'],
  [grammar('F', 0, 20, { X: 'X'.repeat(10_000) }), 'more symbols than the limit of 10,000'],
  [grammar('X', 3, 20, { X: 'XX' }), 'has no "F"'],
])('bad species %# is refused', (options, message) => {
  expect(() => plant({ name: 'bad', ...options })).toThrow(RangeError);
  expect(() => plant({ name: 'bad', ...options })).toThrow(message);
});
