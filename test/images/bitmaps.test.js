import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { channel, codes, inkOf, samePixels, scene } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { distance, readPicture, solidPng } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { tool, withExif } from './files.js';

/** 64 by 32 pixels of blue, but for a red top left quarter. */
function photo(format) {
  const context = createCanvas(64, 32).getContext('2d');
  Object.assign(context, { fillStyle: 'blue' }).fillRect(0, 0, 64, 32);
  Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, 32, 16);
  return context.canvas.toBuffer(`image/${format}`);
}

// Where the EXIF standard puts the stored top left corner.
const TURNS = [
  [1, 64, 32, 16, 8],
  [2, 64, 32, 48, 8],
  [3, 64, 32, 48, 24],
  [4, 64, 32, 16, 24],
  [5, 32, 64, 8, 16],
  [6, 32, 64, 24, 16],
  [7, 32, 64, 24, 48],
  [8, 32, 64, 8, 48],
];

test.each(['png', 'jpeg', 'webp'].flatMap((format) => TURNS.map((turn) => [format, ...turn])))(
  'a %s with EXIF orientation %d is shown turned, at %dx%d',
  async (format, orientation, right, bottom, x, y) => {
    const files = { 'photo.img': withExif[format](photo(format), orientation) };
    const picture = await scene('<prop image="photo.img" x="0" y="0" pivot-x="0" pivot-y="0"/>', {}, files).picture();
    const red = inkOf(picture);
    expect(inkOf(picture, ([, green]) => green < 128)).toMatchObject({ left: 0, top: 0, right, bottom });
    expect(Math.hypot((red.left + red.right) / 2 - x, (red.top + red.bottom) / 2 - y)).toBeLessThan(2);
  },
);

test('photos that together pass the memory budget are each drawn, and drawn alike when they come back', async () => {
  const colors = ['#f00', '#0f0', '#00f', '#ff0'];
  const files = Object.fromEntries(colors.map((color, index) => [`${index}.png`, solidPng(color, 3500, 3000)]));
  const props = colors.map((_, index) => `<prop image="${index}.png" width="20" x="${170 + 20 * index}"/>`);
  const movie = scene(props.join('') + channel('camera:zoom', { 0: 1, 1: 3 }), {}, files);
  await movie.box.ok('render movie.anim --frames 0-1 -j 1 -o out/');
  const picture = await readPicture(movie.box.path('out/frame-0001.png'));
  expect([110, 170, 230, 290].map((x) => picture.at(x, 150).join())).toEqual([
    '255,0,0,255',
    '0,255,0,255',
    '0,0,255,255',
    '255,255,0,255',
  ]);
});

test('a bitmap that no decoder takes is an error at its place, in check too', async () => {
  const bytes = solidPng('red');
  // No PNG has 7 bits a channel.
  bytes[24] = 7;
  const { errors } = await scene('<prop image="a.png"/>', {}, { 'a.png': bytes }).problems();
  expect(errors).toMatchObject([{ code: 'bad-image', line: 2, message: expect.stringContaining('damaged') }]);
});

describeWith(['ffmpeg', 'img2webp'], 'an animated image', () => {
  const SIDE = { width: 32, height: 32 };
  /** How other programs write the frames 0.png to 5.png, a fifth of a second each, as the differences between them. */
  const WRITERS = {
    gif: (plays) =>
      `ffmpeg -framerate 5 -i %d.png -vf split[a][b];[a]palettegen[p];[b][p]paletteuse -loop ${plays === 1 ? -1 : Math.max(0, plays - 1)} a.gif`,
    apng: (plays) => `ffmpeg -framerate 5 -i %d.png -plays ${plays} a.apng`,
    webp: (plays) => `img2webp -loop ${plays} -d 200 0.png 1.png 2.png 3.png 4.png 5.png -o a.webp`,
  };

  /** A red square crosses a clear picture, over a blue bar that stays. */
  function source(index) {
    const context = createCanvas(32, 32).getContext('2d');
    Object.assign(context, { fillStyle: 'blue' }).fillRect(0, 20, 32, 6);
    Object.assign(context, { fillStyle: 'red' }).fillRect(4 * index, 4 * index, 8, 8);
    return context.canvas.toBuffer('image/png');
  }

  function playing(format, plays, body = `<prop image="a.${format}"/>`) {
    const files = Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`${index}.png`, source(index)]));
    const movie = scene(body, SIDE, files);
    tool(movie.box, WRITERS[format](plays));
    return movie;
  }

  const still = (index) => scene('<prop image="a.png"/>', SIDE, { 'a.png': source(index) }).picture();
  const stepIn = (picture) => inkOf(picture).left / 4;

  test.each(Object.keys(WRITERS))('in %s shows each of its frames whole, in any order, and loops', async (format) => {
    const movie = playing(format, 0);
    await renderIn(movie.box, 'movie.anim', 'out/', { strict: true, frames: '0-47' });
    for (const [frame, index] of [
      [0, 0],
      [5, 0],
      [6, 1],
      [17, 2],
      [18, 3],
      [29, 4],
      [35, 5],
      [36, 0],
      [47, 1],
    ]) {
      const picture = await readPicture(movie.box.path(`out/frame-${String(frame).padStart(4, '0')}.png`));
      expect(distance(picture.data, (await still(index)).data), `frame ${frame}`).toBeLessThan(3);
      expect(samePixels(picture, await movie.picture(frame))).toBe(true);
    }
  });

  test.each(Object.keys(WRITERS))(
    'in %s stays on its last frame once it has played as often as it says',
    async (format) => {
      expect(stepIn(await playing(format, 1).picture(42))).toBe(5);
      const twice = playing(format, 2);
      expect([stepIn(await twice.picture(42)), stepIn(await twice.picture(78))]).toEqual([1, 5]);
    },
  );

  test("plays in an actor's part, in SVG output, and under a bundled name", async () => {
    const movie = playing('gif', 0, '<actor name="A" x="0" y="0"><part name="P" image="a.gif"/></actor>');
    expect(stepIn(await movie.picture(18))).toBe(3);
    await renderIn(movie.box, 'movie.anim', 'a.svg', { frame: 18 });
    expect(stepIn(await readPicture(movie.box.path('a.svg')))).toBe(3);
    const named = scene('<prop image="sun"/>', SIDE, { 'art/sun.gif': movie.box.read('a.gif') });
    expect(stepIn(await named.picture(18, { images: named.box.path('art') }))).toBe(3);
  });

  test('is told apart from frame to frame by the cache', async () => {
    const { box } = playing('gif', 0);
    await renderIn(box, 'movie.anim', 'a.mp4', { frames: '0-5' });
    expect(await renderIn(box, 'movie.anim', 'a.mp4', { frames: '6-11' })).toMatchObject({ cachedFrames: 0 });
    expect(await renderIn(box, 'movie.anim', 'a.mp4', { frames: '36-41' })).toMatchObject({ cachedFrames: 6 });
  });

  test('in GIF is whole with bytes after its end or with no trailer, and truncated if a frame is cut', async () => {
    const movie = playing('gif', 0);
    const bytes = movie.box.read('a.gif');
    for (const whole of [Buffer.concat([bytes, Buffer.from('\n')]), bytes.subarray(0, -1)]) {
      movie.box.write('a.gif', whole);
      expect(stepIn(await movie.picture(30, { strict: true }))).toBe(5);
    }
    movie.box.write('a.gif', bytes.subarray(0, -9));
    const { errors } = await movie.problems();
    expect(codes(errors)).toEqual(['bad-image']);
    expect(errors[0].message).toContain('truncated');
  });
});
