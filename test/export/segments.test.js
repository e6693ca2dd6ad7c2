import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { sourceKeys } from '../../dist/export/cache/source-keys.js';
import { planFrames } from '../../dist/export/frame-plan.js';
import { segmentsOf } from '../../dist/export/segments.js';
import { render } from '../../dist/index.js';
import { renderIn } from '../support/api.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, counter, upTo } from '../support/scenes.js';
import { probe } from '../support/video.js';

const film = (body) => `<anim version="1" width="96" height="64">${body}</anim>`;
const rate = (numerator) => ({ numerator, denominator: 1 });

test.each([
  ['a stage at 1080p', anim('', { numframes: 100 }), { height: 1080 }, [30, 30, 30, 10]],
  ['a long stage at 720p', anim('', { numframes: 250 }), { height: 720 }, [60, 60, 60, 60, 10]],
  ['a long, small stage', anim('', { numframes: 500 }), {}, [120, 120, 120, 120, 20]],
  ['a long GIF', anim('', { numframes: 240 }), { format: 'gif' }, Array(8).fill(30)],
  [
    'shots',
    film('<shot length="37"/><shot length="40" transition="wipe" transition-length="5"/>'),
    {},
    [30, 2, 30, 10],
  ],
  ['shots at half the rate', film('<shot length="37"/><shot length="70"/>'), { fps: 15 }, [19, 30, 5]],
  ['a range of shots', film('<shot length="37"/><shot length="70"/>'), { frames: [[35, 70]] }, [2, 30, 4]],
  ['shots in a shot', film('<shot length="7"/><shot src="b.anim" length="20"/><shot length="3"/>'), {}, [7, 8, 12, 3]],
])('the segments of %s', async (_, text, { height = 90, format = 'mp4', fps = 30, frames }, lengths) => {
  const inner = '<anim version="1" framerate="15"><shot length="4"/><shot length="9"/><shot length="9"/></anim>';
  const project = await openProject(sandbox({ 'a.anim': text, 'b.anim': inner }).path('a.anim'));
  const plan = planFrames(project.film.settings, { frames }, rate(fps));
  const segments = segmentsOf(project.film, plan, { format, width: (height * 16) / 9, height });
  expect(segments.map(({ length }) => length)).toEqual(lengths);
  expect(segments.flat()).toEqual(plan.frames);
});

const SLIDE = channel('A:position', [
  { frame: 0, x: 0, y: 30 },
  { frame: 20, x: 90, y: 30 },
]);

test('when the first shot grows, the others come from the cache, and the bytes are those of a cold render', async () => {
  const shots = (length) =>
    film(
      [length, 12, 14]
        .map((frames, index) => `<shot length="${frames}"><rect name="A" width="${10 + index}"/>${SLIDE}</shot>`)
        .join(''),
    );
  const box = sandbox({ 'a.anim': shots(10) });
  const write = (output, options) => renderIn(box, 'a.anim', output, { encoder: 'builtin', ...options });
  await write('a.mp4');
  box.write('a.anim', shots(17));
  expect(await write('a.mp4')).toMatchObject({ frames: 43, cachedFrames: 26 });
  await write('cold.mp4', { cache: false });
  expect(box.read('a.mp4').equals(box.read('cold.mp4'))).toBe(true);
});

test("a shot's source key outlasts edits to other shots, and no edit that can reach its picture", async () => {
  const box = sandbox();
  const font = repo('dist/fonts/nunito.ttf');
  const keyOf = async ({
    length = 10,
    first = '',
    outside = '',
    own = '',
    art = 'red',
    inFile = 9,
    more = '',
    from = 4,
  }) => {
    const second = `<shot length="12" transition="wipe" transition-length="4" ${more}><prop image="art.png"/><include src="b.anim"/>${own}</shot>`;
    box.write('a.anim', film(`${outside}<shot length="${length}">${first}</shot>${second}`));
    box.write('b.anim', anim(`<rect width="${inFile}"/>`));
    box.write('art.png', solidPng(art));
    const project = await openProject(box.path('a.anim'));
    const keys = sourceKeys(project, { renderSettings: { rate: rate(30) }, encoding: { encoder: {} } });
    return keys(upTo(4).map((frame) => length - 4 + from + frame));
  };
  const key = await keyOf({});
  expect(key).toMatch(/^[\da-f]{64}$/);
  expect(await keyOf({ length: 17, first: '<rect/>' })).toBe(key);
  const wind = channel('wind', [
    { frame: 0, value: 0 },
    { frame: 30, value: 1 },
  ]);
  const edits = [
    { own: '<rect/>' },
    { own: '<title>One</title>' },
    { own: '<title>Two</title>' },
    { art: 'blue' },
    { inFile: 8 },
    { more: 'background="pink"' },
    { first: `<font src="${font}"/>` },
    { outside: '<species name="plum" from="apple"/>' },
    { from: 5 },
    // During the transition the first shot shows too.
    { from: 0 },
    { from: 0, first: '<rect/>' },
    // What is outside the shots runs in the film's time.
    ...[wind, '<rect start="12"/>'].flatMap((outside) => [{ outside }, { outside, length: 11 }]),
  ];
  const keys = [key];
  for (const edit of edits) {
    const edited = await keyOf(edit);
    expect(keys, JSON.stringify(edit)).not.toContain(edited);
    keys.push(edited);
  }
});

describeWith('ffmpeg', 'a slow film', () => {
  test.each(['ffmpeg', 'builtin'])('from %s has a key frame every 5 s', async (encoder) => {
    const box = sandbox({ 'a.anim': counter(25, { framerate: 2 }) });
    await renderIn(box, 'a.anim', 'a.mp4', { encoder });
    const keys = probe(box.path('a.mp4'), '-show_packets').packets.filter(({ flags }) => flags.startsWith('K'));
    const times = [...keys.map((packet) => Number(packet.pts_time)), 12.5];
    expect(Math.max(...times.map((time, index) => time - (times[index - 1] ?? 0)))).toBeLessThanOrEqual(5);
  });
});

describeWith('ffmpeg', 'the built-in encoder', () => {
  test.each(['mp4', 'webm'])("makes a .%s that is less than twice the size of ffmpeg's", async (format) => {
    const box = sandbox();
    const sizeFrom = async (encoder) => {
      const output = box.path(`${encoder}.${format}`);
      await render(repo('bench/course.anim'), { output, encoder, frames: '0-19', width: 550, cache: false, jobs: 1 });
      return statSync(output).size;
    };
    expect(await sizeFrom('builtin')).toBeLessThan(2 * (await sizeFrom('ffmpeg')));
  });

  test('states the real rate in the stream, and a level that allows it', async () => {
    const box = sandbox({ 'a.anim': anim('', { numframes: 2, width: 1280, height: 720, framerate: '60000/1001' }) });
    await renderIn(box, 'a.anim', 'a.mp4', { encoder: 'builtin' });
    // With no container, ffprobe has only the stream's own header to go by.
    execFileSync('ffmpeg', '-v error -i a.mp4 -c copy a.h264'.split(' '), { cwd: box.dir });
    const { level, r_frame_rate } = probe(box.path('a.h264')).video;
    // 3,600 macroblocks 60 times a second is level 3.2. Some releases of ffprobe count fields.
    expect([level, r_frame_rate]).toEqual([32, expect.stringMatching(/^(60|120)000\/1001$/)]);
  });
});
