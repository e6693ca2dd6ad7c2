import { symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { check, inspect, newScene, render, SceneFile, snapshot, studio } from '../../dist/index.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { readPicture, solidPng } from '../support/pictures.js';
import { tone, wav } from '../support/scenes.js';

const KINDS = {
  image: ['png', solidPng('red'), (path) => `<prop image="${path}"/>`],
  font: ['ttf', undefined, (path) => `<title font="${path}">A</title>`],
  sound: ['wav', wav(0.1, tone(0.5)), (path) => `<audio src="${path}"/>`],
  scene: ['anim', anim('<tree/>'), (path) => `<include src="${path}"/>`],
};
const REFUSAL = 'only files inside "root" may be read';

/** `links` gives each link's target by its path. */
function upload(files, links = {}) {
  const box = sandbox({ 'upload/keep': '', ...files });
  for (const [path, target] of Object.entries(links)) symlinkSync(target, box.path(path));
  const errors = async (options, scene = 'upload/a.anim') =>
    (await check(box.path(scene), { root: box.path('upload'), ...options })).files.flatMap((file) => file.errors);
  return { ...box, errors };
}

test.each(Object.entries(KINDS))(
  'no %s outside the root is read, and the errors are the same whether or not it is there',
  async (kind, [ending, bytes, element]) => {
    const box = upload(
      {},
      {
        [`upload/link.${ending}`]: `../private/x.${ending}`,
        [`upload/hop.${ending}`]: `link.${ending}`,
        'upload/door': '../private',
        'upload/up': '..',
      },
    );
    const paths = [
      '../private/x',
      '..\\private\\.\\x',
      '../PRIVATE/X',
      '../upload-2/x',
      'keep/../../private/x',
      box.path('private/x'),
      `${box.path('upload')}/../private/x`,
      'link',
      'LINK',
      'hop',
      'door/x',
      'up/private/x',
    ].map((path) => `${path}.${ending}`);
    box.write('upload/a.anim', anim([...paths, `DOOR/X.${ending}`].map(element).join('\n')));
    const without = await box.errors();
    expect(without.map(({ code }) => code)).toEqual(Array(paths.length + 1).fill(`bad-${kind}`));
    for (const { message } of without.slice(0, paths.length)) expect(message).toContain(REFUSAL);

    for (const folder of ['private', 'upload-2']) {
      if (bytes) box.write(`${folder}/x.${ending}`, bytes);
      else symlinkSync(repo('dist/fonts/nunito.ttf'), box.write(`${folder}/y`, '').replace(/y$/, 'x.ttf'));
    }
    expect(await box.errors()).toEqual(without);
    box.write('upload/keep.anim', anim(paths.map(element).join('\n')));
    expect(await box.errors({ root: undefined }, 'upload/keep.anim')).toEqual([]);
  },
);

test('files inside are read in any letter case and through links, however the root is reached', async () => {
  const props = ['art/a.png', 'ART/A.PNG', 'link.png', 'door/a.png', '../upload/art/a.png', 'apple'];
  const box = upload(
    { 'upload/art/a.png': solidPng('red') },
    { 'upload/link.png': 'door/a.png', 'upload/door': 'art', alias: '.' },
  );
  const all = [...props, box.path('upload/art/a.png')].map((image) => `<prop image="${image}"/>`);
  box.write('upload/a.anim', anim(`${all.join('')}<actor rig="harold"/><audio src="tune"/>`));
  expect(await box.errors()).toEqual([]);
  expect(await box.errors({ root: box.path('alias/upload') })).toEqual([]);
  expect(await box.errors({}, 'alias/upload/a.anim')).toEqual([]);
});

test('a loop of links, and a long chain that ends outside, are refused', async () => {
  const chain = Array.from({ length: 45 }, (_, at) => [`upload/${at}.png`, at < 44 ? `${at + 1}.png` : '../x.png']);
  const box = upload(
    { 'x.png': solidPng('red'), 'upload/a.anim': anim('<prop image="0.png"/><prop image="loop.png"/>') },
    { ...Object.fromEntries(chain), 'upload/loop.png': 'loop.png' },
  );
  expect((await box.errors()).map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining(REFUSAL)));
});

test("the operator's cast and images stay usable, but the scene cannot name them", async () => {
  const box = upload({
    'upload/a.anim': anim('<prop image="apple" x="20" y="32"/>'),
    'upload/b.anim': anim(
      `<prop image="../house/logo.png"/><prop image="../art/apple.png"/><include src="../house/cast.anim"/><prop image="${repo('images/apple.svg')}"/>`,
    ),
    'house/cast.anim': anim('<include src="more.anim"/>'),
    'house/more.anim': anim('<prop name="Logo" image="logo.png" x="70" y="32"/>'),
    'house/logo.png': solidPng('blue'),
    'art/apple.png': solidPng('lime'),
  });
  await box.ok('render upload/a.anim --root upload --cast house/cast.anim --images art --frames 0 -o out/');
  const picture = await readPicture(box.path('out/frame-0000.png'));
  expect([picture.at(20, 32), picture.at(70, 32)]).toEqual([
    [0, 255, 0, 255],
    [0, 0, 255, 255],
  ]);
  const errors = await box.errors({ cast: box.path('house/cast.anim'), images: box.path('art') }, 'upload/b.anim');
  expect(errors.map(({ message }) => message)).toEqual(Array(4).fill(expect.stringContaining(REFUSAL)));
});

test('a scene, a cast or images inside the root are held to it', async () => {
  const box = upload(
    {
      'private/secret.anim': anim(),
      'private/x.png': solidPng('red'),
      'upload/a.anim': anim(),
      'upload/cast.anim': anim('<prop image="../private/x.png"/>'),
      'upload/art/keep': '',
    },
    { 'upload/b.anim': '../private/secret.anim', 'upload/door': '../private', 'upload/art/apple.png': '../door/x.png' },
  );
  const refused = [expect.objectContaining({ message: expect.stringContaining(REFUSAL) })];
  expect(await box.errors({}, 'upload/b.anim')).toEqual(refused);
  expect(await box.errors({ cast: box.path('upload/cast.anim') })).toEqual(refused);
  for (const options of [{ images: box.path('upload/art') }, { images: box.path('upload/door') }])
    await expect(box.errors(options)).rejects.toThrow('it is a link that leads out of "root"');
  const { stdout } = await box.run('check upload --root upload --json');
  expect(JSON.parse(stdout).files.map(({ file }) => file)).toEqual(['upload/a.anim', 'upload/cast.anim']);
});

test('everything that reads a scene takes a root, which must be a folder', async () => {
  const box = upload({ 'x.png': solidPng('red'), 'upload/a.anim': anim('<prop image="../x.png"/>') });
  const [scene, root] = [box.path('upload/a.anim'), box.path('upload')];
  await expect(render(scene, { root, output: box.path('a.png') })).rejects.toThrow(REFUSAL);
  await expect(inspect(scene, { root })).rejects.toThrow(REFUSAL);
  await expect(newScene(box.path('b.anim'), { root, from: scene })).rejects.toThrow(REFUSAL);
  await expect(SceneFile.open(scene, { root })).rejects.toThrow(REFUSAL);
  const { files } = await snapshot(scene, { root, update: true, report: false });
  expect(files[0].errors[0].message).toContain(REFUSAL);
  await expect(studio(scene, { root: scene, port: 0 })).rejects.toThrow('it is not a folder');
  expect(await box.run('inspect upload/a.anim --root gone')).toMatchObject({
    code: 2,
    stderr: 'error: cannot use the root folder "gone": there is no such file or folder\n',
  });
});

test('the studio serves a scene inside the root, and exports no draft that reaches out of it', async () => {
  const box = upload({ 'x.png': solidPng('red'), 'upload/a.anim': anim('<tree/>') });
  const { url, close } = await studio(box.path('upload/a.anim'), { root: box.path('upload'), port: 0 });
  onTestFinished(close);
  const headers = { 'x-appleseed-token': new URL(url).hash.slice(1), origin: new URL(url).origin };
  const ask = (path, options) => fetch(new URL(path, url), { headers, ...options });
  const state = await (await ask('/api/state')).json();
  expect([state.scene.faults, state.files.samples.length]).toEqual([[], 4]);
  const answer = await ask('/api/export?name=a.png', { method: 'POST', body: anim('<prop image="../x.png"/>') });
  expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining(REFUSAL)]);
});
