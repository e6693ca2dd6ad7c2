import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { describeInBrowser, eventually, openStudio, shareStudio } from './page.js';

const [RED, LIME, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

describeInBrowser('the page and the file on disk', () => {
  test('it follows the file and its images on the same frame, and shows an error over the last good picture', async () => {
    const box = sandbox({ 'movie.anim': '<anim version="1">\n<oops\n</anim>', 'wall.png': solidPng('lime') });
    const user = await openStudio(box, 'movie.anim');
    const fault = user.page.locator('.faults');
    await fault.getByText(/movie\.anim:\d+:\d+: /).waitFor();

    box.write('movie.anim', anim('', { background: 'red' }));
    await eventually(user.middle).toEqual(RED);
    await user.type('Frame', 7);
    box.write('movie.anim', anim('<backdrop image="wall.png"/>'));
    await eventually(user.middle).toEqual(LIME);
    box.write('wall.png', solidPng('blue'));
    await eventually(user.middle).toEqual(BLUE);

    box.write('movie.anim', anim('\n<basket x="left"/>'));
    await fault.getByText('movie.anim:3:9: "x" of <basket> is "left"').waitFor();
    expect(await fault.locator('code').textContent()).toBe('<basket x="left"/>');
    expect(await user.middle()).toEqual(BLUE);

    box.write('movie.anim', anim('', { background: 'red' }));
    await eventually(user.middle).toEqual(RED);
    expect(await fault.isVisible()).toBe(false);
    expect(await user.frame()).toBe(7);
  });

  const show = shareStudio();

  test('each tab keeps its own unsaved work, and edits made elsewhere merge with it', async () => {
    const scene = (background, frames, x, remark = '') =>
      anim(`${remark}<basket x="${x}"/>`, { background, numframes: frames });
    const first = await show(scene('red', 10, 900));
    const { box } = first;
    const second = await first.newTab();
    await first.page.bringToFront();
    await first.type('Background', 'lime');
    await eventually(first.middle).toEqual(LIME);
    await second.page.bringToFront();
    await second.type('Length', 20);
    await second.click('Undo');
    await second.type('Length', 30);
    await first.page.reload();
    await eventually(first.middle).toEqual(LIME);
    await second.save();
    await second.page.close();
    await first.page.bringToFront();

    await first.page.getByText('of 30').waitFor();
    await first.click('Undo');
    expect([await first.middle(), await first.field('Length').inputValue()]).toEqual([RED, '30']);
    await first.click('Redo');
    await first.type('Length', 40);

    box.write('movie.anim', scene('red', 50, 800, '<!-- theirs -->'));
    await first.page.getByText('both changed "numframes" of <anim>').waitFor();
    await first.click('Keep mine');
    await first.save();
    expect(box.read('movie.anim', 'utf8')).toBe(scene('lime', 40, 800, '<!-- theirs -->'));
  });

  test('unsaved work survives a reload, and a file that has changed is replaced only when the user says so', async () => {
    const user = await show(anim('', { background: 'red' }));
    const { box } = user;
    await user.type('Frame', 4);
    await user.type('Background', 'lime');
    await user.page.reload();
    await eventually(user.middle).toEqual(LIME);
    expect(await user.frame()).toBe(4);

    const theirs = anim('<!-- theirs -->', { background: 'blue' });
    box.write('movie.anim', theirs);
    await user.button('Load the file').waitFor();
    await user.page.reload();
    await user.click('Save');
    await user.click('Cancel');
    expect(await user.middle()).toEqual(LIME);
    expect(box.read('movie.anim', 'utf8')).toBe(theirs);

    await user.click('Load the file');
    expect(await user.middle()).toEqual(BLUE);
    await user.click('Undo');
    await user.click('Save');
    await user.click('Replace it');
    await eventually(() => box.read('movie.anim', 'utf8')).toBe(anim('', { background: 'lime' }));

    rmSync(box.path('movie.anim'));
    await user.page.getByRole('status').getByText('The file is gone').waitFor();
    await user.save();
    await eventually(box.list).toEqual(['movie.anim']);

    expect(await user.stop()).toBe(130);
    await user.page.getByText('The studio is not running').waitFor();
  });
});
