// What released programs depend on. Names may be added here, but none may be changed or taken away.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as appleseed from '../dist/index.js';
import { anim, repo, sandbox } from './support/cli.js';

const REPORTING = 'json quiet debug help version';
const CACHE = 'cache-dir no-cache';
const READING = `images cast root stage set strict allow ${CACHE} ${REPORTING}`;
const PICTURES = 'output width height scale transparent contact atlas fps quality encoder jobs';

const FLAGS = {
  render: `frame frames data shard shot ${PICTURES} ${READING}`,
  tree: `seed seeds species season loop images frame wind harvest ${PICTURES} ${CACHE} ${REPORTING}`,
  person: `output seed seeds age build mood scale transparent ${REPORTING}`,
  new: `from puppet ${READING}`,
  check: READING,
  inspect: `frame ${READING}`,
  join: `output ${REPORTING}`,
  snapshot: `update dir frames scale threshold max-diff-pixels report no-report junit ${READING}`,
  studio: `port no-open ${READING}`,
};

const sorted = (names) => names.split(' ').sort();
const keysOf = (object) => Object.keys(object).sort();

test.each(Object.entries(FLAGS))('the flags of %s', async (command, flags) => {
  const { stdout } = await sandbox().ok([command, '--help']);
  expect([...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag).sort()).toEqual(sorted(flags));
});

test('the entry points and their exports', () => {
  expect(keysOf(JSON.parse(readFileSync(repo('package.json'))).exports)).toEqual([
    '.',
    './package.json',
    './treelib',
    './vitest',
  ]);
  expect(keysOf(appleseed)).toEqual(
    sorted(
      'InputError MachineError SceneFile check inspect join newScene person render renderFrame snapshot studio tree version',
    ),
  );
  expect(Object.getOwnPropertyNames(appleseed.SceneFile.prototype).sort()).toEqual(
    sorted(
      'constructor path bytes warnings movie things channels setMovie set add remove setKeyframes moveKeyframes removeKeyframes save',
    ),
  );
});

test('the fields of JSON results', async () => {
  const box = sandbox({ 'a.anim': anim('<odd/>') });
  const written = await box.json('render a.anim -o a.mp4');
  expect(keysOf(written)).toEqual(sorted('output format width height fps frames cachedFrames encoder warnings'));
  expect(keysOf(written.warnings[0])).toEqual(sorted('code file line column message'));
  expect(keysOf(await box.json('tree'))).toEqual(
    sorted('name seed species season start harvests x y limbs leaves fruit'),
  );
  expect(keysOf(await box.json('new b.anim'))).toEqual(['output', 'warnings']);
  expect(await box.json('check b.anim')).toEqual({
    ok: true,
    files: [{ file: 'b.anim', errors: [], warnings: [], notices: [] }],
  });
  expect(keysOf(await box.json('inspect a.anim'))).toEqual(
    sorted(
      'width height frames fps frame keyframeLocations wind camera shots steps things parts trees baskets attractions audio params warnings',
    ),
  );
  const snapshots = await box.json('snapshot a.anim --update');
  expect(keysOf(snapshots)).toEqual(sorted('ok files obsolete errors'));
  expect(keysOf(snapshots.files[0])).toEqual(
    sorted(
      'file baseline status frames settings changes pictures picturesOnly messages notices updated errors warnings',
    ),
  );
});
