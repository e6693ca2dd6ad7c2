import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot } from '../../dist/index.js';
import { renderIn, sandboxWithBaselines } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { byFolder, check, dawn, variant } from './scene.js';

const FOLDER = '__snapshots__/dawn';
const MANIFEST = `${FOLDER}/manifest.json`;
const CLOUD_AT_THE_END = `<prop name="Cloud" image="cloud" width="20"/><channel name="Cloud:opacity">
  <keyframe frame="0" value="0" ease="hold"/><keyframe frame="25" value="1"/></channel>`;

test('a missing baseline fails, is not a difference, and is not written', async () => {
  const box = sandbox({ 'dawn.anim': dawn() });
  const { code, stderr } = await box.run('snapshot dawn.anim');
  expect(code).toBe(2);
  expect(stderr).toMatch(/dawn.anim: error: there is no baseline .* --update/);
  expect(box.list()).toEqual(['dawn.anim']);
});

test('an update rewrites only the files and the lines that are out of date', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() }, { frames: '0,0.5s,29' });
  const stamp = (name) => {
    const { ino, mtimeNs } = statSync(box.path(`${FOLDER}/${name}`), { bigint: true });
    return `${name} ${ino} ${mtimeNs}`;
  };
  const before = box.list(FOLDER).map(stamp);
  const lines = box.read(MANIFEST, 'utf8').split('\n');
  box.write('dawn.anim', dawn({}, CLOUD_AT_THE_END));
  const { code, files } = await check(box, '. --update');
  expect(code).toBe(0);
  expect(files[0]).toMatchObject({ status: 'updated', messages: ['frames 25-29: Cloud'] });
  expect(box.list(FOLDER).filter((name) => before.includes(stamp(name)))).toEqual(['frame-0000.png', 'frame-0015.png']);
  const after = box.read(MANIFEST, 'utf8').split('\n');
  expect(lines.filter((line) => !after.includes(line))).toEqual([expect.stringMatching(/^ {4}"20": /)]);

  box.write(`${FOLDER}/frame-0007.png`, solidPng('red'));
  const { obsolete } = await check(box, '. --update --frames 15');
  expect(box.list(FOLDER)).toEqual(['frame-0007.png', 'frame-0015.png', 'manifest.json']);
  expect(obsolete).toEqual([join(FOLDER, 'frame-0007.png')]);
});

test('an update that is interrupted writes nothing', async () => {
  const box = sandbox({ 'dawn.anim': dawn({ numframes: 1000000 }) });
  const stop = new AbortController();
  const options = { update: true, signal: stop.signal, onProgress: () => stop.abort(new Error('enough')) };
  await expect(snapshot(box.path('dawn.anim'), options)).rejects.toThrow('enough');
  expect(box.list()).toEqual(['dawn.anim']);
});

test('baselines whose scenes are gone are listed, but not those of scenes that were not asked for', async () => {
  const box = await sandboxWithBaselines({
    'a.anim': anim(),
    'b.anim': anim(),
    'c.anim': anim(),
    'old/d.anim': anim(),
  });
  await box.ok('snapshot *.anim --update --dir base');
  expect(box.list('base')).toEqual(['a', 'b', 'c']);
  for (const file of ['c.anim', 'old/d.anim']) rmSync(box.path(file));
  expect((await box.ok('snapshot a.anim --dir base')).stdout).toMatch(/^passed .*\nobsolete base.c\n1 scene/);
  expect((await check(box)).obsolete).toEqual([join('__snapshots__/c'), join('old/__snapshots__/d')]);
});

test('damage is named, is never a difference, hides no other result, and is mended by an update', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() }, { frames: '5' });
  const [text, png] = [box.read(MANIFEST, 'utf8'), box.read(`${FOLDER}/frame-0005.png`)];
  const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n';
  const cases = {
    conflict: ['manifest.json', text.replace('  "width"', '<<<<<<< HEAD\n  "width"'), /json:4:1: .*merge-conflict/],
    empty: ['manifest.json', '', /is not JSON/],
    list: ['manifest.json', '[]', /is not a snapshot manifest/],
    field: ['manifest.json', text.replace('"frames": 30', '"frames": "30"'), /"frames" is not valid/],
    line: ['manifest.json', text.replace(/"20": "\S+ /, '"20": "'), /not one for each of 30 frames/],
    word: ['manifest.json', text.replace(/"0": "./, '"0": "?'), /not one for each of 30 frames/],
    pointed: ['manifest.json', pointer, /git lfs pull/],
    pointer: ['frame-0005.png', pointer, /git lfs pull/],
    cut: ['frame-0005.png', png.subarray(0, -40), /cut short/],
    flipped: ['frame-0005.png', png.map((byte, at) => (at === 100 ? ~byte : byte)), /checksum/],
    crlf: ['frame-0005.png', Buffer.from(png.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'), /line ends/],
    text: ['frame-0005.png', 'hello', /not a PNG/],
    small: ['frame-0005.png', solidPng('red'), /it is 8x8, but its manifest is for 96x64/],
  };
  for (const [folder, [name, content]] of Object.entries(cases)) box.write(`${variant(box, folder)}/${name}`, content);
  box.write(`${variant(box, 'newer')}/manifest.json`, '{ "version": 2 }');
  rmSync(box.path(`${variant(box, 'lost')}/frame-0005.png`));
  variant(box, 'broken', '<anim version="1"');
  variant(box, 'other', dawn({}, CLOUD_AT_THE_END));

  const result = await check(box);
  const results = byFolder(result);
  expect(result.code).toBe(2);
  for (const [folder, [name, , cause]] of Object.entries(cases)) {
    expect(results[folder], folder).toMatchObject({ status: 'error', messages: [] });
    const line = result.stderr.split('\n').find((said) => said.startsWith(join(folder, FOLDER, name)));
    expect(line, folder).toMatch(cause);
  }
  expect(results.newer.errors[0].message).toMatch(/version 2, .* upgrade appleseed/);
  expect(results.lost.status).toBe('missing');
  expect(results.broken.errors[0]).toMatchObject({ file: join('broken/dawn.anim'), line: 1 });
  expect(results.other.messages).toEqual(['frames 25-29: Cloud']);
  expect(results['dawn.anim'].status).toBe('passed');

  await check(box, '. --update');
  const left = (await check(box)).files.filter(({ status }) => status !== 'passed');
  expect(left.map(({ file }) => file)).toEqual([join('broken/dawn.anim'), join('newer/dawn.anim')]);
});

test('an update after a merge conflict keeps the frames and the scale, and says so if it cannot', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() }, { frames: '3,12', scale: 0.5 });
  const text = box.read(MANIFEST, 'utf8');
  const conflict = (line) => `<<<<<<< HEAD\n${line}||||||| base\nold\n=======\ntheirs\n>>>>>>> other\n`;
  box.write(MANIFEST, text.replace(/^ +"(fps|20)".*\n/gm, conflict).replaceAll('\n', '\r\n'));
  expect((await check(box, '. --update')).files[0]).toMatchObject({ updated: [join(MANIFEST)], notices: [] });
  expect(box.read(MANIFEST, 'utf8')).toBe(text);
  box.write(MANIFEST, '');
  expect((await check(box, '. --update')).files[0].notices).toEqual([expect.stringContaining('--frames or --scale')]);
});

test("an update replaces neither another program's manifest nor a rendered movie", async () => {
  const box = sandbox({
    'dawn.anim': dawn(),
    'site/dawn/manifest.json': '{ "name": "My app" }',
    'app/dawn/manifest.json': '{ // Mine\n}',
  });
  await renderIn(box, 'dawn.anim', 'out/dawn/');
  for (const [dir, cause] of Object.entries({
    site: /not one of appleseed's/,
    app: /not one of appleseed's/,
    out: /may be a rendered movie/,
  })) {
    const contents = () => box.list(`${dir}/dawn`).map((name) => box.read(`${dir}/dawn/${name}`));
    const before = contents();
    const { code, stderr } = await box.run(`snapshot dawn.anim --update --scale 0.5 --dir ${dir}`);
    expect([code, stderr, contents()]).toEqual([2, expect.stringMatching(cause), before]);
  }
});

test('an update renews a picture of the end pose, which has no fingerprint, after the least change', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() }, { frames: '30' });
  const dims = '<keyframe frame="0" value="1" ease="hold"/><keyframe frame="30" value="0.98"/>';
  box.write('dawn.anim', dawn({}, `<channel name="Sun:opacity">${dims}</channel>`));
  expect((await check(box, '. --update')).files[0].updated).toEqual([join(FOLDER, 'frame-0030.png')]);
});

test('an update says which chosen frames a shorter movie has lost', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': dawn() }, { frames: '5,25' });
  box.write('dawn.anim', dawn({ numframes: 20 }));
  expect((await check(box, '. --update')).files[0].notices).toEqual([expect.stringContaining('ends before frame 25,')]);
  expect(box.list(FOLDER)).toEqual(['frame-0005.png', 'manifest.json']);
});

test('a glob that ends in a star finds only scenes, and "!" leaves some out', async () => {
  const box = await sandboxWithBaselines({ 's/a.anim': anim(), 's/b.anim': anim(), 's/parts/c.anim': anim() });
  const found = async (names) => (await check(box, names)).files.map(({ file }) => file);
  expect(await found('s/**')).toEqual(['s/a.anim', 's/b.anim', 's/parts/c.anim'].map((file) => join(file)));
  expect(await found('!s/parts s !**/a.*')).toEqual([join('s/b.anim')]);
  expect(await box.run('snapshot s !s')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no scene is left'),
  });
});

test('bad options are refused by name', async () => {
  const box = sandbox({ 'a/dawn.anim': dawn(), 'b/dawn.anim': dawn() });
  const refusal = (options) => expect(snapshot(box.dir, { report: false, ...options })).rejects;
  await refusal({ threshold: 2 }).toThrow(/"threshold"/);
  await refusal({ maxDiffPixels: 0.5 }).toThrow(/"maxDiffPixels"/);
  await refusal({ dir: box.path('base'), update: true }).toThrow(/would share the baseline/);
  const { files } = await snapshot(box.path('a'), { frames: [31], update: true, report: false });
  expect(files[0].errors[0].message).toMatch(/there is no frame 31/);
  expect(box.list('a')).toEqual(['dawn.anim']);
});
