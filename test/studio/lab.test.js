import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeInBrowser, difference, eventually, openStudio, SAME_PICTURE } from './page.js';

describeInBrowser('the tree lab', () => {
  test('its command draws the picture that it saves, and a harvest moves all the fruit to the basket', async () => {
    const box = sandbox();
    const user = await openStudio(box);
    const count = async (name) => Number(await user.page.locator(`[data-count=${name}]`).textContent());
    const command = () => user.page.locator('.command').textContent();

    const first = await command();
    await user.click('New tree');
    await user.field('Species').selectOption('orange');
    expect(await command()).not.toContain(/--seed \d+ /.exec(first)[0]);
    await user.type('Seed', -1);
    await user.page.getByRole('alert').getByText('from 0 to 4,294,967,295').waitFor();
    await user.type('Seed', 7);
    await user.field('Wind').fill('-0.6');
    await user.field('Time').fill('40');
    expect(await user.button('Harvest').isEnabled()).toBe(false);
    await user.field('Time').fill('320');
    const fruit = await count('fruit');
    await user.click('Harvest');
    await eventually(command).toBe(
      'appleseed tree --seed 7 --species orange --frame 380 --wind -0.6 --harvest 320 -o tree.png',
    );
    expect([await count('fruit'), await count('picked')]).toEqual([0, fruit]);

    const [download] = await Promise.all([user.page.waitForEvent('download'), user.click('Save the picture')]);
    await box.ok((await command()).replace('appleseed ', ''));
    const [saved, drawn] = [await readPicture(await download.path()), await readPicture(box.path('tree.png'))];
    expect(difference(saved, drawn)).toBeLessThan(SAME_PICTURE);

    await user.click('Empty basket');
    expect([await count('fruit'), await count('picked')]).toEqual([fruit, 0]);

    await user.page.getByLabel('Your own species').clear();
    // It holds an N and spaces, which are shortcuts elsewhere on the page.
    await user.page.keyboard.type('<species name="odd" axiom="F["/>');
    await user.click('Grow it');
    await user.page.getByRole('alert').getByText('that no "]" closes').waitFor();
    await user.page.getByLabel('Your own species').fill('<species name="odd" axiom="F[+FL][-FL]FA"/>');
    await user.click('Grow it');
    await eventually(() => count('leaves')).toBe(2);
    await user.field('Season').fill('3');
    await eventually(command).toContain("--species 'species.anim#odd' --season winter");
    const [file] = await Promise.all([user.page.waitForEvent('download'), user.click('Save species.anim')]);
    await file.saveAs(box.path('species.anim'));
    expect(await box.json('tree --species species.anim#odd --season winter')).toMatchObject({ limbs: 4, leaves: 0 });
  });
});
