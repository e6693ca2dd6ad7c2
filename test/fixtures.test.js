import { expect, test } from 'vitest';
import { inspect } from '../dist/index.js';
import { TreeFactory } from '../dist/treelib/index.js';
import { BIN, repo, start } from './support/cli.js';

test('every fixture, and the pinned trees, match their snapshots', async () => {
  const args = [BIN, 'snapshot', 'fixtures', 'test/species.anim', 'test/year.anim'];
  const { code, stdout, stderr } = await start(process.execPath, args, { cwd: repo() }).ended;
  expect(code, `${stderr}${stdout}If the change is meant, run "npm run snapshots".\n`).toBe(0);
  // A baseline of another scheme would pass on its pictures alone.
  expect(stderr + stdout).not.toMatch(/notice:|^obsolete /m);
}, 400_000);

test('every species has pinned seeds', async () => {
  const { trees } = await inspect(repo('test/year.anim'));
  expect(trees.map(({ species }) => species)).toEqual(expect.arrayContaining([...TreeFactory.species]));
});
