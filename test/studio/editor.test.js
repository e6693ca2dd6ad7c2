import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { describeInBrowser, differenceFromRender, eventually, openStudio, SAME_PICTURE, shareStudio } from './page.js';

const STAGE = { width: 1280, height: 720, numframes: 100 };

/** A post with an arm that points right from (640, 300), or left if the actor is mirrored. */
const signal = (attributes = '') => `<actor name="Signal" x="640" y="600" ${attributes}>
  <part name="Post" points="-30,0 30,0 30,-320 -30,-320">
    <part name="Arm" y="-300" points="0,-20 250,-20 250,20 0,20" fill="red"/>
  </part>
</actor>`;

const keyframesOf = (text, name) =>
  new RegExp(`<channel name="${name}">(.*?)</channel>`, 's').exec(text)?.[1].match(/(?<=<keyframe ).*?(?=\/>)/g);

describeInBrowser('the editor', () => {
  const show = shareStudio();

  test('a film that is posed, reseeded and saved in the page renders as the page showed it', async () => {
    const box = sandbox({ 'movie.anim': readFileSync(repo('test/support/starter.anim')) });
    const before = box.read('movie.anim', 'utf8');
    const user = await openStudio(box, 'movie.anim');

    await user.type('Frame', 155);
    await user.drag([420, 520], [320, 520]);
    await user.type('Frame', 175);
    await user.drag([362, 510], [460, 470]);
    await user.click('Tree');
    await user.click('Choose a seed…');
    await user.click('Seed 44');
    await user.click('Use this seed');
    await user.type('Frame', 165);
    await user.click('Harvest here');
    await user.type('Frame', 175);
    const shown = await user.shown();
    expect(await differenceFromRender(box, shown, 175)).toBeGreaterThan(0.03);
    await user.save();

    expect(await differenceFromRender(box, shown, 175)).toBeLessThan(SAME_PICTURE);
    const { trees, things, parts } = await inspect(box.path('movie.anim'), { frame: 175 });
    expect(trees).toMatchObject([{ seed: 44, harvests: [165], fruit: 0 }]);
    expect(things.find(({ name }) => name === 'Harold').x).toBeCloseTo(320, -0.6);
    expect(parts['Harold:Left Arm'].angle).toBeGreaterThan(1);
    const after = box.read('movie.anim', 'utf8').split('\n');
    expect(before.split('\n').filter((line) => !after.includes(line))).toEqual([expect.stringContaining('<tree ')]);
  });

  test('a dragged part points at the pointer, mirrored or not, and Esc, undo and redo take it back and forth', async () => {
    const user = await show(anim(signal(), STAGE));
    const { box } = user;
    const angle = async () => Number(await user.field('Angle in degrees').inputValue());
    await user.type('Frame', 20);
    await user.drag([840, 300], [640, 100]);
    expect(await angle()).toBeCloseTo(90, -0.5);
    await user.press('Control+z');
    expect(await angle()).toBe(0);
    await user.press('Control+y');
    expect(await angle()).toBeCloseTo(90, -0.5);

    await user.page.mouse.down();
    await user.page.mouse.move(...(await user.onStage([840, 300])));
    expect(await angle()).toBeCloseTo(0, -0.5);
    await user.press('Escape');
    await user.page.mouse.up();
    expect(await angle()).toBeCloseTo(90, -0.5);

    await user.press('Control+z');
    box.write('movie.anim', anim(signal('mirror="true"'), { ...STAGE, numframes: 50 }));
    await user.page.getByText('of 50').waitFor();
    await user.drag([440, 300], [540, 200]);
    expect(await angle()).toBeCloseTo(45, -0.5);
    await user.type('Angle in degrees', 45);
    await user.save();
    expect(keyframesOf(box.read('movie.anim', 'utf8'), 'Signal:Arm')).toEqual([
      'frame="0" angle="0deg"',
      'frame="20" angle="45deg"',
    ]);
  });

  test('keyframes are set, eased, moved and deleted from the keyboard, and dragged on the timeline', async () => {
    const user = await show(anim(signal(), STAGE));
    const { box } = user;
    const saved = async () => {
      await user.save();
      return keyframesOf(box.read('movie.anim', 'utf8'), 'Signal:position');
    };
    await user.press('ArrowDown', 'k', 'Shift+ArrowRight', 'd', 'd', 'w', ']', 'Shift+ArrowRight', 'a', ',');
    expect(await user.frame()).toBe(31);
    await user.field('Easing').selectOption('out-back');
    expect(await saved()).toEqual([
      'frame="0" x="640" y="600"',
      'frame="31" x="650" y="595" ease="out-back"',
      'frame="61" x="645" y="595"',
    ]);

    const ruler = await user.page.locator('.ruler').boundingBox();
    await user.page.getByRole('img', { name: 'Signal:position: keyframe at frame 31' }).hover();
    await user.page.mouse.down();
    await user.page.mouse.move(ruler.x + ruler.width * 0.8, ruler.y);
    await user.page.mouse.up();
    await user.press('Home', 'Delete');
    expect(await saved()).toEqual(['frame="61" x="645" y="595"', 'frame="80" x="650" y="595" ease="out-back"']);

    await user.type('Frame', 61);
    await user.type('Move the keyframe to', 80);
    await user.page.getByRole('alert').getByText('already has a keyframe at frame 80').waitFor();
  });

  test('stock is added and placed without keyframes, and a bad value is refused with its reason', async () => {
    const user = await show(anim('', STAGE));
    const { box } = user;
    await user.type('Length', '4s');
    await user.type('Rate', 25);
    await user.type('Rate', 999);
    await user.page.getByRole('alert').getByText('the limit of 240').waitFor();
    expect(await user.field('Rate').inputValue()).toBe('25');

    await user.type('Frame', 40);
    await user.click('Add Sparty');
    await user.type('Position x', 900);
    await user.type('Frame', 0);
    await user.click('Add Flag');
    await user.field('Held by').selectOption('Sparty:Left Hand');
    await user.type('Frame', 40);
    await user.click('Add Basket');
    await user.drag([Number(await user.field('Position x').inputValue()), 630], [500, 630]);
    await user.click('Add Orange tree');
    await user.click('Start here');
    await user.field('Species').selectOption('grape');
    await user.click('Add Race');
    await user.save();

    const { frames, fps, keyframeLocations, things, trees, baskets, attractions } = await inspect(
      box.path('movie.anim'),
    );
    expect({ frames, fps, keyframeLocations }).toEqual({ frames: 100, fps: 25, keyframeLocations: 0 });
    expect(things).toContainEqual(expect.objectContaining({ name: 'Sparty', x: 900 }));
    expect(things).toContainEqual(expect.objectContaining({ name: 'Flag', holder: 'Sparty:Left Hand' }));
    expect(trees).toMatchObject([{ species: 'grape', start: 40 }]);
    expect(baskets[0].x).toBeCloseTo(500, -0.6);
    expect(attractions).toMatchObject([{ kind: 'race', status: 'waiting' }]);
  });

  test('it plays by the clock with its audio, loops a range, and shows ghosts at the keyframes on either side', async () => {
    const keys = [0, 50, 99].map((frame) => `<keyframe frame="${frame}" x="${200 + frame * 8}" y="600"/>`).join('');
    const body = `${signal()}<channel name="Signal:position">${keys}</channel><audio src="ding" loop="true" gain="0.5"/>`;
    const box = sandbox({ 'movie.anim': anim(body, { ...STAGE, framerate: 50 }) });
    const user = await openStudio(box, 'movie.anim');
    await user.page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.heard.push(this.buffer.getChannelData(0).some((sample) => sample !== 0));
        start.apply(this, times);
      };
    });
    await user.type('Frame', 49);
    const started = performance.now();
    await user.press('Space');
    await eventually(user.frame).toBe(99);
    expect(performance.now() - started).toBeGreaterThan(990);
    await user.button('Play').waitFor();
    expect(await user.page.evaluate(() => window.heard)).toContain(true);

    await user.type('Frame', 20);
    await user.press('i', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'o', 'Space');
    await eventually(() => user.page.evaluate(() => window.heard.length)).toBeGreaterThan(3);
    await user.press('Space');
    expect([20, 21, 22, 23]).toContain(await user.frame());

    const overlayAt = (x) =>
      user.page.locator('.overlay').evaluate((canvas, at) => {
        const [red, , blue, alpha] = canvas
          .getContext('2d')
          .getImageData(at * canvas.width, canvas.height * 0.7, 1, 1).data;
        return alpha === 0 ? 'clear' : red > blue ? 'red' : 'blue';
      }, x / 1280);
    await user.type('Frame', 50);
    expect(await overlayAt(200)).toBe('clear');
    await user.press('n');
    expect([await overlayAt(200), await overlayAt(600), await overlayAt(992)]).toEqual(['red', 'clear', 'blue']);
  });

  test('every control has a name, and names and words from the file stay text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const spelled = name.replace('<', '&lt;');
    const box = sandbox({
      'movie.anim': anim(`<actor name="${spelled}" rig="harold" odd="1"/><tree/><pinata/>`, STAGE),
    });
    const user = await openStudio(box, 'movie.anim');
    const expectNames = async () => {
      const outline = await user.page.locator('body').ariaSnapshot();
      expect(outline).toMatch(/- (button|textbox) "/);
      expect(outline.match(/- (button|textbox|combobox|checkbox|slider|progressbar)(?! ").*/g)).toBeNull();
    };
    for (const row of ['Movie', 'Tree', 'Pinata', name]) {
      await user.click(row);
      await expectNames();
    }
    await user.page.getByRole('heading', { name }).waitFor();
    await user.type('Says', '</channel> & "so on"');
    await user.save();
    await user.click('Export…');
    await expectNames();
    expect(await user.page.locator('img').count()).toBe(1);
    const { things } = await inspect(box.path('movie.anim'));
    expect(things[0]).toMatchObject({ name, text: '</channel> & "so on"' });
  });

  test('it exports unsaved work, asks before it replaces a file, and leaves nothing when cancelled', async () => {
    const box = sandbox({ 'movie.anim': anim(signal(), { ...STAGE, numframes: 12 }), 'movie.gif': 'precious' });
    const user = await openStudio(box, 'movie.anim');
    await user.type('Length', 20);
    await user.press('Control+e');
    await user.field('Size').selectOption('320 × 180');
    await user.field('Format').selectOption('gif');
    await user.click('Export');
    await user.button('Replace it').waitFor();
    expect(box.read('movie.gif', 'utf8')).toBe('precious');
    await user.click('Replace it');
    await user.page.getByText(`Wrote ${box.path('movie.gif')}`).waitFor();
    expect([box.read('movie.gif').readUInt16LE(6), box.read('movie.gif').readUInt16LE(8)]).toEqual([320, 180]);

    await user.press('Escape');
    await user.type('Length', 900_000);
    await user.press('Control+e');
    await user.field('Format').selectOption('mp4');
    await user.click('Export');
    await user.page.getByText(/Frame [1-9]\d* of 900000/).waitFor();
    await user.click('Cancel');
    await user.page.getByText('Cancelled.').waitFor();
    await eventually(box.list).toEqual(['movie.anim', 'movie.gif']);
  });
});
