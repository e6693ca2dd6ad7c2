import { expect, test } from 'vitest';
import { check, inspect, newScene, render, SceneFile, snapshot, tree } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';

test("a program's errors name options, and never flags", async () => {
  const box = sandbox({ 'a.anim': anim() });
  const scene = box.path('a.anim');
  const rendering = (output, options) => () => render(scene, { output: box.path(output), ...options });
  for (const [call, words] of [
    [() => render(scene, {}), '"output" is needed, such as output: "movie.mp4"'],
    [rendering('a.mp4', { cacheDir: '' }), '"cacheDir" must be a path'],
    [rendering('a.mp4', { onProgress: 1 }), '"onProgress" must be a function'],
    [rendering('a.mp4', { transparent: true }), 'for "transparent", write'],
    [rendering('a.mp4', { cacheDir: scene, strict: true }), 'with "cacheDir", or pass cache: false'],
    [rendering('a.png', { scale: 2, width: 9 }), 'give "scale", or "width" and "height", not both'],
    [rendering('a.png', { frames: '1-2' }), 'with "frames", write'],
    [rendering('a/', { frames: '1', frame: 1 }), 'give "frame" or "frames", not both'],
    [() => inspect(scene, { frame: 'x' }), '"frame" is "x"'],
    [() => tree({ seed: 1, seeds: '1-2' }), 'give "seed" or "seeds", not both'],
    [() => newScene(box.path('b.anim'), { cast: scene }), '"cast" is for reading a scene, so it needs "from"'],
    [() => snapshot(scene, { maxDiffPixels: -1 }), '"maxDiffPixels" is "-1"'],
  ]) {
    await expect(call()).rejects.toThrow(words);
  }
  expect((await snapshot(scene, { report: false })).files[0].errors[0].message).toContain('write one with "update"');
  const { stderr } = await box.run('render a.anim -o a.mp4 --cache-dir a.anim --strict');
  expect(stderr).toContain('with --cache-dir, or pass --no-cache');
});

test("a SceneFile takes seconds wherever it takes a frame, at the movie's rate", async () => {
  const box = sandbox({ 'a.anim': anim('', { framerate: 24, numframes: 100 }) });
  const file = await SceneFile.open(box.path('a.anim'));
  const frames = () => file.channels.wind.map(({ frame }) => frame);
  file.setKeyframes('2s', { wind: { value: 1 } }).setKeyframes('10', { wind: { value: 0 } });
  expect(frames()).toEqual([10, 48]);
  file.moveKeyframes('2s', '0.25s', ['wind']);
  expect(frames()).toEqual([6, 10]);
  file.removeKeyframes('0.25s', ['wind']);
  expect(frames()).toEqual([10]);
  expect(() => file.setKeyframes('soon', {})).toThrow('the frame is "soon", but expected a whole number');
});

test('a folder of images that has no effect gets a warning for each file, and one that has some gets none', async () => {
  const png = solidPng('red');
  const box = sandbox({
    'a.anim': anim(),
    'b.anim': anim('<prop image="aple"/>'),
    'art/aple.png': png,
    'art/apple.tif': png,
  });
  const warnings = async (scene, options) =>
    (await check(box.path(scene), { images: box.path('art'), ...options })).files[0].warnings;
  expect(await warnings('a.anim')).toEqual([
    { code: 'unused-image', file: box.path('art/aple.png'), message: expect.stringContaining('did you mean "apple"?') },
    { code: 'unused-image', file: box.path('art/apple.tif'), message: expect.stringContaining('does not end in') },
  ]);
  expect(await warnings('a.anim', { allow: ['unused-image'] })).toEqual([]);
  expect(await warnings('b.anim')).toEqual([]);
  box.write('art/Background.png', png);
  expect(await warnings('a.anim')).toEqual([]);
});
