import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, inspect, newScene, render, renderFrame, SceneFile, snapshot, studio } from '../../dist/index.js';
import { block } from '../scene/scenes.js';
import { anim, repo, sandbox, start } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';

const textOf = (scene) => Buffer.from(scene.bytes).toString();

test('a scene that is created keeps its elements and their children in the order given, and text stays text', () => {
  const scene = SceneFile.create({ width: 200, height: 100 })
    .add('rect', { name: 'A' })
    .add('title', {}, '"1" < 2 & </title>')
    .add('rect', { name: 'B' })
    .add('group', { name: 'G' }, [['ellipse'], ['group', {}, [['caption', { y: 5 }, 'Hi']]]]);
  expect(textOf(scene)).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<anim version="1" width="200" height="100">
  <rect name="A"/>
  <title>"1" &lt; 2 &amp; &lt;/title&gt;</title>
  <rect name="B"/>
  <group name="G">
    <ellipse/>
    <group>
      <caption y="5">Hi</caption>
    </group>
  </group>
</anim>
`);
  expect(SceneFile.parse(textOf(scene)).things).toEqual(scene.things);
});

test.each([
  [['group', {}, [['elipse']]], 'cannot hold <elipse>; did you mean "ellipse"?'],
  [['group', {}, ['<tree/>']], 'must be text, or a list of [name, attributes, content] lists'],
  [['group', {}, [['rect><tree']]], 'cannot name an element'],
  [['title', 'Hello'], 'the attributes of <title> must be an object'],
  [['rect', {}, 'words'], '<rect> takes no text'],
])('add(...%j) throws, and changes nothing', (args, message) => {
  const scene = SceneFile.create();
  const before = textOf(scene);
  expect(() => scene.add(...args)).toThrow(message);
  expect(textOf(scene)).toBe(before);
});

test('every function takes a scene that has no file, with the options that it was made with', async () => {
  const box = sandbox({ 'art/red.svg': block('red', 96, 64) });
  const text = anim('<param name="art"/><prop name="P" image="art/{art}.svg"/>', { numframes: 2 });
  const scene = SceneFile.parse(text, { path: box.path('a.anim'), set: { art: 'red' }, cacheDir: box.cache });
  const png = await renderFrame(scene, { width: 48 });
  expect(box.list()).toEqual(['art']);
  await render(scene, { output: box.path('a.png'), width: 48 });
  expect(box.read('a.png').equals(png)).toBe(true);
  await render(scene, { output: box.path('row-{row}.png'), data: [{ art: 'x', row: 'one' }], jobs: 1 });
  expect((await readPicture(box.path('row-one.png'))).at(48, 32)).toEqual([255, 0, 0, 255]);
  expect((await inspect(scene)).params).toEqual({ art: 'red' });
  expect(await check(scene, { set: { art: 'gone' } })).toMatchObject({ ok: false, files: [{ file: scene.path }] });
  await snapshot(scene, { update: true });
  const moved = await snapshot([scene.set('P', { x: 9 })], { report: false });
  expect(moved).toMatchObject({ obsolete: [], files: [{ status: 'differs', changes: [{ name: 'P' }] }] });
  await newScene(box.path('b.anim'), { from: scene });
  expect(box.read('b.anim', 'utf8')).toContain('image="art/red.svg" x="9"');
  await expect(studio(scene)).rejects.toThrow('save the scene first');
  await expect(renderFrame(scene, { frame: 3 })).rejects.toThrow('there is no frame 3');
  expect(box.list()).not.toContain('a.anim');
});

test('save(path) moves the scene, whose paths still lead to its files, and then guards that file', async () => {
  const box = sandbox({
    'a.anim': anim('<!-- kept --><prop image="art/red.svg"/><prop image="sun"/>'),
    'art/red.svg': block('red'),
  });
  const scene = await SceneFile.open(box.path('a.anim'));
  await expect(scene.save(box.path('art/red.svg'))).rejects.toThrow();
  expect(box.read('art/red.svg', 'utf8')).toBe(block('red'));
  await scene.save(box.path('new/b.anim'));
  expect(box.read('new/b.anim', 'utf8')).toBe(box.read('a.anim', 'utf8').replace('art/', '../art/'));
  expect([scene.path, await renderFrame(scene)]).toEqual([
    box.path('new/b.anim'),
    await renderFrame(box.path('a.anim')),
  ]);
  box.write('new/b.anim', anim());
  await expect(scene.save()).rejects.toMatchObject({ problems: [{ code: 'changed-on-disk' }] });
  await expect(SceneFile.create().save()).rejects.toThrow('give "save" a path');
});

const PROGRAM = `
import { type Attributes, type Child, inspect, render, SceneFile } from 'appleseed';

const words: Child<'title'>[] = ['One', 'Two'].map((text, index) => ['title', { y: 30 + 30 * index }, text]);
const film = SceneFile.create({ width: 160, height: 90 })
  .add('shot', { name: 'Titles', length: '0.5s' }, [['rect', { fill: 'gold' }], ...words])
  .add('shot', { name: 'Talk', transition: 'wipe', 'transition-length': 5 }, [
    ['actor', { name: 'Mia', rig: 'person', age: 'child', scale: 0.2 }],
    ['script', {}, [['together', {}, [['say', { actor: 'Mia', mood: 'glad', length: '0.5s' }, 'Hi!']]]]],
  ]);
const { frames, output } = await render(film, { output: 'film.webp', jobs: 1, cache: false });
console.log(JSON.stringify([output, frames, (await inspect(film)).shots.map(({ name }) => name)]));

export async function neverRun(name: string, loose: Attributes) {
  film.add(name, loose).add('tree', loose);
  const batch = await render(film, { output: '{row}.mp4', data: [{}] });
  console.log(batch.rows[0]?.status);
  // @ts-expect-error: there is no such element.
  film.add('tre');
  // @ts-expect-error: nor such an attribute.
  film.add('tree', { sead: 1 });
  // @ts-expect-error: not even in a child.
  film.add('shot', {}, [['group', {}, [['rect', { fil: 'red' }]]]]);
  // @ts-expect-error: a keyframe belongs in a channel.
  film.add('shot', {}, [['keyframe', { frame: 0 }]]);
  // @ts-expect-error: a rect holds no text.
  film.add('rect', {}, 'text');
  // @ts-expect-error: the root's attributes are typed too.
  SceneFile.create({ widht: 1 });
}
`;

test('a typed program outside the checkout builds a film with a script and two shots and renders it, and its slips do not compile', async () => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  const box = sandbox({ 'film.mts': PROGRAM, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  mkdirSync(box.path('node_modules'));
  symlinkSync(repo(), box.path('node_modules/appleseed'), 'junction');
  const run = (...args) => start(process.execPath, args, { cwd: box.dir, env: { XDG_CACHE_HOME: box.cache } }).ended;
  expect(await run(repo('node_modules/typescript/bin/tsc'))).toMatchObject({ code: 0, stdout: '' });
  expect(await run('film.mjs')).toMatchObject({ code: 0, stdout: '["film.webp",25,["Titles","Talk"]]\n' });
});
