import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { describeInBrowser, differenceFromRender, eventually, SAME_PICTURE, shareStudio } from './page.js';

const CAST =
  '<actor name="Mia" rig="person" age="adult" x="200" y="680"/><race name="Game" x="990" scale="0.6"><map>R..*</map></race>';

const tests = () => {
  const show = shareStudio();

  test('a person is posed, a file dropped and a game recorded; all that outlives the run, merges, saves and exports', async () => {
    const scene = (remark) => anim(`${remark}${CAST}`, { width: 1280, height: 720, numframes: 9000 });
    let user = await show(scene(''));
    const { box } = user;
    const handAt = async (frame) => (await inspect(box.path('movie.anim'), { frame })).parts['Mia:Right Hand'];
    const hand = await handAt(20);
    await user.type('Frame', 20);
    await user.drag([hand.x, hand.y], [hand.x + 70, hand.y - 80]);
    await user.drop({ 'dot.png': solidPng('red', 40, 40) }, [640, 360]);
    await eventually(user.middle).toEqual([255, 0, 0, 255]);
    await user.click('Game');
    await user.click('Record');
    await eventually(user.frame).toBeGreaterThan(21);
    await user.press('ArrowRight', 'Escape');

    box.write('movie.anim', scene('<!-- theirs -->'));
    user = await user.restart();
    await user.type('Frame', 20);
    const shown = await user.shown();
    await user.save();
    expect(box.read('movie.anim', 'utf8')).toMatch(/<!-- theirs -->.*<move frame="\d+" /s);
    const moved = await handAt(20);
    expect([moved.x - hand.x, moved.y - hand.y]).toEqual([expect.closeTo(70, -0.8), expect.closeTo(-80, -0.8)]);
    expect(await differenceFromRender(box, shown, 20)).toBeLessThan(SAME_PICTURE);

    await user.click('Export…');
    await user.field('Format').selectOption('png');
    await user.click('Export');
    await user.page.getByText(/^Wrote .*\.png/).waitFor();
  });
};

describeInBrowser('the main paths in Firefox', tests, 'firefox-esr');
