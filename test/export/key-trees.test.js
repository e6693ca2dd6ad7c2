import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { keyTreesOf } from '../../dist/export/cache/key-trees.js';
import { Keys } from '../../dist/export/cache/keys.js';
import { displayTreesOf, renderSettingsOf } from '../../dist/export/render-settings.js';
import { anim } from '../support/cli.js';
import { channel, upTo } from '../support/scenes.js';

/** For each frame, the hash of its key tree and that of the tree that is painted. */
async function hashesOf({ looks = '', parts = '', steps = '', more = '', inShot = false }) {
  const stage = `<prop name="Mug" image="apple" x="420" y="300"/>
    <actor name="Al" rig="person" x="300" y="400" ${looks}>${parts}</actor>
    <script><wait length="20"/>${steps}</script>${more}`;
  const text = anim(inShot ? `<shot length="60">${stage}</shot>` : stage, { numframes: 60, width: 640, height: 420 });
  const { film } = await openProject('a.anim', {}, Buffer.from(text));
  const settings = renderSettingsOf(film.settings, {}, film.settings.rate, false);
  const keys = new Keys(film.library);
  const [keyed, painted] = [keyTreesOf(film, settings), displayTreesOf(film, settings)].map((treeOf) =>
    upTo(20).map((third) => keys.segment({ frames: [3 * third], encoding: { encoder: {} } }, {}, treeOf)),
  );
  return { keyed, painted };
}

const from30 = (name, before, after) =>
  channel(name, [
    { frame: 30, ...before },
    { frame: 50, ...after },
  ]);
const BADGE = (order) => `<part name="Badge" parent="Body" order="${order}" points="0,0 40,0 0,-40" fill="red"/>`;

test.each([
  ['a seed', {}, { looks: 'seed="9"' }],
  ['a scale', {}, { looks: 'scale="1.1"' }],
  ['a step', {}, { steps: '<play actor="Al" clip="wave"/>' }],
  ['a step in a shot', { inShot: true }, { inShot: true, steps: '<jump actor="Al"/>' }],
  ['a mood', {}, { steps: '<feel actor="Al" mood="sad"/>' }],
  ['a gaze', {}, { steps: '<look actor="Al" at="Mug"/>' }],
  ['a grip', {}, { steps: '<take actor="Al" what="Mug"/>' }],
  ['the wind in hair', { looks: 'seed="7"' }, { looks: 'seed="7"', more: from30('wind', { value: 0 }, { value: 1 }) }],
  ['the camera', {}, { more: from30('camera:zoom', { value: 1 }, { value: 2 }) }],
  ['a limb', {}, { more: from30('Al:Left Arm', { angle: 0 }, { angle: 1 }) }],
  ["a limb's opacity", {}, { more: from30('Al:Left Arm:opacity', { value: 1 }, { value: 0.2 }) }],
  ["an added part's order", { parts: BADGE(0.5) }, { parts: BADGE(9) }],
])('a change of %s changes the key of every frame that it shows in', async (_, one, other) => {
  const [before, after] = [await hashesOf(one), await hashesOf(other)];
  const changed = (kind) => upTo(20).filter((at) => before[kind][at] !== after[kind][at]);
  expect(changed('painted')).not.toEqual([]);
  expect(changed('keyed')).toEqual(expect.arrayContaining(changed('painted')));
});

test('a person is keyed without being drawn, and the frames before an edit keep their keys', async () => {
  const [before, after] = [await hashesOf({}), await hashesOf({ steps: '<jump actor="Al"/>' })];
  expect(before.keyed[0]).not.toBe(before.painted[0]);
  expect(after.keyed.slice(0, 4)).toEqual(before.keyed.slice(0, 4));
});
