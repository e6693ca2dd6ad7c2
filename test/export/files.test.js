import { lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';

const isMp4 = (bytes) => bytes.toString('latin1', 4, 8) === 'ftyp';

describe('an output', () => {
  const names = [
    '-a.mp4',
    '100% done/a.mp4',
    "it's é $(x).mp4",
    ...(process.platform === 'win32' ? [] : ['take:1.mp4']),
  ];

  test.each(names)('named %s lands at exactly that path, from an input like it', async (name) => {
    const input = name.replace('.mp4', '.anim');
    const box = sandbox({ [input]: anim() });
    await box.ok(['render', '-o', name, '--', input]);
    expect(isMp4(box.read(name))).toBe(true);
    expect(box.list(name.includes('/') ? '100% done' : '')).toHaveLength(2);
  });

  test('replaces the file that a link leads to, and keeps its mode', async () => {
    const box = sandbox({ 'a.anim': anim() });
    box.write('real/a.mp4', 'old', { mode: 0o640 });
    const { mode } = statSync(box.path('real/a.mp4'));
    symlinkSync('real/a.mp4', box.path('link.mp4'));
    await box.ok('render a.anim -o link.mp4');
    expect(lstatSync(box.path('link.mp4')).isSymbolicLink()).toBe(true);
    expect([isMp4(box.read('real/a.mp4')), statSync(box.path('real/a.mp4')).mode]).toEqual([true, mode]);
  });

  test.each([
    ['art.png', 'it is one of the input files'],
    ['link.mp4', 'it is one of the input files'],
    ['folder.mp4', 'it is a folder'],
    ['a.anim/a.mp4', 'a part of its path is a file'],
    ['a.anim/', 'a part of its path is a file'],
    ['a.avi', 'cannot tell what to write'],
  ])('at %s is refused, since %s', async (output, cause) => {
    const files = { 'a.anim': anim('<prop image="art.png"/>'), 'art.png': solidPng('red') };
    const box = sandbox(files);
    mkdirSync(box.path('folder.mp4'));
    symlinkSync('a.anim', box.path('link.mp4'));
    const { code, stderr } = await box.run(`render a.anim -o ${output}`);
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
    expect(box.list()).toEqual(['a.anim', 'art.png', 'folder.mp4', 'link.mp4']);
    for (const [name, content] of Object.entries(files)) expect(box.read(name)).toEqual(Buffer.from(content));
  });

  test.each([
    ['a truncated file', anim('<tree/>').slice(0, -9), /^a\.anim:\d+:\d+: error: /],
    ['an empty file', '', /^a\.anim.*error: .*empty/],
    ['a file that is not XML', 'hello', /^a\.anim:1:1: error: /],
    ['a bad number', anim('<tree x="12px"/>'), /^a\.anim:2:7: error: "x" of <tree> is "12px"/],
    ['a missing image', anim('<prop image="gone.png"/>'), /^a\.anim:2:7: error: .*gone\.png.*no such file/],
  ])('is left as it was by %s, which gets one message', async (_, text, message) => {
    const box = sandbox({ 'a.anim': text, 'a.mp4': 'old' });
    const { code, stdout, stderr } = await box.run('render a.anim -o a.mp4');
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringMatching(message)]]);
    expect([box.list(), box.read('a.mp4', 'utf8')]).toEqual([['a.anim', 'a.mp4'], 'old']);
  });
});

test('PNGs from a longer run are reported, and no file is deleted', async () => {
  const box = sandbox({
    'long.anim': anim('', { numframes: 5 }),
    'short.anim': anim('', { numframes: 3 }),
    'out/notes.txt': '',
  });
  expect((await box.ok('render long.anim -o out/')).stderr).toBe('');
  expect((await box.ok('render short.anim -o out/')).stderr).toContain(
    '2 stale frames, frame-0003.png to frame-0004.png',
  );
  expect(box.list('out')).toHaveLength(6);
  expect((await box.run('render short.anim -o out --strict')).code).toBe(2);
  expect((await box.ok('render short.anim -o out --allow stale-frames')).stderr).toBe('');
});

describe('with no ffmpeg', () => {
  const none = { env: { PATH: '', FFMPEG_PATH: '', FFMPEG_BIN: 'no-such-program' } };

  test('the built-in encoder writes the MP4', async () => {
    const box = sandbox({ 'a.anim': anim() });
    expect(await box.json('render a.anim -o a.mp4', none)).toMatchObject({ encoder: 'builtin', frames: 10 });
    expect(isMp4(box.read('a.mp4'))).toBe(true);
  });

  test('the built-in encoder writes the GIF', async () => {
    const box = sandbox({ 'a.anim': anim() });
    expect(await box.json('render a.anim -o a.gif', none)).toMatchObject({ encoder: 'builtin', frames: 10 });
    expect(box.read('a.gif', 'latin1')).toMatch(/^GIF89a/);
  });

  test.each([
    ['a.mov', 3],
    ['a.mp4 --encoder ffmpeg', 3],
    ['a.mov --encoder builtin', 2],
  ])('%s is refused, with how to get it', async (rest, exitCode) => {
    const box = sandbox({ 'a.anim': anim() });
    const { code, stderr } = await box.run(`render a.anim -o ${rest}`, none);
    expect([code, stderr, box.list()]).toEqual([exitCode, expect.stringContaining('apt install ffmpeg'), ['a.anim']]);
  });

  test('an FFMPEG_PATH that leads nowhere is an error, and is not passed over', async () => {
    const box = sandbox({ 'a.anim': anim() });
    const { code, stderr } = await box.run('render a.anim -o a.mp4', { env: { FFMPEG_PATH: box.path('gone') } });
    expect([code, stderr]).toEqual([3, expect.stringMatching(/FFMPEG_PATH.*no such file/)]);
  });
});

test('an image that only a tree draws is an input too, and is not overwritten', async () => {
  const box = sandbox({ 'a.anim': anim('<tree start="-300"/>'), 'art/apple.png': solidPng('red') });
  const { code, stderr } = await box.run('render a.anim --images art -o art/apple.png');
  expect([code, stderr]).toEqual([2, expect.stringContaining('it is one of the input files')]);
  expect(box.read('art/apple.png')).toEqual(solidPng('red'));
});
