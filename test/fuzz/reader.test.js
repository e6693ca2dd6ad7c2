import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeScene } from '../../dist/load/index.js';
import { escapeXml } from '../../dist/schema/index.js';
import { repo } from '../support/cli.js';
import { damaged, EDGES, nearValue } from './inputs.js';
import { fuzz, read } from './reading.js';
import { strangeCourseFile, strangeScene, strangeShots } from './scenes.js';

const GOOD = readFileSync(repo('test/scene/files/everything.anim'), 'utf8');
const DRAWING = readFileSync(repo('test/scene/files/drawing.anim'), 'utf8');

test('a good file with damaged bytes', () => {
  const marks = ['', ...'<>/"\'&=: \n\0é', '<!--', '-->', '<![CDATA[', ']]>', '<?', '?>', '</anim>', '<a>', '&#0;'];
  fuzz(fc.oneof({ weight: 9, arbitrary: damaged(GOOD, marks) }, fc.uint8Array()), 200, 0.01);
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
