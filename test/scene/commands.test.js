import { describe, expect, test } from 'vitest';
import { check, InputError, inspect, newScene } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { block, channel, codes, courseActor, courseFile, inkOf, open, samePixels, scene } from './scenes.js';

const WARNED = anim('<tree sead="1"/>');
const OLD_FILM = courseFile(
  [
    courseActor('Tree', ['Tree']),
    courseActor('Machine', ['Wheel'], { x: 900, y: 100 }),
    channel('Harold:position', { 0: { x: 300, y: 500 }, 100: { x: 500, y: 520 } }),
    channel('Harold:Flag', { 0: { angle: 0.4 } }),
    channel('Harold:Shirt', { 0: { angle: 0.1 } }) + channel('Harold:Shirt', { 0: { angle: 0.2 } }),
    channel('Harold:Bubble:text', { 0: { text: 'Fish &amp; &quot;chips&quot;', mirror: 'mirrored' } }),
  ].join(''),
  { numframes: 100, treeSeed: 5, treeHarvest: 50, machineId: 2 },
);

describe('check', () => {
  test('lists each problem as file:line:column, and exits with 2 for an error', async () => {
    const box = sandbox({ 'films/a.anim': WARNED, 'films/b.anim': anim('<prop/>'), 'films/notes.txt': '' });
    const { code, stdout, stderr } = await box.run('check films');
    expect([code, stdout]).toEqual([2, 'Checked 2 files: 1 error, 1 warning\n']);
    expect(stderr).toMatch(/^films.a\.anim:2:7: warning: .*\[unknown-attribute\]\nfilms.b\.anim:2:1: error: .*\n$/);
  });

  test('exits with 0 for warnings alone, unless --strict, and --allow silences a kind', async () => {
    const box = sandbox({ 'a.anim': WARNED });
    const runs = await Promise.all(
      ['', ' --strict', ' --strict --allow unknown-attribute'].map((flags) => box.run(`check a.anim${flags}`)),
    );
    expect(runs.map(({ code, stderr }) => `${code} ${stderr.includes('sead')}`)).toEqual([
      '0 true',
      '2 true',
      '0 false',
    ]);
  });

  test('refuses a folder with no scene, and a warning code that does not exist', async () => {
    const box = sandbox({ 'films/notes.txt': '' });
    await expect(check(box.path('films'))).rejects.toThrow('no .anim file');
    await expect(check(box.path('a.anim'), { allow: ['offstage'] })).rejects.toThrow('did you mean "off-stage"?');
  });
});

describe('inspect', () => {
  test('says what is where, in words', async () => {
    const body =
      '<actor name="A" x="10" y="20"><part name="P" x="5" rotation="0.5"/></actor><audio src="pop" gain="2"/>';
    expect((await scene(body).box.ok('inspect movie.anim --frame 1s')).stdout.split('\n')).toEqual([
      'movie.anim: 400x300, 100 frames at 30 fps (3.33 s), 0 keyframe locations',
      'Frame 30: wind 0, camera at 200, 150, zoom 1',
      '  A: actor at 10, 20',
      '    P at 15, 20, angle 0.5',
      '  audio: src "pop", start 0, gain 2',
      '',
    ]);
  });

  test('lists audio tracks in frames, cut off at the end of the movie', async () => {
    const track = '<audio src="tune" start="1s" end="9s" gain="0.5" fade-in="0.2s" fade-out="12" loop="yes"/>';
    expect((await scene(track).at()).audio).toEqual([
      { src: 'tune', start: 30, end: 100, offset: 0, gain: 0.5, fadeIn: 6, fadeOut: 12, loop: true },
    ]);
  });

  test('gives the end pose, and refuses what comes after it', async () => {
    const movie = scene(channel('wind', { 0: 0, 100: 1 }));
    expect((await movie.at(100)).wind).toBe(1);
    await expect(movie.at(101)).rejects.toBeInstanceOf(InputError);
  });
});

describe('new', () => {
  test('writes a scene that has no problem, and never overwrites', async () => {
    const box = sandbox();
    await box.ok('new film/movie.anim');
    expect(await check(box.path('film'), { strict: true })).toMatchObject({ ok: true });
    box.write('film/movie.anim', 'mine');
    await expect(newScene(box.path('film/movie.anim'))).rejects.toThrow('already exists');
    expect(box.read('film/movie.anim', 'utf8')).toBe('mine');
  });

  test('--from gives the same pixels and no warnings, with its cast and from another folder', async () => {
    const cast = anim(
      `<prop name="Machine" image="art/red.svg"/>
      <actor name="Harold"><part name="Left Hand"><part name="Flag" image="art/red.svg"/></part></actor>`,
      { width: 1100, height: 600 },
    );
    const old = open(OLD_FILM, { 'cast.anim': cast, 'art/red.svg': block('red') });
    const options = { cast: old.box.path('cast.anim') };
    const { warnings } = await newScene(old.box.path('new/movie.anim'), { from: old.file, ...options });
    expect(codes(warnings).sort()).toEqual(['default-used', 'default-used', 'repeated-channel', 'unknown-attribute']);
    const before = await old.picture(60, { ...options, width: 275 });
    expect(old.box.read('new/movie.anim', 'utf8')).toMatch(/<anim version="1".*image="\.\.\/art\/red\.svg"/s);
    old.box.write('movie.anim', anim('<include src="new/movie.anim"/>', { numframes: 100, width: 1100, height: 600 }));
    expect(samePixels(await old.picture(60, { width: 275, strict: true }), before)).toBe(true);
    expect(await inspect(old.box.path('new/movie.anim'))).toMatchObject({ width: 1100, frames: 100, warnings: [] });
  });
});

describe('the options of every command', () => {
  test("--images replaces bundled images by base name, the course's own names among them", async () => {
    const art = { 'art/Background.png': solidPng('blue'), 'art/harold_vest.PNG': solidPng('red', 93, 140) };
    const movie = open(courseFile(courseActor('Harold', [], { x: 400, y: 500 })), art);
    const picture = await movie.picture(0, { images: movie.box.path('art') });
    expect(picture.at(1000, 50)).toEqual([0, 0, 255, 255]);
    // Its pivot, (44, 138), is on the shirt's, at (400, 386).
    expect(inkOf(picture)).toMatchObject({ left: 356, right: 449, bottom: 388 });
  });

  test('--cast supplies and overrides, and settles the warnings of what it supplies', async () => {
    const cast = `<anim version="1">
      <tree name="tree" x="150" y="480" start="5" species="grape"/><basket name="Basket" x="1" y="2"/>
      <actor name="Machine"><part name="Wheel" x="10"/></actor>
      <actor name="Harold"><part name="Flag" image="mug"/></actor>
      ${channel('Harold:Shirt', { 0: { angle: 0 } })}</anim>`;
    const { trees, parts, things, warnings } = await open(OLD_FILM, { 'cast.anim': cast }).box.json(
      'inspect movie.anim --cast cast.anim',
    );
    expect(trees).toMatchObject([{ name: 'Tree', seed: 5, species: 'grape', x: 150, start: 5, harvests: [50] }]);
    expect(parts).toMatchObject({ 'Machine:Wheel': { x: 910 }, 'Harold:Flag': { x: 255, y: 363, angle: 0.4 } });
    expect(things.find(({ name }) => name === 'Harold').images.Flag).toBe('mug');
    expect(codes(warnings)).toEqual(['unknown-attribute']);
  });

  test('--stage changes the room, and what is on it keeps its size and place', async () => {
    const movie = scene('<prop image="red.svg" x="50" y="60"/>', {}, { 'red.svg': block('red') });
    const picture = await movie.picture(0, { stage: '100x500' });
    expect([picture.width, picture.height]).toEqual([100, 500]);
    expect(inkOf(picture)).toMatchObject({ left: 40, right: 60, top: 50, bottom: 70 });
  });
});
