import { describe, expect, test } from 'vitest';
import { renderIn } from '../support/api.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, counter, numberShown, square, upTo } from '../support/scenes.js';
import { probe, readFrames } from '../support/video.js';

const timesOf = (file) => probe(file, '-show_entries', 'frame=pts_time').frames.map((frame) => Number(frame.pts_time));

describe('a PNG sequence', () => {
  test('has the frames of a list, under their own numbers', async () => {
    const box = sandbox({ 'a.anim': counter(90) });
    await box.ok('render a.anim --frames 2s-61,0,9-11,10,90 -o out/');
    const numbers = [0, 9, 10, 11, 60, 61, 90];
    expect(box.list('out')).toEqual(numbers.map((number) => `frame-${String(number).padStart(4, '0')}.png`));
    const pictures = await Promise.all(box.list('out').map((name) => readPicture(box.path(`out/${name}`))));
    expect(pictures.map(numberShown)).toEqual(numbers);
  });

  test('takes its names from a pattern, and more digits when a whole render needs them', async () => {
    const box = sandbox({ 'a.anim': anim('', { numframes: 10001 }) });
    await box.ok('render a.anim --frames 7-8 -o 100%/shot-%02d.png');
    await renderIn(box, 'a.anim', 'long/', { frames: '7-8' });
    expect(await renderIn(box, 'a.anim', '100%done.png')).toMatchObject({ format: 'png' });
    expect(box.list('100%')).toEqual(['shot-07.png', 'shot-08.png']);
    expect(box.list('long')).toEqual(['frame-00007.png', 'frame-00008.png']);
  });

  test("has true in-between frames at another --fps, while typed frames stay the movie's own", async () => {
    const slide = channel('A:position', [
      { frame: 0, x: 0, y: 0 },
      { frame: 10, x: 80, y: 0 },
    ]);
    const box = sandbox({ 'a.anim': anim(square('A', 0, 0, 4, 'black') + slide) });
    await box.ok('render a.anim --frames 3-4 --fps 60 -o out/');
    expect(box.list('out')).toEqual(['frame-0006.png', 'frame-0007.png', 'frame-0008.png', 'frame-0009.png']);
    const picture = await readPicture(box.path('out/frame-0007.png'));
    expect([27, 28, 31, 32].map((x) => picture.at(x, 1)[0])).toEqual([255, 0, 0, 255]);
  });

  test('has the same bytes for a frame alone, in a range, and with any --jobs', async () => {
    const box = sandbox();
    const render = (flags) =>
      box.ok(['render', repo('test/support/starter.anim'), '--width', '400', ...flags.split(' ')]);
    await render('--frames 170-199 --jobs 1 -o one/');
    await render('--frames 175-199 --jobs 3 -o three/');
    await render('--frame 193 -o alone.png');
    for (const name of box.list('three'))
      expect(box.read(`three/${name}`).equals(box.read(`one/${name}`)), name).toBe(true);
    expect(box.read('alone.png').equals(box.read('one/frame-0193.png'))).toBe(true);
    expect(box.read('alone.png').equals(box.read('one/frame-0192.png'))).toBe(false);
  });
});

for (const encoder of ['ffmpeg', 'builtin']) {
  describeWith('ffmpeg', `the timing from the ${encoder} encoder`, () => {
    const render = (box, output, options) => renderIn(box, 'a.anim', output, { cache: false, encoder, ...options });
    const formats = encoder === 'ffmpeg' ? ['mp4', 'webm', 'mov', 'gif'] : ['mp4', 'webm', 'gif'];

    test.each(formats)(
      'in %s has every frame once, in order and on time, with the same bytes for any --jobs',
      async (format) => {
        const box = sandbox({ 'a.anim': counter(91) });
        await render(box, `one.${format}`, { jobs: 1 });
        await render(box, `three.${format}`, { jobs: 3 });
        const file = box.path(`three.${format}`);
        expect(readFrames(file).map(numberShown)).toEqual(upTo(91));
        const tick = { gif: 0.01, webm: 0.001 }[format] ?? 0.00001;
        for (const [index, time] of timesOf(file).entries()) expect(Math.abs(time - index / 30)).toBeLessThan(tick);
        expect(box.read(`one.${format}`).equals(box.read(`three.${format}`))).toBe(true);
      },
    );

    test('holds just the frames of a list, from time 0', async () => {
      const box = sandbox({ 'a.anim': counter(91) });
      await render(box, 'a.mp4', { frames: '0,28-31,89' });
      expect(readFrames(box.path('a.mp4')).map(numberShown)).toEqual([0, 28, 29, 30, 31, 89]);
      expect(probe(box.path('a.mp4')).format).toMatchObject({ start_time: '0.000000', duration: '0.200000' });
    });

    test.each(['29.97', '30000/1001'])('at %s fps does not drift', async (framerate) => {
      const box = sandbox({ 'a.anim': counter(70, { framerate }) });
      await render(box, 'a.mp4');
      expect(probe(box.path('a.mp4')).video).toMatchObject({
        r_frame_rate: '30000/1001',
        avg_frame_rate: '30000/1001',
        nb_frames: '70',
      });
    });
  });
}

describeWith('ffmpeg', "a GIF's delays", () => {
  test.each([
    [30, 200],
    [24, 250],
    [60, 100],
  ])('at %d fps are 2 cs or more, and add up to its length', async (framerate, centiseconds) => {
    const box = sandbox({ 'a.anim': counter(60, { framerate }) });
    const { stderr } = await box.ok('render a.anim -o a.gif --jobs 1');
    const delays = probe(box.path('a.gif'), '-show_packets', '-min_delay', '0').packets.map(({ duration }) => duration);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
    expect(delays.reduce((sum, delay) => sum + delay)).toBe(centiseconds);
    expect(stderr.includes('[gif-rate]')).toBe(framerate > 50);
  });
});

describeWith('ffmpeg', 'below one frame a second, the built-in encoder', () => {
  test.each([
    ['mp4', 0.5],
    ['webm', 0.1],
  ])('writes every frame of an %s on time, at %d fps', async (format, framerate) => {
    const box = sandbox({ 'a.anim': counter(33, { framerate }) });
    await renderIn(box, 'a.anim', `a.${format}`, { encoder: 'builtin' });
    const file = box.path(`a.${format}`);
    expect(readFrames(file).map(numberShown)).toEqual(upTo(33));
    const times = probe(file, '-show_packets').packets.map((packet) => Math.round(Number(packet.pts_time) * 1000));
    expect(times.sort((one, other) => one - other)).toEqual(
      upTo(33).map((frame) => Math.round((frame * 1000) / framerate)),
    );
  });
});
