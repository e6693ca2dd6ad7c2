import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Disk } from '../../dist/assets/index.js';
import { readScene, writeScene } from '../../dist/load/index.js';
import { escapeXml } from '../../dist/schema/index.js';
import { repo } from '../support/cli.js';
import { EDGES, nearValue, notFinite, runs } from './inputs.js';
import { strangeCourseFile, strangeScene, strangeShots } from './scenes.js';

const GOOD = readFileSync(repo('test/scene/files/everything.anim'), 'utf8');
const DRAWING = readFileSync(repo('test/scene/files/drawing.anim'), 'utf8');
const FILE = 'fuzzed.anim';
const disk = new Disk();
const SHELVES = ['images', 'fonts', 'sounds', 'scenes'];
const BUNDLED = new Set(SHELVES.flatMap((shelf) => [...disk.bundled[shelf].values()]));

/** Reads from memory. Only the bundled files come from disk, whatever paths the scene makes up. */
function read(content) {
  const own = { [FILE]: Buffer.from(content), 'shared.anim': readFileSync(repo('test/scene/files/shared.anim')) };
  const readOne = (file) => {
    if (Object.hasOwn(own, file)) return own[file];
    if (BUNDLED.has(file)) return disk.read(file);
    throw new Error('there is no such file');
  };
  return readScene(
    { bundled: disk.bundled, resolve: (_, path) => path, read: readOne, borrow: readOne },
    { file: FILE },
  );
}

/** A file plays with finite numbers, or else is refused with a place and a cause. Returns what was read. */
function expectSound(content, frames) {
  const reading = read(content);
  const { film, errors, warnings } = reading;
  expect(film === undefined).toBe(errors.length > 0);
  for (const { line, column, message } of [...errors, ...warnings]) {
    expect(Math.min(line, column)).toBeGreaterThan(0);
    expect(message.replace(/"(\\.|[^"])*"/g, '')).not.toMatch(/\n|undefined|\[object|XML cannot be read/);
  }
  for (const frame of film ? frames : []) expect(notFinite([film.at(frame), film.inspect(frame)])).toEqual([]);
  return reading;
}

const frames = fc.array(fc.constantFrom(0, 1, 2.5, 7, 31, 60, 119), { minLength: 2, maxLength: 2 });

/** Runs a property, and fails if so few of its scenes play that it would prove little. */
function fuzz(scenes, count, leastPlayed, further = () => undefined) {
  const parameters = runs(count);
  let played = 0;
  const property = fc.property(scenes, frames, (content, at) => {
    const reading = expectSound(content, at);
    if (!reading.stage) return;
    played++;
    further(reading);
  });
  fc.assert(property, parameters);
  expect(played / parameters.numRuns).toBeGreaterThanOrEqual(leastPlayed);
}

test('a good file with damaged bytes', () => {
  const marks = ['', ...'<>/"\'&=: \n\0é', '<!--', '-->', '<![CDATA[', ']]>', '<?', '?>', '</anim>', '<a>', '&#0;'];
  const splice = fc.tuple(fc.nat(GOOD.length), fc.constantFrom(0, 1, 20, 9999), fc.constantFrom(...marks));
  const damaged = fc
    .array(splice, { minLength: 1, maxLength: 2 })
    .map((splices) => splices.reduce((text, [at, cut, mark]) => text.slice(0, at) + mark + text.slice(at + cut), GOOD));
  fuzz(fc.oneof({ weight: 9, arbitrary: damaged }, fc.uint8Array()), 200, 0.01);
});

test.each([
  ['things', GOOD],
  ['shapes and shots', DRAWING],
])('a good file of %s with other values', (_, good) => {
  const VALUE = /(?<==")[^"]*(?=")|(?<=<map>)[^<]*/g;
  const map = fc.string({ unit: fc.constantFrom(...'..#*+RB \n'), maxLength: 30 });
  const value = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...EDGES) }, nearValue, map);
  const changes = fc.array(fc.tuple(fc.nat(good.match(VALUE).length - 1), value), { minLength: 1, maxLength: 2 });
  const changed = changes.map((pairs) => {
    const values = new Map(pairs);
    let index = 0;
    return good.replace(VALUE, (old) => (values.has(index++) ? escapeXml(values.get(index - 1)) : old));
  });
  fuzz(changed, 60, 0.1);
});

test('a race with any map', () => {
  const map = fc.string({ unit: fc.constantFrom(...'.....#*+RB1 \n\té'), maxLength: 24 });
  fuzz(
    map.map((text) => `<anim version="1"><race><map>${text}</map><start frame="1"/></race></anim>`),
    60,
    0.01,
  );
});

test('scenes of extreme values', () => fuzz(strangeScene, 100, 0.25));

test('shots of shapes and groups with extreme values', () => fuzz(strangeShots, 50, 0.25));

test('course files of any spelling, which also play the same once written out as version 1', () => {
  fuzz(strangeCourseFile, 60, 0.9, ({ root, stage }) => {
    const again = read(writeScene(root, ({ value }) => value));
    expect(again.errors).toEqual([]);
    expect(again.stage.inspect(7)).toEqual({ ...stage.inspect(7), keyframeLocations: expect.any(Number) });
  });
});
