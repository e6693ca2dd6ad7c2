import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { renderIn } from '../support/api.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { distance, readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, square } from '../support/scenes.js';
import { probe, rawFrames, readFrames } from '../support/video.js';

const PATCHES = { '#ff0000': [255, 0, 0], '#00ff00': [0, 255, 0], '#0000ff': [0, 0, 255], '#c08040': [192, 128, 64] };
const patches = anim(
  Object.keys(PATCHES)
    .map((fill, index) => square(`Patch ${index}`, index * 32, 0, 32, fill))
    .join(''),
  { width: 128, height: 32, numframes: 3 },
);
const veil = anim(`<backdrop image="orchard"/>${square('Veil', 15, 15, 34, '#ffffff80')}`, { numframes: 3 });

function expectVeil(picture, clearAlpha = 0) {
  for (const [x, y] of [
    [32, 32],
    [15, 32],
    [48, 48],
  ]) {
    const [red, green, blue, alpha] = picture.at(x, y);
    expect(Math.min(red, green, blue)).toBeGreaterThanOrEqual(250);
    if (x === 32) expect(Math.abs(alpha - 128)).toBeLessThanOrEqual(2);
  }
  expect(picture.at(80, 32)[3]).toBeLessThanOrEqual(clearAlpha);
}

describe('a still', () => {
  test('keeps an odd size exactly', async () => {
    const box = sandbox({ 'a.anim': anim('', { width: 101, height: 75, background: '#123456' }) });
    await renderIn(box, 'a.anim', 'a.png');
    const picture = await readPicture(box.path('a.png'));
    expect([picture.width, picture.height, picture.at(100, 74)]).toEqual([101, 75, [0x12, 0x34, 0x56, 255]]);
  });

  test.each([
    ['--scale 2', 256, 64],
    ['--width 64', 64, 16],
    ['--height 64', 256, 64],
    ['--width 1000 --height 16', 64, 16],
  ])('is scaled by %s, and keeps its shape', async (flags, width, height) => {
    const box = sandbox({ 'a.anim': patches });
    await box.ok(`render a.anim -o a.png ${flags}`);
    const picture = await readPicture(box.path('a.png'));
    expect([picture.width, picture.height]).toEqual([width, height]);
    expect(picture.at(width - 1, height - 1)).toEqual([192, 128, 64, 255]);
  });

  test('has straight alpha, and no backdrop, with --transparent', async () => {
    const box = sandbox({ 'a.anim': veil });
    await box.ok('render a.anim -o a.png --transparent');
    expectVeil(await readPicture(box.path('a.png')));
  });

  test("is the same picture as SVG, in which the scene's words stay text", async () => {
    const words = '&lt;script&gt;&amp;&quot;';
    const body = `${square(words, 10, 10, 40, 'teal')}<title text="${words}" size="14"/>`;
    const box = sandbox({ 'a.anim': anim(body) });
    await Promise.all([renderIn(box, 'a.anim', 'a.png'), renderIn(box, 'a.anim', 'a.svg')]);
    const [png, svg] = await Promise.all([readPicture(box.path('a.png')), readPicture(box.path('a.svg'))]);
    expect(svg.at(12, 12)).toEqual([0, 128, 128, 255]);
    expect(png.data.filter((level, index) => Math.abs(level - svg.data[index]) > 32).length).toBeLessThan(20);
    expect(box.read('a.svg', 'utf8')).not.toContain('<script');
  });
});

const starter = sandbox({ 'a.anim': readFileSync(repo('test/support/starter.anim')) }, afterAll);
let starterPngs;

/** The starter scene, with the PNGs that both encoders are compared with, turned into YUV as `pngs.y4m`. */
async function starterWithPngs() {
  starterPngs ??= renderIn(starter, 'a.anim', 'png/', { frames: '150-179' }).then(() => {
    const pngs = '-framerate 30 -start_number 150 -i png/frame-%04d.png';
    const filter = 'scale=out_color_matrix=bt709:flags=area+accurate_rnd,format=yuv420p';
    execFileSync('ffmpeg', `-v error ${pngs} -vf ${filter} pngs.y4m`.split(' '), { cwd: starter.dir });
  });
  await starterPngs;
  return starter;
}

for (const encoder of ['ffmpeg', 'builtin']) {
  describeWith('ffmpeg', `the picture from the ${encoder} encoder`, () => {
    const render = (box, output, options) => renderIn(box, 'a.anim', output, { encoder, ...options });
    const formats = encoder === 'ffmpeg' ? ['mp4', 'webm', 'mov'] : ['mp4', 'webm'];

    test.each(formats)('in %s is converted and tagged as BT.709, limited range', async (format) => {
      const box = sandbox({ 'a.anim': patches });
      await render(box, `a.${format}`);
      const file = box.path(`a.${format}`);
      expect(probe(file).video).toMatchObject({
        color_space: 'bt709',
        color_range: 'tv',
        color_primaries: 'bt709',
        color_transfer: 'bt709',
      });
      expect(Math.abs(rawFrames(file, 'yuv420p')[16 * 128 + 16] - 63)).toBeLessThanOrEqual(1);
      const last = readFrames(file)[2];
      for (const [index, color] of Object.values(PATCHES).entries()) {
        expect(distance(color, last.at(index * 32 + 16, 16))).toBeLessThanOrEqual(3);
      }
    });

    test('in MP4 is padded to even sides with a notice, and is what QuickTime plays', async () => {
      const box = sandbox({ 'a.anim': anim('', { width: 101, height: 75, background: 'red' }) });
      expect((await box.ok(`render a.anim --encoder ${encoder} -o a.mp4`)).stderr).toContain(
        '101x75 is padded to 102x76',
      );
      const { video, audio } = probe(box.path('a.mp4'));
      expect(video).toMatchObject({
        codec_name: 'h264',
        codec_tag_string: 'avc1',
        pix_fmt: 'yuv420p',
        width: 102,
        height: 76,
      });
      expect(audio).toBeUndefined();
      expect(distance([255, 0, 0], readFrames(box.path('a.mp4'))[0].at(101, 75))).toBeLessThanOrEqual(3);
      const bytes = box.read('a.mp4');
      expect(bytes.indexOf('moov')).toBeGreaterThan(0);
      expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
    });

    test.each(formats.slice(1))('in %s has alpha with no dark fringe', async (format) => {
      const box = sandbox({ 'a.anim': veil });
      await render(box, `a.${format}`, { transparent: true });
      for (const frame of readFrames(box.path(`a.${format}`))) expectVeil(frame, 2);
    });

    test('has an SSIM of 0.99 against the PNGs by default, and each quality is better than the last', async () => {
      const box = await starterWithPngs();
      const scores = [];
      for (const quality of ['draft', 'standard', 'best']) {
        const output = `${encoder}-${quality}.mp4`;
        await render(box, output, { frames: '150-179', quality });
        const { stderr } = spawnSync('ffmpeg', `-i ${output} -i pngs.y4m -lavfi ssim -f null -`.split(' '), {
          cwd: box.dir,
        });
        scores.push(Number(/All:([\d.]+)/.exec(stderr)[1]));
      }
      expect(scores[1]).toBeGreaterThanOrEqual(0.99);
      expect(scores[0]).toBeLessThan(scores[1]);
      expect(scores[1]).toBeLessThan(scores[2]);
    });
  });
}

const ENCODERS = ['ffmpeg', 'builtin'];

describeWith('ffmpeg', 'a GIF', () => {
  test.each(ENCODERS)('from %s has a computed palette', async (encoder) => {
    const box = sandbox({ 'a.anim': patches });
    await renderIn(box, 'a.anim', 'a.gif', { encoder });
    const [frame] = readFrames(box.path('a.gif'));
    expect(Object.values(PATCHES).map((_, index) => frame.at(index * 32 + 16, 16).slice(0, 3))).toEqual(
      Object.values(PATCHES),
    );
  });

  test.each(ENCODERS)('from %s leaves no trail behind what moves over a clear background', async (encoder) => {
    const slide =
      '<channel name="A:position"><keyframe frame="0" x="0" y="0"/><keyframe frame="40" x="80" y="0"/></channel>';
    const box = sandbox({ 'a.anim': anim(square('A', 0, 0, 8, 'red') + slide, { numframes: 40 }) });
    await renderIn(box, 'a.anim', 'a.gif', { transparent: true, encoder });
    for (const [index, frame] of readFrames(box.path('a.gif')).entries()) {
      expect(frame.at(2 * index + 4, 4)).toEqual([255, 0, 0, 255]);
      expect(frame.data.filter((level, at) => at % 4 === 3 && level > 0).length).toBe(64);
    }
  });
});

describeWith('ffmpeg', 'a transparent GIF', () => {
  test.each(ENCODERS)('from %s clears after an opaque frame, within a segment and across them', async (encoder) => {
    const opaque = [0, 3, 4, 29, 32];
    const flashes = Array.from({ length: 34 }, (_, frame) => ({ frame, value: Number(opaque.includes(frame)) }));
    const body = square('Wipe', -9, -9, 200, 'red') + channel('Wipe:opacity', flashes) + square('Dot', 0, 0, 8, 'blue');
    const box = sandbox({ 'a.anim': anim(body, { numframes: 34 }) });
    await renderIn(box, 'a.anim', 'a.gif', { transparent: true, encoder });
    const seen = readFrames(box.path('a.gif')).map((frame) => [
      frame.at(4, 4),
      frame.at(50, 30)[3] && frame.at(50, 30),
    ]);
    expect(seen).toEqual(flashes.map(({ value }) => [[0, 0, 255, 255], value && [255, 0, 0, 255]]));
  });
});
