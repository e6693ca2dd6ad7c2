import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pointOf } from '../../dist/fairground/jewels/piece.js';
import { pricesOf } from '../../dist/fairground/jewels/prices.js';
import { rulesOf } from '../../dist/fairground/jewels/rules.js';
import { tableOf } from '../../dist/fairground/jewels/table.js';
import { open, range, SEEDED, tag } from './play.js';

// On a board of 720 by 400 the packing box spans x 25.2 to 442.8 and the target 486 to 694.8, both from y 40 to 376.
// With few things, a peanut's radius is 52 and a jewel's 32.24.
const HOME = { x: 590, y: 200 };

/** A game that is scripted one cue at a time, each aimed by where `inspect` says things are. */
function hunt(attributes) {
  let cues = '';
  const play = () => open(`<jewels x="360" y="504" ${attributes}>${cues}</jewels>`);
  const find = (frame, kind) =>
    play()
      .at(frame)
      .pieces.findLast((piece) => piece.kind === kind);
  const cue = (name, frame, { x, y }, more) => {
    cues += tag(name, { frame, x, y, ...more });
    return play();
  };
  const aim = (frame, target) => (typeof target === 'string' ? find(frame, target) : target);
  return {
    play,
    find,
    pop: (frame, target) => cue('pop', frame, aim(frame, target)),
    drag: (frame, target, to, frames = 0) =>
      cue('drag', frame, aim(frame, target), { 'to-x': to.x, 'to-y': to.y, frames }),
  };
}

const TWO_JEWELS = 'count="2" jewel-share="1"';

describe('the jewel hunt', () => {
  it('prices things in whole numbers, with the rest as a bonus', () => {
    // 500 / 4 = 125; 500 / 14 = 35, which leaves 10.
    expect(pricesOf(18, 0.25, 1000)).toMatchObject({ jewels: 4, peanuts: 14, jewel: 125, peanut: 35, bonus: 10 });
    expect(pricesOf(100, 0.29, 1000)).toMatchObject({ jewels: 29, peanuts: 71, jewel: 17, peanut: 7, bonus: 10 });
    expect(pricesOf(1, 0.25, 1000)).toMatchObject({ jewels: 0, peanuts: 1, peanut: 1000, bonus: 0 });
  });

  it('scores a popped peanut, and nothing for a pop on nothing', () => {
    const game = hunt('count="18"');
    game.pop(3, HOME);
    const play = game.pop(5, 'peanut');
    expect(play.at(4)).toMatchObject({ score: 0, maxScore: 1000, jewelsLeft: 4, peanutsLeft: 14, finished: false });
    expect(play.at(5)).toMatchObject({ score: 35, jewelsLeft: 4, peanutsLeft: 13 });
    expect(play.sounds()).toEqual([['pop', 5]]);
  });

  it('charges for a popped jewel', () => {
    const play = hunt(TWO_JEWELS).pop(5, 'jewel');
    expect(play.at(5)).toMatchObject({ score: -250, jewelsLeft: 1, finished: false });
    expect(play.texts(10)).toContain('−250');
  });

  it('takes the topmost thing, and a peanut is over a jewel even if the jewel moved last', () => {
    const game = hunt('count="2" jewel-share="0.5"');
    const spot = game.find(0, 'peanut');
    game.drag(0, 'jewel', spot);
    expect(game.play().at(0).pieces).toEqual([{ ...spot, kind: 'jewel' }, spot]);
    expect(game.pop(0, spot).at(0)).toMatchObject({ peanutsLeft: 0, jewelsLeft: 1 });
    expect(game.pop(0, spot).at(0)).toMatchObject({ score: 0, jewelsLeft: 0, finished: true });
  });

  it('dings and scores when a jewel is let go well inside the target', () => {
    const play = hunt(TWO_JEWELS).drag(10, 'jewel', HOME, 20);
    expect(play.at(29)).toMatchObject({ score: 0, jewelsLeft: 2 });
    expect(play.at(30)).toMatchObject({ score: 250, jewelsLeft: 1, pieces: [{}, { kind: 'unpacked', ...HOME }] });
    expect(play.sounds()).toEqual([['ding', 30]]);
  });

  it('slides a jewel back that is not wholly inside', () => {
    const letGoAt = (x) => hunt(TWO_JEWELS).drag(0, 'jewel', { x, y: 200 });
    expect(letGoAt(519).at(0).score).toBe(250);
    expect(letGoAt(518).at(12)).toMatchObject({ score: 0, pieces: [{}, { kind: 'jewel', x: 410.6, y: 200 }] });
  });

  it('keeps an unpacked jewel: it cannot be popped, taken out or scored twice', () => {
    const game = hunt(TWO_JEWELS);
    game.drag(0, 'jewel', HOME);
    game.pop(5, 'unpacked');
    game.drag(6, 'unpacked', HOME);
    const state = game.drag(7, 'unpacked', { x: 100, y: 200 }).at(7);
    expect(state).toMatchObject({ score: 250, jewelsLeft: 1, pieces: [{}, { kind: 'unpacked', x: 518.2, y: 200 }] });
  });

  it('keeps a dragged peanut in the packing box', () => {
    const state = hunt('count="1"').drag(0, 'peanut', HOME).at(0);
    expect(state).toMatchObject({ score: 0, pieces: [{ kind: 'peanut', x: 390.8, y: 200 }] });
  });

  it('ends, with the bonus, when no peanut and no packed jewel is left', () => {
    // One jewel at 50 and three peanuts at 16 leave 2.
    const game = hunt('count="4" max-score="100"');
    for (const frame of [1, 2, 3]) game.pop(frame, 'peanut');
    const play = game.drag(4, 'jewel', HOME);
    expect(play.at(3)).toMatchObject({ score: 48, finished: false });
    expect(play.at(4)).toMatchObject({ score: 100, finished: true });
    expect(play.texts(60)).toEqual(expect.arrayContaining(['Perfect!', 'Bonus +2']));
  });

  it('drifts smoothly from its seed, and bounces off the walls', () => {
    const path = (seed) =>
      range(1200)
        .map(hunt(`count="1" seed="${seed}"`).play().at)
        .map(({ pieces }) => pieces[0]);
    const points = path(0);
    expect(points[0]).not.toEqual(path(1)[0]);
    const steps = points.slice(1).map(({ x, y }, index) => [x - points[index].x, y - points[index].y]);
    // At most 36 pixels a second, and rounding.
    expect(Math.max(...steps.map((step) => Math.hypot(...step)))).toBeLessThan(1.35);
    expect(
      [0, 1].some((axis) => steps.some((step) => step[axis] > 0.3) && steps.some((step) => step[axis] < -0.3)),
    ).toBe(true);
  });

  it('keeps each thing in its box, and its counts true, whatever the player does', () => {
    const point = { x: fc.integer({ min: -50, max: 770 }), y: fc.integer({ min: -50, max: 450 }) };
    const from = { frame: fc.nat(60), x: fc.integer({ min: 60, max: 420 }), y: fc.integer({ min: 80, max: 340 }) };
    const cue = fc.oneof(
      fc.record(from).map((pop) => tag('pop', pop)),
      fc.record({ ...from, 'to-x': point.x, 'to-y': point.y, frames: fc.nat(20) }).map((drag) => tag('drag', drag)),
    );
    const spans = { peanut: [25.2, 442.8], jewel: [25.2, 442.8], unpacked: [486, 694.8] };
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(cue, { minLength: 30, maxLength: 60 }),
        fc.integer({ min: 92, max: 99_999 }),
        (seed, cues, frame) => {
          const state = open(`<jewels count="20" jewel-share="0.5" seed="${seed}">${cues.join('')}</jewels>`).at(frame);
          const count = (kind) => state.pieces.filter((piece) => piece.kind === kind).length;
          const strays = state.pieces.filter(
            ({ kind, x, y }) => x < spans[kind][0] + 30 || x > spans[kind][1] - 30 || y < 70 || y > 346,
          );
          const broken = 10 - count('jewel') - count('unpacked');
          expect(strays).toEqual([]);
          expect(state).toMatchObject({
            jewelsLeft: count('jewel'),
            peanutsLeft: count('peanut'),
            score: 50 * (10 - count('peanut') + count('unpacked') - broken),
          });
        },
      ),
      SEEDED,
    );
  });

  it('scores exactly the maximum in a perfect game, for every count from 1 to 500', () => {
    // These are 125,250 cues, so they go to the rules without being written as XML.
    const scores = range(500, 1).map((count) => {
      const table = tableOf({ width: 720, height: 400 }, count);
      const rules = rulesOf(table, pricesOf(count, 0.25, 1000), count);
      const state = rules.begin();
      for (const [turn, piece] of state.pieces.toReversed().entries()) {
        const tick = 240 * turn;
        const cue = {
          kind: piece.kind === 'peanut' ? 'pop' : 'drag',
          at: pointOf(table, piece, tick),
          to: HOME,
          ticks: 0,
        };
        rules.applyCue(state, cue, { tick, sound() {} });
      }
      return state.finishedAt !== undefined && state.score;
    });
    expect(scores).toEqual(range(500).fill(1000));
  });

  it('pops for a click on a thing, and drags for a drag', () => {
    // The board's corner is at the stage's.
    const game = hunt('count="1"');
    const { x, y } = game.find(8, 'peanut');
    const { cuesFor } = game.play();
    expect(cuesFor({ kind: 'click', at: { x, y } }, 8)).toBe(tag('pop', { frame: 8, x, y }));
    expect(cuesFor({ kind: 'drag', from: { x, y }, to: HOME, frames: 6.6 }, 8)).toBe(
      tag('drag', { frame: 8, x, y, 'to-x': 590, 'to-y': 200, frames: 7 }),
    );
    expect(cuesFor({ kind: 'click', at: HOME }, 8)).toBe('');
  });
});
