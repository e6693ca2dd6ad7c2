import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snapshot } from '../dist/index.js';
import { SCHEME } from '../dist/snapshot/fingerprints/fingerprint.js';
import { repo, sandbox } from './support/cli.js';
import { project, runVitest } from './support/vitest.js';

// Each release stored what is in its folder under test/released. None of it is ever regenerated.
function withStoredFiles(box, release = 1) {
  cpSync(repo(`test/released/${release}`), box.dir, { recursive: true });
  return box;
}

test.each([
  ['kite', 40],
  ['orchard', 900],
  ['everything', 120],
  ['species', 150],
  ['text', 30],
  ['images', 30],
])('the baseline of %s.anim that release 1.0 stored still passes', async (name, frames) => {
  const result = await withStoredFiles(sandbox()).json(`snapshot ${name}.anim`);
  expect(result).toMatchObject({ ok: true, files: [{ status: 'passed', frames, warnings: [] }] });
  expect(result.files[0].pictures).toMatchObject([{ passed: true }, { passed: true }, { passed: true }]);
});

test('--strict asks for a baseline of release 1.0 to be renewed, and then passes', async () => {
  const box = withStoredFiles(sandbox());
  expect(await box.run('snapshot images.anim --strict')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--update'),
  });
  await box.ok('snapshot images.anim --update');
  await box.ok('snapshot images.anim --strict');
});

// A user's baseline is judged by its pictures alone. This holds the frames between them too.
test.each(['kite', 'orchard', 'everything', 'species', 'text', 'images'])(
  'every frame of %s.anim draws what it drew in release 1.0',
  async (name) => {
    const box = withStoredFiles(sandbox());
    const manifest = `__snapshots__/${name}/manifest.json`;
    box.write(manifest, JSON.stringify({ ...JSON.parse(box.read(manifest)), scheme: SCHEME }));
    const { files } = await snapshot(box.path(`${name}.anim`), { report: false });
    expect(files).toMatchObject([{ picturesOnly: false, settings: [], changes: [] }]);
  },
);

test.each([
  ['kite.anim', 'kite.anim', '#d9402f', 'navy'],
  ['text.anim', 'text.anim', 'Waffles', 'Wiffles'],
  ['images.anim', 'art/boat.svg', '#d9402f', 'navy'],
])('the stored baseline of %s still catches a change to %s', async (scene, file, before, after) => {
  const box = withStoredFiles(sandbox());
  box.write(file, box.read(file, 'utf8').replace(before, after));
  expect((await box.run(`snapshot ${scene}`)).code).toBe(1);
});

test('the pictures that the vitest matcher of release 1.0 stored still match', async () => {
  expect(await runVitest(withStoredFiles(project()), true)).toMatch(/^exit 0.*1 passed/s);
});

test.each(['drawing', 'people', 'script', 'template', 'trees', 'voices', 'year'])(
  'every frame of %s.anim draws what it drew in release 2.0, and its pictures match',
  async (name) => {
    const box = withStoredFiles(sandbox(), 2);
    const manifest = `__snapshots__/${name}/manifest.json`;
    box.write(manifest, JSON.stringify({ ...JSON.parse(box.read(manifest)), scheme: SCHEME }));
    const { files } = await snapshot(box.path(`${name}.anim`), { report: false, cacheDir: box.cache });
    expect(files).toMatchObject([{ status: 'passed', picturesOnly: false, settings: [], changes: [], warnings: [] }]);
  },
);
