import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STEPS } from '../../dist/scene/script/elements.js';
import { escapeXml } from '../../dist/schema/index.js';
import { EDGES, nearValue, notFinite, runs } from '../fuzz/inputs.js';
import { read, scripted, tag } from './scenes.js';

const pick = (...values) => fc.constantFrom(...values);
const number = pick(...'0 1 -1 0.5 2 300 660 1e-9 5e-324 1e6 1e9 -1e9'.split(' '));
const point = fc.tuple(number, number).map(String);
const ACTORS = ['A', 'A', 'B', 'B', 'Stick', 'Blob'];
const THINGS = [...ACTORS, 'Mug', 'Dot', 'Basket', 'Tree', 'Far', 'Cart'];
const target = fc.oneof(pick(...THINGS, 'A:Head', 'B:Left Hand', 'Stick:Left Arm'), point);

/** Few names, so that steps meet each other's actors and things. */
const WORDS = {
  actor: pick(...ACTORS),
  to: target,
  at: target,
  on: fc.oneof(target, pick('A, B', ',')),
  what: pick('Mug', 'Mug', 'Dot', 'Basket', 'B', 'Cart'),
  from: pick('Tree'),
  tree: pick('Tree'),
  clip: pick('wave', 'sit', 'dance', 'cheer', 'think', 'nod'),
  text: pick('Hi!', 'M', '…', '日本語。', 'a '.repeat(200), 'W'.repeat(300)),
  length: pick('0', '1', '2', '1s', '1000', '400000'),
};
/** These need files, or other values that agree with them. */
const LEFT_OUT = ['src', 'cues', 'voice', 'as'];

function valuesOf(attributes, needed) {
  const entries = Object.entries(attributes).filter(([name]) => !LEFT_OUT.includes(name));
  const accepted = ({ type }) =>
    pick(...[...EDGES, 'true', ...(type.choices ?? [])].filter((text) => type.parse(text, 30) !== undefined));
  return fc.record(Object.fromEntries(entries.map(([name, spec]) => [name, WORDS[name] ?? accepted(spec)])), {
    requiredKeys: entries.filter(([name, { required }]) => required || name === needed).map(([name]) => name),
  });
}

const change = fc.oneof(
  fc.record({ channel: pick(...THINGS, 'camera').map((name) => `${name}:position`), x: number, y: number }),
  fc.record({ channel: pick('A:scale', 'B:scale-x', 'Mug:scale', 'Cart:scale', 'camera:zoom', 'wind'), value: number }),
  fc.record({ channel: pick('A:mirror', 'Cart:mirror'), value: pick('true', 'false') }),
  fc.record({ channel: pick('Mug:holder', 'A:holder'), value: pick('', 'A', 'B:Left Hand', 'Basket') }),
);
const NEEDED = { say: 'text', wait: 'length' };
const kinds = [...STEPS]
  .filter(([name]) => !['audio', 'animate', 'give', 'put'].includes(name))
  .map(([name, { spec }]) => valuesOf(spec.attributes, NEEDED[name]).map((values) => tag(name, values)));
/** What is given or put down has been taken. */
const handling = fc
  .tuple(valuesOf(STEPS.get('put').spec.attributes), fc.option(WORDS.actor))
  .map(([{ at, ...values }, to]) =>
    tag('script', {}, tag('take', values) + (to ? tag('give', { ...values, to }) : tag('put', { ...values, at }))),
  );
const step = fc.oneof(
  ...kinds,
  { weight: 3, arbitrary: handling },
  { weight: 2, arbitrary: change.map((values) => tag('animate', values)) },
);
const together = fc
  .tuple(fc.array(step, { maxLength: 3 }), fc.option(pick('0', '3'), { freq: 2, nil: undefined }))
  .map(([steps, length]) => tag('together', { length }, steps.join('')));

const placing = fc.record({ x: number, y: number, scale: number, mirror: pick('true') }, { requiredKeys: [] });
const things = fc
  .tuple(fc.option(placing, { freq: 2 }), fc.option(placing, { freq: 2 }), pick('person', 'harold', 'sparty'))
  .map(([own, cart, rig]) =>
    [
      '<backdrop image="orchard"/><tree name="Tree" x="900" y="650" scale="0.6" grow="1"/>',
      tag('actor', { name: 'A', rig: 'person', x: 300, y: 660, ...own }),
      tag('group', { name: 'Cart', ...cart }, tag('actor', { name: 'B', rig, x: 600, y: 660 })),
      '<actor name="Stick" x="100" y="660"><part name="Left Arm" y="-90" points="0,0 4,0 4,60" fill="red"/></actor>',
      '<actor name="Blob"/><prop name="Mug" image="mug" x="400" y="640"/><ellipse name="Dot" width="0" y="660"/>',
      '<basket name="Basket" x="1100" y="660"/><prop name="Far" image="sun" parallax="0.2"/>',
    ].join(''),
  );

/** A scene plays with finite numbers, or else is refused with a place and a cause. Returns whether it played. */
function expectSound(text, files) {
  const { film, errors, warnings } = read(text, files);
  expect(film === undefined).toBe(errors.length > 0);
  for (const { line, column, message } of [...errors, ...warnings]) {
    expect(Math.min(line, column)).toBeGreaterThan(0);
    expect(message.replace(/"(\\.|[^"])*"/g, '')).not.toMatch(/\n|undefined|NaN|Infinity|\[object|cannot be read/);
  }
  if (!film) return false;
  const { steps, frames } = film.inspect(0);
  for (const frame of [...steps.map(({ start, end }) => start + 0.6 * (end - start)), frames])
    expect(notFinite([film.at(frame), film.inspect(frame)])).toEqual([]);
  return true;
}

/** Fails if so few scenes play that it would prove little. */
function fuzz(inputs, count, leastPlayed) {
  const parameters = runs(count);
  let played = 0;
  fc.assert(
    fc.property(inputs, ([text, files]) => {
      played += expectSound(text, files);
    }),
    parameters,
  );
  expect(played / parameters.numRuns).toBeGreaterThanOrEqual(leastPlayed);
}

test('scripts of any steps, with extreme values', () => {
  const steps = fc.array(fc.oneof({ weight: 3, arbitrary: step }, together), { minLength: 1, maxLength: 4 });
  fuzz(
    fc.tuple(things, steps).map(([stage, all]) => [scripted(stage, all)]),
    40,
    0.3,
  );
});

test('an actor that is too small to see', () => {
  const speck = '<actor name="A" rig="person" scale="5e-324"/><tree name="Tree" start="-300" scale="0.6"/>';
  expect(expectSound(scripted(speck, '<harvest actor="A" tree="Tree"/><point actor="A" at="0,0"/>'))).toBe(true);
});

test('a step with any text for a value', () => {
  const spoilt = fc.tuple(things, step, fc.nat(), nearValue).map(([stage, text, place, value]) => {
    const values = [...text.matchAll(/(?<==")[^"]*/g)];
    const { 0: old = '', index = 0 } = values[place % values.length] ?? {};
    return [scripted(stage, text.slice(0, index) + escapeXml(value) + text.slice(index + old.length))];
  });
  fuzz(spoilt, 25, 0);
});

test('a line with any cues', () => {
  const cue = fc.tuple(fc.oneof({ weight: 9, arbitrary: pick(...EDGES) }, nearValue), pick(...'ABCDEFGHX'));
  const cues = fc.array(cue, { maxLength: 3 }).map((all) => all.toSorted(([one], [other]) => one - other));
  const file = fc.oneof(
    cues.map((all) => all.map((row) => row.join('\t')).join('\n')),
    cues.map((all) => JSON.stringify({ mouthCues: all.map(([time, value]) => ({ start: +time, value })) })),
  );
  const line = (length) => tag('say', { actor: 'A', cues: 'cues', length }, 'Ham');
  const inputs = fc
    .tuple(file, fc.option(WORDS.length, { nil: undefined }))
    .map(([text, length]) => [scripted('<actor name="A" rig="person"/>', line(length)), { cues: Buffer.from(text) }]);
  fuzz(inputs, 25, 0.2);
});
