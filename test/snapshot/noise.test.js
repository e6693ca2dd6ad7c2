import { cpSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { Random } from '../../dist/geometry/index.js';
import { likeness } from '../../dist/snapshot/fingerprints/fingerprint.js';
import { survey } from '../../dist/snapshot/fingerprints/survey.js';
import { sandboxWithBaselines } from '../support/api.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { check, dawn, film, SIGN } from './scene.js';

const statuses = ({ files }) => files.map(({ status, messages }) => [status, ...messages].join(' '));

test("two whole films pass with another engine's Math, and with every x and y off in its eighth decimal", async () => {
  const scenes = ['test/released/1/orchard.anim', 'fixtures/fair.anim'].map((file) => [
    basename(file),
    readFileSync(repo(file), 'utf8'),
  ]);
  const box = await sandboxWithBaselines(Object.fromEntries(scenes), { scale: 0.1, frames: '600' });
  const [, orchard] = scenes[0];
  const noisy = orchard.replace(/ ([xy])="(-?\d+)"/g, ' $1="$2.00000001"');
  expect(noisy.length - orchard.length).toBeGreaterThan(900);
  box.write('orchard.anim', noisy);
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(repo('test/snapshot/other-math.js'))}` };
  const result = await check(box, '.', { env });
  expect(Number(/nudged (\d+)/.exec(result.stderr)[1])).toBeGreaterThan(1e6);
  expect(statuses(result)).toEqual(['passed', 'passed']);
});

test('any one sprite of a tree, moved by a twentieth of a pixel in any direction, changes its frame', async () => {
  const scene = Buffer.from(anim('<tree start="-300"/>', { numframes: 1, width: 1280, height: 720 }));
  const { film } = await openProject('tree.anim', {}, scene);
  const { thing } = film.members[0];
  const draw = thing.draw.bind(thing);
  let sprites = 0;
  async function fingerprintWith(target, direction) {
    sprites = 0;
    const moving = (painter) =>
      new Proxy(painter, {
        get: (_, method) =>
          method !== 'image'
            ? painter[method].bind(painter)
            : (sprite, x, y, ...rest) => {
                const shift = sprites++ === target ? 0.05 : 0;
                painter.image(sprite, x + shift * Math.cos(direction), y + shift * Math.sin(direction), ...rest);
              },
      });
    thing.draw = (state, sketch, world) =>
      draw(state, (name, at, paint) => sketch(name, at, (painter) => paint(moving(painter))), world);
    return (await survey(film, async () => {})).whole.at(0);
  }
  const still = await fingerprintWith(-1, 0);
  const count = sprites;
  expect(count).toBeGreaterThan(100);
  const random = new Random(7);
  for (let target = 0; target < count; target++) {
    expect(likeness(still, await fingerprintWith(target, random.real(0, 2 * Math.PI))), `sprite ${target}`).toBe(
      'moved',
    );
  }
});

test('twenty runs with no change all pass, and write nothing', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() });
  for (let pair = 0; pair < 10; pair++) await Promise.all([box.ok('snapshot dawn.anim'), box.ok('snapshot dawn.anim')]);
  expect(box.list()).toEqual(['__snapshots__', 'dawn.anim']);
});

test('a copy elsewhere passes, even reformatted, with its images moved and with CRLF line ends', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">\n<rect width="9" height="9"/>\n</svg>\n';
  const files = {
    'film.anim': film(),
    'art/sign.png': SIGN,
    'dawn.anim': dawn({}, '<prop image="dot.svg"/>'),
    'dot.svg': svg,
  };
  const box = await sandboxWithBaselines(files);
  const copy = sandbox();
  cpSync(box.dir, copy.path('deep/down'), { recursive: true });
  const reformatted = film()
    .replaceAll('"', "'")
    .replaceAll('/>', '\n/><!-- note -->')
    .replace("end='50'", "end='50.0'");
  copy.write('deep/down/film.anim', reformatted.replace('art/sign.png', '../board.png'));
  copy.write('deep/board.png', SIGN);
  for (const file of ['film.anim', 'dot.svg', '__snapshots__/film/manifest.json']) {
    copy.write(`deep/down/${file}`, copy.read(`deep/down/${file}`, 'utf8').replaceAll('\n', '\r\n'));
  }
  expect(statuses(await check(copy))).toEqual(['passed', 'passed']);
  expect((await check(copy, '. --update')).files.flatMap(({ updated }) => updated)).toEqual([]);
});

test("a font's bytes count", async () => {
  const font = readFileSync(repo('dist/fonts/nunito.ttf'));
  const box = await sandboxWithBaselines({ 'a.anim': anim('<title text="A" size="20" font="a.ttf"/>'), 'a.ttf': font });
  box.write('a.ttf', Buffer.concat([font, Buffer.alloc(4)]));
  expect(statuses(await check(box))).toEqual(['differs frames 0-9: Title']);
});
