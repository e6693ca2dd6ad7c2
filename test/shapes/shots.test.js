import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { inspect, newScene } from '../../dist/index.js';
import { samePixels } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { sandbox } from '../support/cli.js';
import { readPicture, solidPng } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { tone, wav } from '../support/scenes.js';
import { amplitudeOf, between } from '../support/sound.js';
import { readFrames, readSamples } from '../support/video.js';
import { BLUE, channel, expectColor, filmOf, inkOf, projector, RED, sceneText, WHITE } from './films.js';

/** A red shot and then a blue one, with a transition from frame 12 to 20. */
const redToBlue = (transition, root) =>
  filmOf(
    `<shot name="A" length="20" background="red"/>
    <shot name="B" length="20" background="blue" transition-length="8" ${transition}><rect fill="white" width="10" height="10"/></shot>`,
    root,
  );

const isBlue = ([red, , blue]) => red < 60 && blue > 200;

/** A square that is at x = 20 at first, and moves 100 pixels in a second. */
const RUNNER = `<rect name="Runner" width="10" height="10" fill="red"/>${channel('Runner:position', { 0: { x: 20, y: 50 }, '1s': { x: 120, y: 50 } })}`;

test('shots overlap by their transitions, and the film is as long as they are', async () => {
  const { film } = await filmOf(`<shot name="Orchard" length="6s"/>
    <shot length="5s" transition="crossfade" transition-length="1s"/><shot length="7"/>`);
  expect(film.inspect(0)).toMatchObject({
    frames: 107,
    shots: [
      { name: 'Orchard', start: 0, end: 60 },
      { name: 'Shot', start: 50, end: 100 },
      { name: 'Shot 2', start: 100, end: 107 },
    ],
  });
  expect([49, 50, 99, 100].map((frame) => film.inspect(frame).shot)).toEqual(['Orchard', 'Shot', 'Shot', 'Shot 2']);
});

test('each has its own names, camera and time, and things outside are fixed to the screen in front', async () => {
  const movie = await filmOf(`<rect name="Logo" x="40" width="4" height="4" fill="blue"/>
    <shot length="10">${RUNNER}</shot><shot length="10">${RUNNER}<camera x="70" zoom="2"/></shot>`);
  expect([2, 12].map((frame) => movie.thing('Runner', frame).x)).toEqual([40, 40]);
  const [first, second] = [await movie.picture(2), await movie.picture(12)];
  expect([inkOf(first), inkOf(second)]).toMatchObject([
    { left: 35, right: 45, count: 100 - 16 },
    { left: 30, right: 50, count: 400 - 16 },
  ]);
});

test('a crossfade and a dip mix their colours evenly', async () => {
  const [fade, dip] = [
    await redToBlue('transition="crossfade"'),
    await redToBlue('transition="dip" transition-color="lime"'),
  ];
  const corner = async (movie, frame) => (await movie.picture(frame)).at(0, 0);
  expect([await corner(fade, 12), await corner(fade, 20)]).toEqual([RED, BLUE]);
  expectColor(await corner(fade, 14), [191.25, 0, 63.75, 255]);
  expectColor(await corner(dip, 13), [191.25, 63.75, 0, 255]);
  expectColor(await corner(dip, 16), [0, 255, 0, 255]);
  expectColor(await corner(dip, 18), [0, 127.5, 127.5, 255]);
});

// A quarter of the way, they have eased to 0.15625 of the picture.
test.each([
  ['transition="wipe"', 14, { left: 0, right: 31, top: 0, bottom: 100 }],
  ['transition="wipe" transition-direction="up"', 16, { left: 0, right: 200, top: 50, bottom: 100, count: 9950 }],
  ['transition="slide"', 14, { left: 169, right: 200, top: 0, bottom: 100 }],
  ['transition="slide" transition-direction="down"', 18, { top: 0, bottom: 84 }],
  ['transition="iris"', 14, { left: 83, right: 117, top: 33, bottom: 67 }],
])('%s shows the new shot at frame %d in %o', async (transition, frame, box) => {
  const shown = await (await redToBlue(transition)).picture(frame);
  expect(inkOf(shown, isBlue)).toMatchObject(box);
  expect(inkOf(shown, ([, , , alpha]) => alpha < 255).count).toBe(0);
});

test('a slide carries both shots along, and neither brings what is off its stage', async () => {
  const movie = await filmOf(`<shot length="20"><rect x="150" width="500" height="10" fill="red"/></shot>
    <shot length="20" transition="slide" transition-length="8"><rect x="0" y="80" height="10" fill="blue"/></shot>`);
  const shown = await movie.picture(16);
  expect([inkOf(shown), inkOf(shown, isBlue)]).toMatchObject([
    { left: 0, right: 100 },
    { left: 100, right: 150 },
  ]);
});

test.each(['crossfade', 'wipe', 'iris'])('a %s on a clear background takes the old shot away', async (transition) => {
  const movie = await filmOf(
    `<shot length="20"><rect width="10" height="10" x="80" fill="red"/></shot>
    <shot length="20" transition="${transition}" transition-length="8"/>`,
    { background: 'transparent' },
  );
  expectColor([(await movie.picture(16)).at(80, 50)[3]], [transition === 'crossfade' ? 127.5 : 0]);
});

test('a faint background stays as faint through a transition', async () => {
  const movie = await filmOf('<shot length="9"/><shot length="9" transition="crossfade"/>', {
    background: '#0000ff40',
  });
  expect((await movie.picture(6)).at(9, 9)).toEqual([0, 0, 255, 64]);
});

test('scenery outside the shots is behind those with no background, and rigs and wind serve them all', async () => {
  const movie = await filmOf(`<rect width="200" fill="blue" scenery="true"/>${channel('wind', { 0: 0, 20: 1 })}
    <rig name="dot"><rect name="Body" width="10" height="10" fill="red"/></rig>
    <shot length="10" background="white">${channel('wind', { 0: -1 })}</shot>
    <shot length="10"><actor rig="dot" x="50" y="50"/></shot>`);
  const [first, second] = [await movie.picture(5), await movie.picture(15)];
  expect([first.at(9, 9), second.at(9, 9), second.at(50, 50)]).toEqual([WHITE, BLUE, RED]);
  expect([5, 15].map((frame) => movie.film.inspect(frame).wind)).toEqual([-1, 0.75]);
});

const IN_FILES = {
  'a.anim': sceneText('<shot length="5"/><shot src="parts/run.anim"/><shot src="parts/run.anim" length="3"/>'),
  'parts/run.anim': sceneText(`${RUNNER}<prop image="dot.png"/>`, {
    framerate: 25,
    numframes: '2s',
    width: 640,
    background: 'blue',
  }),
  'parts/dot.png': solidPng('white'),
};

test("a shot from a file takes the film's size and rate, and keeps its seconds, background and paths", async () => {
  const movie = projector(await openProject(sandbox(IN_FILES).path('a.anim'), { strict: true }));
  expect(movie.film.inspect(0).shots.slice(1)).toEqual([
    { name: 'run', start: 5, end: 25 },
    { name: 'run 2', start: 25, end: 28 },
  ]);
  const shown = await movie.picture(8);
  expect([inkOf(shown).left, shown.at(0, 0), shown.at(100, 50)]).toEqual([45, BLUE, WHITE]);
});

test('a film that is copied to another folder still finds what its shots name', async () => {
  const inline =
    '<shot length="5"><include src="parts/run.anim"/><group><prop name="P" image="parts/dot.png"/></group></shot>';
  const box = sandbox({ ...IN_FILES, 'a.anim': sceneText(`${inline}<shot src="parts/run.anim"/>`), 'far/x': '' });
  await newScene(box.path('far/b.anim'), { from: box.path('a.anim') });
  expect(await inspect(box.path('far/b.anim'))).toEqual(await inspect(box.path('a.anim')));
});

test('--shot renders one shot from its own start, and inspect lists them', async () => {
  const box = sandbox(IN_FILES);
  await box.ok('render a.anim --shot RUN --frame 3 -o one.png');
  await renderIn(box, 'a.anim', 'all.png', { frame: 8 });
  expect(samePixels(await readPicture(box.path('one.png')), await readPicture(box.path('all.png')))).toBe(true);
  await expect(renderIn(box, 'a.anim', 'x.png', { shot: 'rum' })).rejects.toThrow(/"rum".*did you mean "run"/);
  expect((await box.ok('inspect a.anim --frame 8')).stdout).toContain(
    'Shots: Shot (frames 0-4), run (frames 5-24), run 2 (frames 25-27)\nFrame 8, in the shot run: wind 0,',
  );
});

describeWith('ffmpeg', 'a video of shots', () => {
  const files = {
    'a.anim': sceneText(`<audio src="rising.wav"/><shot length="1s"><audio src="high.wav" start="0.5s"/></shot>
      <shot name="Last" src="b.anim"/>`),
    'b.anim': sceneText(`${RUNNER}<audio src="low.wav" start="0.4s" end="0.8s"/>`, { framerate: 25, numframes: '1s' }),
    'rising.wav': wav(2, (time) => tone(0.1 * time, 500)(time)),
    'high.wav': wav(2, tone(0.3, 2000)),
    'low.wav': wav(2, tone(0.2, 1000)),
  };
  /** The levels of the three sounds in the tenth of a second around a time, in hundredths. */
  const levelsAt = (samples, time) =>
    [500, 2000, 1000].map((pitch) => Math.round(100 * amplitudeOf(between(samples, time - 0.05, time + 0.05), pitch)));

  test("moves a shot's sound with it and ends it there, while music runs across the cut", async () => {
    const box = sandbox(files);
    await renderIn(box, 'a.anim', 'a.mov');
    const samples = readSamples(box.path('a.mov'));
    expect([0.4, 0.6, 0.9, 1.1, 1.3, 1.5, 1.9].map((time) => levelsAt(samples, time).join(' '))).toEqual([
      '4 0 0',
      '6 30 0',
      '9 30 0',
      '11 0 0',
      '13 0 0',
      '15 0 20',
      '19 0 0',
    ]);
  });

  test('that has one of them, at another rate, has the pictures and the sound of that stretch', async () => {
    const box = sandbox(files);
    await renderIn(box, 'a.anim', 'a.mov', { shot: 'Last', fps: 20 });
    const [frames, samples] = [readFrames(box.path('a.mov')), readSamples(box.path('a.mov'))];
    expect([frames.length, inkOf(frames[5]).left]).toEqual([20, 40]);
    expect([0.1, 0.5].map((time) => levelsAt(samples, time).join(' '))).toEqual(['11 0 0', '15 0 20']);
  });
});
