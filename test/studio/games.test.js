import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { describeInBrowser, differenceFromRender, eventually, openStudio, SAME_PICTURE } from './page.js';

/** Opens a scene with one attraction. The page's clock stands still until `wait` moves it on by some frames. */
async function openGame(markup) {
  const box = sandbox({ 'movie.anim': anim(markup, { width: 1280, height: 720, numframes: 600 }) });
  const user = await openStudio(box, 'movie.anim');
  await user.page.evaluate(() => {
    window.frozenMs = 0;
    performance.now = () => window.frozenMs;
  });
  await user.click('Game');
  return {
    ...user,
    box,
    async wait(frames) {
      const wanted = (await user.frame()) + frames;
      await user.page.evaluate((ms) => (window.frozenMs += ms), (frames * 1000) / 30 + 0.01);
      await eventually(user.frame).toBe(wanted);
    },
    /** Ends the game, checks that the saved movie shows what the player saw last, and returns its state then. */
    async finish() {
      const [frame, shown] = [await user.frame(), await user.shown()];
      await user.press('Escape');
      await user.save();
      expect(await differenceFromRender(box, shown, frame)).toBeLessThan(SAME_PICTURE);
      return (await inspect(box.path('movie.anim'), { frame })).attractions[0];
    },
    cues: () => box.read('movie.anim', 'utf8').match(/(?<=<)\w+ frame="\d+"/g),
  };
}

describeInBrowser('playing the fairground', () => {
  test('space and enter swing the bat and p pauses; trying keeps nothing, and recording replaces later cues', async () => {
    const game = await openGame('<pinata name="Game"><swing frame="2"/><swing frame="400"/></pinata>');
    await game.click('Try it');
    await game.wait(60);
    await game.press('Space', 'Escape');
    expect(await game.button('Undo').isEnabled()).toBe(false);

    await game.click('Record');
    await game.wait(60);
    await game.press('Space', 'Space');
    await game.wait(90);
    await game.press('Enter');
    await game.wait(3);
    await game.press('p');
    await game.wait(10);
    expect(await game.finish()).toMatchObject({ paused: true });
    expect(game.cues()).toEqual(['swing frame="2"', 'swing frame="120"', 'swing frame="210"', 'pause frame="213"']);
  });

  test('a click drops a marble into the nearest funnel', async () => {
    const lane = (name, x) =>
      `<tube name="${name}" x="${x}" y="90" outlet="${name} cup"/><bucket name="${name} cup" x="${x}" y="380"/>`;
    const game = await openGame(`<marbles name="Game">${lane('West', 120)}${lane('East', 440)}</marbles>`);
    await game.click('Record');
    for (const x of [480, 800, 820, 20]) {
      await game.page.mouse.click(...(await game.onStage([x, 300])));
      await game.wait(20);
    }
    await game.wait(200);
    expect(await game.finish()).toMatchObject({ dropped: 3, buckets: { 'West cup': 1, 'East cup': 2 } });
  });

  test('the arrow keys drive a car to the goal, and do not step the movie', async () => {
    const game = await openGame('<race name="Game" fuel="9"><map>\nR.#\n..*\n</map><car name="Ruby"/></race>');
    await game.click('Record');
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) {
      await game.wait(20);
      await game.press(key);
    }
    await game.wait(30);
    expect(await game.finish()).toMatchObject({ status: 'finished', winner: 'Ruby', cars: [{ row: 1, column: 1 }] });
    expect(game.cues()).toEqual(['start frame="20"', 'move frame="20"', 'move frame="40"', 'move frame="60"']);
  });

  test('a click pops a peanut, and a drag takes a jewel to the target', async () => {
    const game = await openGame('<jewels name="Game" x="640" y="690" count="2" jewel-share="0.5"/>');
    // The board is 720 by 400, and its counter and frame lift it 104 pixels off the ground.
    const onBoard = ({ x, y }) => game.onStage([640 - 720 / 2 + x, 690 - 104 - 400 + y]);
    const pieceAt = async (frame, kind) =>
      (await inspect(game.box.path('movie.anim'), { frame })).attractions[0].pieces.find(
        (piece) => piece.kind === kind,
      );
    await game.click('Record');
    await game.wait(10);
    await game.page.mouse.click(...(await onBoard(await pieceAt(10, 'peanut'))));
    await game.wait(10);
    await game.page.mouse.move(...(await onBoard(await pieceAt(20, 'jewel'))));
    await game.page.mouse.down();
    await game.wait(15);
    await game.page.mouse.move(...(await onBoard({ x: 600, y: 220 })), { steps: 2 });
    await game.page.mouse.up();
    await game.wait(15);
    expect(await game.finish()).toMatchObject({ finished: true, score: 1000 });
    expect(game.box.read('movie.anim', 'utf8')).toMatch(/<drag frame="20" .* frames="15"\/>/);
  });
});
