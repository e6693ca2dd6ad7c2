import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, repo } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { channel, wav } from '../support/scenes.js';
import { describeInBrowser, differenceFromRender, eventually, SAME_PICTURE, shareStudio } from './page.js';

const STAGE = { width: 1280, height: 720, numframes: 200 };

const thingAt = async (box, name, frame) =>
  (await inspect(box.path('movie.anim'), { frame })).things.find((thing) => thing.name === name);

describeInBrowser('editing things', () => {
  const show = shareStudio();

  test('a prop that is picked up and put down rests until its pick-up, and its holder can be removed', async () => {
    const walk = channel('Harold:position', [
      { frame: 0, x: 200, y: 650 },
      { frame: 200, x: 1000, y: 650 },
    ]);
    const user = await show(anim(`<actor name="Harold" rig="harold"/>${walk}`, STAGE));
    const { box } = user;
    const place = async () => [
      Number(await user.field('Position x').inputValue()),
      Number(await user.field('Position y').inputValue()),
    ];
    await user.type('Frame', 45);
    await user.click('Add Mug');
    const [x, y] = await place();
    await user.field('Held by').selectOption('Harold:Left Hand');
    await user.type('Frame', 100);
    const held = await place();
    await user.type('Frame', 160);
    await user.field('Held by').selectOption('');
    await user.drag(await place(), [1100, 600]);
    expect(await user.frame()).toBe(166);
    await user.type('Frame', 175);
    await user.drag(await place(), [1100, 680]);
    await user.type('Angle in degrees', 90);
    await user.save();

    for (const frame of [0, 44]) expect(await thingAt(box, 'Mug', frame)).toMatchObject({ x, y, angle: 0 });
    const [carried, down] = [await thingAt(box, 'Mug', 100), await thingAt(box, 'Mug', 175)];
    expect([carried.x, carried.y, carried.angle]).toEqual([...held.map((value) => expect.closeTo(value, 0)), 0]);
    expect([down.x, down.y, down.angle]).toEqual([
      expect.closeTo(1100, -0.7),
      expect.closeTo(680, -0.7),
      expect.closeTo(Math.PI / 2),
    ]);

    await user.click('Harold');
    await user.click('Remove Harold');
    await user.save();
    expect(box.read('movie.anim', 'utf8')).not.toContain('Harold');
  });

  test('a walk follows its keyframes, bars and bubbles are dragged, a late tree ripens, and comments stay', async () => {
    const starter = readFileSync(repo('test/support/starter.anim'), 'utf8')
      .replace('ease="out-sine"/>', '$& <!-- he comes in -->')
      .replace('<title', '<actor name="Sparty" rig="sparty" x="1100" y="690" scale="0.5"/>\n  $&')
      .replace('</anim>', `${channel('Sparty:text', [{ frame: 0, text: 'Hello there' }])}\n$&`);
    const user = await show(starter);
    const { box } = user;
    const saved = async () => {
      await user.save();
      return box.read('movie.anim', 'utf8');
    };
    await user.slide(user.page.getByRole('img', { name: 'Harold: keyframe at frame 90' }), -30, 240);
    expect(await saved()).toBe(
      starter.replace('frame="3s"', 'frame="60"').replace('start="0" end="3s"', 'start="0" end="60"'),
    );
    await user.slide(user.page.getByTitle('Walk from frame 0 to 60'), 20, 240);
    expect(await saved()).toMatch(
      /frame="20" x="140".*he comes in.*frame="80" x="420".*clip="walk" actor="Harold" start="20" end="80"/s,
    );

    await user.type('Frame', 140);
    const tip = (await inspect(box.path('movie.anim'), { frame: 140 })).parts['Harold:Says'];
    await user.drag([tip.x + 50, tip.y - 45], [tip.x + 130, tip.y - 85]);
    await user.drag([1190, 430], [990, 430]);
    const shown = await user.shown();
    expect(await saved()).toContain('Sparty:Says:text');
    expect(await differenceFromRender(box, shown, 140)).toBeLessThan(SAME_PICTURE);
    const moved = (await inspect(box.path('movie.anim'), { frame: 140 })).parts['Harold:Says'];
    expect([moved.x - tip.x, moved.y - tip.y]).toEqual([expect.closeTo(80, -0.7), expect.closeTo(-40, -0.7)]);

    await user.click('Add Orange tree');
    await user.click('Start here');
    await user.click('Harold');
    await user.click('Remove Harold');
    expect(await saved()).toContain('<!-- Removed: channel Harold:position -->\n  <!-- he comes in -->');
    const { trees } = await inspect(box.path('movie.anim'), { frame: 239 });
    expect(trees.find(({ species }) => species === 'orange')).toMatchObject({
      start: 140,
      fruit: expect.toSatisfy((count) => count > 0),
    });

    const course = (seed) => `<anim numframes="77" treeseed="${seed}"><channel name="Tree:position"/></anim>`;
    box.write('movie.anim', course(5));
    await user.page.getByText('of 77').waitFor();
    await user.click('Tree');
    await user.type('Seed', 44);
    expect(await saved()).toBe(course(44));
  });

  test('dropped files are copied over no other and added, a hand pulls its arm, and a name can be changed', async () => {
    const user = await show(anim('', STAGE));
    const { box } = user;
    box.write('sign.png', 'precious');
    await user.drop({ 'notes.txt': 'hello' });
    await user.page.getByRole('alert').getByText('"notes.txt" is not an image').waitFor();
    await user.drop({ 'sign.png': solidPng('red', 4000, 100) }, [640, 360]);
    await eventually(user.middle).toEqual([255, 0, 0, 255]);
    await user.drop({ 'girl.svg': readFileSync(repo('test/puppets/girl.svg')) }, [300, 400]);
    await user.page.getByRole('heading', { name: 'Girl' }).waitFor();
    await user.type('Frame', 50);
    await user.drop({ 'hum.wav': wav(2, (time) => (time < 1 ? 0 : Math.sin(time * 2000) / 2)) });

    const waveform = user.page.getByRole('img', { name: 'hum.wav from frame 50' });
    const heightsAt = (canvas, frames) =>
      frames.map((frame) => {
        const { data } = canvas.getContext('2d').getImageData((frame / 200) * canvas.width, 0, 1, canvas.height);
        return Math.round(data.filter((level, index) => index % 4 === 3 && level > 0).length / 10);
      });
    await eventually(() => waveform.evaluate(heightsAt, [40, 65, 95, 120])).toEqual([0, 0, 4, 0]);
    await user.slide(waveform, -20, 200);

    await user.click('Girl');
    await user.type('Name', 'Ada');
    await user.save();
    const before = await inspect(box.path('movie.anim'), { frame: 0 });
    const [hand, shoulder] = [before.parts['Ada:Left Hand'], before.parts['Ada:Left Arm']];
    await user.type('Frame', 60);
    await user.drag([hand.x, hand.y + 5], [shoulder.x + 45, shoulder.y - 15]);
    await user.type('Name', 'Bea');
    await user.save();

    const { things, parts, audio, warnings } = await inspect(box.path('movie.anim'), { frame: 60 });
    expect(parts['Bea:Left Hand']).toMatchObject({
      x: expect.closeTo(shoulder.x + 45, -0.9),
      y: expect.closeTo(shoulder.y - 20, -0.9),
    });
    expect(things.map(({ name, kind }) => `${kind} ${name}`).sort()).toEqual(['actor Bea', 'prop Sign 2']);
    expect(things.find(({ kind }) => kind === 'prop').scale * 4000).toBeLessThan(1280);
    expect({ audio, warnings }).toMatchObject({ audio: [{ start: 30 }], warnings: [] });
    expect(box.list().filter((name) => !/^(shown|rendered)/.test(name))).toEqual([
      'girl.svg',
      'hum.wav',
      'movie.anim',
      'sign-2.png',
      'sign.png',
    ]);
    expect(box.read('sign.png', 'utf8')).toBe('precious');
  });
});
