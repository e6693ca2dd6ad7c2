import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { compare, toleranceOf } from '../../dist/snapshot/pictures/compare.js';
import { sandboxWithBaselines } from '../support/api.js';
import { anim } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { byFolder, check, variant } from './scene.js';

const ROOT = { numframes: 3, width: 320, height: 180 };
const TREE = '<tree start="-300" scale="0.25"/>';
const APPLE = '<prop name="Apple" image="apple" width="9" x="160" y="90"/>';
const PICTURE = '__snapshots__/dawn/frame-0001.png';

test('five pixels off by two levels pass, unless the two knobs say otherwise', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': anim(TREE, ROOT) }, { frames: '1' });
  const { data, width, height } = await readPicture(box.path(PICTURE));
  for (let pixel = 0; pixel < 5; pixel++) for (const part of [0, 1, 2]) data[pixel * 40 + part] -= 2;
  const context = createCanvas(width, height).getContext('2d');
  const image = context.createImageData(width, height);
  image.data.set(data);
  context.putImageData(image, 0, 0);
  box.write(PICTURE, context.canvas.toBuffer('image/png'));
  expect((await check(box, '. --update')).files[0].updated).toEqual([]);
  expect((await check(box)).code).toBe(0);
  expect((await check(box, '. --threshold 0 --max-diff-pixels 5')).code).toBe(0);
  const strict = await check(box, '. --threshold 0 --max-diff-pixels 4');
  expect(strict.code).toBe(1);
  expect(strict.files[0].messages).toEqual(['picture of frame 1: 5 pixels differ (threshold 0, 4 allowed)']);
});

test('the default threshold allows two levels either way on any colour, even near black', async () => {
  const levels = [0, 1, 2, 3, 5, 8, 20, 128, 253];
  const pairs = levels.flatMap((level) => [-2, 0, 2].map((change) => [level, level + change]));
  const pixels = pairs.flatMap((red) => pairs.flatMap((green) => pairs.map((blue) => [red, green, blue, [255, 255]])));
  const picture = (side) => ({
    width: pixels.length,
    height: 1,
    pixels: Uint8ClampedArray.from(pixels.flat(), (pair) => pair[side]),
  });
  expect((await compare(picture(0), picture(1), toleranceOf({}).threshold)).diffPixels).toBe(0);
});

test('under another scheme the pictures decide, with a notice, and one missing apple fails', async () => {
  const box = await sandboxWithBaselines({ 'dawn.anim': anim(TREE + APPLE, ROOT) }, { frames: '1' });
  const manifest = JSON.parse(box.read('__snapshots__/dawn/manifest.json'));
  box.write(
    '__snapshots__/dawn/manifest.json',
    JSON.stringify({ ...manifest, scheme: 'other', fingerprints: 7, things: 8 }),
  );
  variant(box, 'picked', anim(TREE, ROOT));
  const result = await check(box);
  const { 'dawn.anim': same, picked } = byFolder(result);
  expect(same).toMatchObject({ status: 'passed', picturesOnly: true });
  expect((await box.ok('snapshot dawn.anim --no-report')).stdout).toContain('(1 picture only)');
  const strict = await check(box, 'dawn.anim --strict --no-report');
  expect(strict).toMatchObject({ code: 2, files: [{ errors: [{ code: 'other-scheme' }] }] });
  await box.ok('snapshot dawn.anim --strict --allow other-scheme --no-report');
  expect(result.stderr).toMatch(/dawn.anim: notice: .*"other".*only the stored pictures were compared/);
  expect(picked).toMatchObject({ status: 'differs', changes: [] });

  // An apple of 9 by 10 pixels is all that the diff marks.
  const [{ diffPixels, files }] = picked.pictures;
  const diff = await readPicture(box.path(files.diff));
  const marked = Array.from({ length: 320 * 180 }, (_, at) => [at % 320, Math.floor(at / 320)]).filter(
    ([x, y]) => diff.at(x, y).join() === '217,64,47,255',
  );
  expect(diffPixels).toBeGreaterThan(30);
  expect(marked).toHaveLength(diffPixels);
  expect(marked.filter(([x, y]) => Math.hypot(x - 160, y - 90) > 8)).toEqual([]);
  expect(box.read(files.expected)).toEqual(box.read(PICTURE));
  await box.ok('render picked/dawn.anim --frame 1 -o picked.png');
  expect(box.read(files.actual)).toEqual(box.read('picked.png'));
});

test('a translucent picture at another scale matches exactly, and the scale is remembered', async () => {
  const scene = anim('<prop image="cloud" width="80" opacity="0.5"/>', { background: '#3060c040' });
  const box = await sandboxWithBaselines({ 'a.anim': scene }, { scale: 0.5 });
  const [name, ...others] = box.list('__snapshots__/a');
  expect(others, 'a still movie needs one picture').toEqual(['manifest.json']);
  expect(await readPicture(box.path(`__snapshots__/a/${name}`))).toMatchObject({ width: 48, height: 32 });
  expect((await check(box, '. --threshold 0')).code).toBe(0);
  expect(await check(box, '. --scale 1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('at scale 0.5, not 1'),
  });
});
