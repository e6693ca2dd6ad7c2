import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { sandbox } from '../support/cli.js';
import { describeInBrowser, differenceFromRender, eventually, openStudio, SAME_PICTURE } from './page.js';

const OPENING = `<anim version="1" width="1280" height="720" framerate="10">
  <!-- Mine. -->
  <param name="who" default='you'/>
`;

async function dragBy({ page }, locator, dx, dy) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
  await page.mouse.up();
}

describeInBrowser('directing', () => {
  test('a voiced film of two shots is made without touching the text', async () => {
    const box = sandbox({ 'movie.anim': `${OPENING}  <prop name="Mug" image="mug" x="500" y="640"/>\n</anim>\n` });
    const user = await openStudio(box, 'movie.anim');
    const { page } = user;
    const tap = async (point) => page.mouse.click(...(await user.onStage(point)));
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.isHeard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
        start.apply(this, times);
      };
    });

    await user.click('Add Person');
    await user.enter('Seed', 7);
    await user.click('Script');
    await user.enter('Name', 'Mia');
    await user.field('Age').selectOption('adult');
    await user.field('Top').selectOption('coat');
    await user.field('Top colour').selectOption('red');
    await user.enter('Position x', 330);
    await user.enter('New line', 'Tea for {who}?');
    await eventually(() => page.evaluate(() => window.isHeard)).toBe(true);
    await user.click('Take');
    await tap([500, 640]);
    await dragBy(user, user.button('Mia takes Mug'), 0, -30);
    await user.click('Mia “Tea for you?”');
    expect(await user.field('Words').inputValue()).toBe('Tea for {who}?');
    // A keyframe here would have overridden the script.
    await user.click('Mia');
    await user.enter('Position x', 100);
    await page.getByRole('alert').getByText('The script has moved Mia by now').waitFor();

    await user.click('Add a shot');
    await user.click('Walk');
    await tap([250, 660]);
    await user.field('Transition into Shot 2').selectOption('wipe');
    await dragBy(user, page.getByTitle('Drag to trim Shot 2'), 40, 0);
    await dragBy(user, user.button('Open Shot 2'), -400, 0);
    // Undo shows the shot that it changes.
    await user.enter('Length', '9s');
    await user.click('Open Shot 1');
    await user.click('Undo');
    await page.getByRole('heading', { name: 'Shot 2' }).waitFor();
    await user.enter('Frame', 20);
    const shown = await user.shown();
    await user.save();

    const saved = box.read('movie.anim', 'utf8');
    expect(saved.startsWith(OPENING)).toBe(true);
    expect(saved.match(/<actor .*/g)).toEqual(
      Array(2).fill(expect.stringMatching(/seed="7" voice="alto" x.*top="red coat"/)),
    );
    expect(saved).toMatch(/<shot name="Shot 2" length="[4-9](\.\d)?s" transition="wipe">/);
    const { steps, things } = await inspect(box.path('movie.anim'), { frame: 35 });
    expect(steps.map(({ shot, kind }) => `${shot}: ${kind}`)).toEqual(['Shot 2: walk', 'Shot 1: take', 'Shot 1: say']);
    expect(things[0].x).toBeCloseTo(250, -0.7);
    expect(await differenceFromRender(box, shown, 20)).toBeLessThan(SAME_PICTURE);
  });

  test('the panel keys shapes, effects and seasons, and changes a param where it is declared', async () => {
    const body = '  <rect name="Box" fill="red"/>\n  <title text="For {who}" y="60"/>\n';
    const box = sandbox({ 'movie.anim': `${OPENING}${body}</anim>\n` });
    const user = await openStudio(box, 'movie.anim');
    await user.click('Script');
    await user.enter('Param who', 'me');
    await user.field('Season').selectOption('winter');
    await user.click('Title');
    expect(await user.field('Text').inputValue()).toBe('For {who}');
    await user.click('Box');
    await user.click('Keyframe for stroke');
    await user.page.getByRole('alert').getByText('Give "Stroke" a value first').waitFor();
    await user.click('Keyframe for width');
    await user.enter('Frame', 20);
    await user.enter('Width', 300);
    await user.enter('Frame', 5);
    expect(await user.field('Width').inputValue()).toBe('150');
    await user.field('Pick fill').fill('#0000ff');
    await user.click('Effects');
    await user.enter('Tint', '#ffffff80');
    expect((await user.middle()).map((level) => Math.round(level / 64))).toEqual([2, 2, 4, 4]);
    await user.save();
    expect(
      box.read('movie.anim', 'utf8'),
    ).toBe(`${OPENING.replace('you', 'me')}${body.replace('"red"', '"#0000ff" tint="#ffffff80"')}  <channel name="season">
    <keyframe frame="0" value="winter"/>
  </channel>
  <channel name="Box:width">
    <keyframe frame="0" value="100"/>
    <keyframe frame="20" value="300"/>
  </channel>
</anim>
`);
  });
});
