import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { describeInBrowser, differenceFromRender, eventually, SAME_PICTURE, shareStudio } from './page.js';

let show;

/** Opens a scene with one attraction. The page's clock stands still until `wait` moves it on by some frames. */
async function openGame(markup, numframes = 600) {
  const user = await show(anim(markup, { width: 1280, height: 720, numframes }));
  const { box } = user;
  await user.page.evaluate(() => {
    window.frozenMs = 0;
    performance.now = () => window.frozenMs;
  });
  await user.button('Play Game').waitFor();
  await user.click('Game');
  return {
    ...user,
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
  show = shareStudio();

  test('space and enter swing the bat and p pauses; trying keeps nothing, and recording replaces later cues', async () => {
    const game = await openGame('<pinata name="Game"><swing frame="2"/><swing frame="400"/></pinata>');
    await game.click('Try it');
    await game.wait(60);
    await game.press('Space', 'Escape', 'Escape');
    expect(await game.button('Undo').isEnabled()).toBe(false);

    await game.type('Frame', 60);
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

  test('the arrow keys drive a car the way that they point, and a recording may lengthen the movie', async () => {
    const game = await openGame(
      '<race name="Game" fuel="9" mirror="true"><map>\nR.#\n..*\n</map><car name="Ruby"/></race>',
      30,
    );
    await game.click('Record');
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowLeft']) {
      await game.wait(20);
      await game.press(key);
    }
    await game.page.getByRole('status').getByText('Unsaved edits').waitFor();
    await game.wait(60);
    await game.page.getByRole('status').getByText('Ruby wins').waitFor();
    await game.press('Escape');
    await game.click('Lengthen the movie');
    await game.save();
    expect(await inspect(game.box.path('movie.anim'), { frame: 120 })).toMatchObject({
      frames: 121,
      attractions: [{ status: 'finished', winner: 'Ruby', cars: [{ row: 1, column: 1 }] }],
    });
    expect(game.cues()).toEqual(['start frame="20"', 'move frame="20"', 'move frame="40"', 'move frame="60"']);
  });

  test('a recording keeps the rivals and the course, survives a reload, and a new game is wholly in the picture', async () => {
    const [race] = /<race.*<\/race>/s.exec(readFileSync(repo('fixtures/race.anim'), 'utf8').replace('Derby', 'Game'));
    const game = await openGame(race);
    await game.click('Record');
    await game.wait(5);
    await game.press('ArrowDown');
    await game.wait(45);
    await game.press('ArrowRight');
    await game.page.reload();
    await game.save();
    const added = '<move frame="50" car="Ruby" direction="right" cells="1"/>';
    const others = race.replace(/\s*<move [^>]*"Ruby"[^>]*>/g, '').replace(/\s*<\/race>/, `\n    ${added}$&`);
    expect(game.box.read('movie.anim', 'utf8')).toContain(others);

    await game.click('Add Jewels');
    await game.click('Add Race');
    await game.click('Game');
    await game.click('Remove Game');
    const { data, width, height } = await game.shown();
    const edges = Array.from({ length: width * height }, (_, at) => at).filter(
      (at) => at < width || (at + 1) % width < 2,
    );
    expect(new Set(edges.map((at) => data[at * 4 + 2]))).toEqual(new Set([255]));
  });

  test("a trial starts fresh, runs past the movie's end, pauses, and ends on the player's own result", async () => {
    const jewels = '<jewels name="Game" x="640" y="690" count="4" jewel-share="0.5">';
    const plain = sandbox({ 'movie.anim': anim(`${jewels}</jewels>`, { numframes: 600 }) });
    const peanutAt = async (frame) =>
      (await inspect(plain.path('movie.anim'), { frame })).attractions[0].pieces.findLast(
        ({ kind }) => kind === 'peanut',
      );
    const stored = await peanutAt(2);
    const game = await openGame(`${jewels}<pop frame="2" x="${stored.x}" y="${stored.y}"/></jewels>`, 30);
    const says = (text) => game.page.getByRole('status').getByText(text, { exact: true }).waitFor();
    await game.type('Frame', 10);
    await game.click('Try it');
    await game.wait(100);
    await game.press('p');
    await says('0 points, 2 jewels left');
    await game.page.evaluate(() => (window.frozenMs += 5000));
    await game.press('p');
    await game.wait(20);

    const { x, y } = await peanutAt(120);
    const [left, top] = await game.onStage([280 + x, 186 + y]);
    await game.page.mouse.move(left, top);
    await game.page.mouse.down();
    await game.page.mouse.move(left + 5, top + 2);
    await game.page.mouse.up();
    await game.press('Escape', 'd', 'Delete');
    await game.drag([640, 300], [700, 300]);
    await says('250 points, 2 jewels left');
    await game.press('Escape');
    expect([await game.frame(), await game.button('Undo').isEnabled()]).toEqual([10, false]);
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
