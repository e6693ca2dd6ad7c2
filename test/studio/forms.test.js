import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { describeInBrowser, eventually, openStudio } from './page.js';

const STAGE = { width: 320, height: 180, numframes: 900 };

describeInBrowser('fields and dialogs', () => {
  test('after Enter the keys undo, key and play; Enter exports, under one ending and never over a new file', async () => {
    const box = sandbox({ 'movie.anim': anim('<rect name="Box" x="100" y="50"/>', STAGE) });
    const user = await openStudio(box, 'movie.anim');
    const state = async () => [await user.field('Position x').inputValue(), await user.button('Undo').isEnabled()];
    await user.click('Script');
    await user.click('Box');
    await user.enter('Position x', 200);
    await user.press('Control+z');
    expect(await state()).toEqual(['100', false]);
    await user.field('Position x').press('ArrowUp');
    expect(await state()).toEqual(['101', true]);
    await user.press('Control+z');
    expect(await state()).toEqual(['100', false]);

    await user.enter('Frame', 12);
    await user.press('k', 'Space');
    await user.page.getByRole('img', { name: 'Box: keyframe at frame 12' }).waitFor();
    await eventually(user.frame).toBeGreaterThan(12);

    await user.click('Export…');
    await user.enter('File name', ' ');
    await user.page.getByText('Type a name for the file.').waitFor();
    await user.enter('File name', 'shot.png');
    await user.page.getByText(`Wrote ${box.path('shot.png')}`).waitFor();
    expect(box.list()).toEqual(['movie.anim', 'shot.png']);

    // The server has looked for the file by the time it answers, and has yet to encode the frames.
    await Promise.all([user.page.waitForResponse(/export/), user.enter('File name', 'film.mp4')]);
    box.write('film.mp4', 'precious');
    await user.page.getByText(`Wrote ${box.path('film-2.mp4')}`).waitFor();
    expect(box.read('film.mp4', 'utf8')).toBe('precious');
    expect(box.list()).toEqual(['film-2.mp4', 'film.mp4', 'movie.anim', 'shot.png']);
  });

  test('the lab forgets a seed error, takes a seed on Enter, harvests late, and keeps its tree on a reload', async () => {
    const user = await openStudio(sandbox());
    const command = () => user.page.locator('.command').textContent();
    await user.field('Species').selectOption('cherry');
    await user.enter('Seed', 'x');
    await user.page.getByRole('alert').waitFor();
    await user.enter('Seed', 5);
    expect.soft(await user.page.getByRole('alert').count()).toBe(0);

    await user.field('Time').fill('590');
    await user.click('Harvest');
    expect.soft(await command()).toContain('--harvest 590');
    await user.field('Time').fill('595');
    await user.field('Season').fill('2');
    const before = await command();
    await user.page.reload();
    expect.soft(await command()).toBe(before);

    await user.field('Time').fill('0');
    await user.click('Choose…');
    await user.enter('Seed', 9);
    expect(await command()).toContain('--seed 9 ');
  });
});
