import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { batAngle, pinataAngle, RULES } from '../../dist/fairground/pinata/rules.js';
import { open, range, SEEDED, tag } from './play.js';

// The hook is at (30, -440) and the rope is 240 long. A swing there and back takes 90 frames at first, from 0.68 rad.
// At frame 45 the piñata is at (-121, -253), 175 from the pivot of a bat 180 long. At frames 0 and 90 it is 388 away.
const game = (swings, pauses = []) =>
  open(`<pinata>
    ${pauses.map((frame) => tag('pause', { frame })).join('')}${swings.map((frame) => tag('swing', { frame })).join('')}
  </pinata>`);

const donkeyX = (play, frame) => play.images(frame, /^pinata(-startled)?$/)[0].x;
const END = 240 * Math.sin(0.68);

describe('the piñata', () => {
  it('swings between two angles', () => {
    const play = game([]);
    const expected = { 0: 30 + END, 22.5: 30, 45: 30 - END, 90: 30 + END, 9045: 30 - END };
    for (const [frame, x] of Object.entries(expected)) expect(donkeyX(play, Number(frame))).toBeCloseTo(x, 6);
  });

  it('scores 1 for a hit, and sounds it', () => {
    const play = game([42]);
    expect(play.at(41)).toEqual({
      name: 'Pinata',
      kind: 'pinata',
      score: 0,
      highScore: 0,
      paused: false,
      batPhase: 'ready',
    });
    expect(play.at(60)).toMatchObject({ score: 1, highScore: 1, batPhase: 'ready' });
    expect(play.sounds().map(([name]) => name)).toEqual(['whoosh', 'whack']);
  });

  it("turns the piñata the bat's way, a fifth faster", () => {
    const play = game([30]);
    expect(donkeyX(play, 30)).toBeLessThan(donkeyX(play, 29));
    expect(donkeyX(play, 37)).toBeGreaterThan(donkeyX(play, 36));
    // 90 frames / 1.2
    for (const frame of [50, 61, 77]) expect(donkeyX(play, frame + 75)).toBeCloseTo(donkeyX(play, frame), 6);
    expect(donkeyX(play, 50 + 90)).not.toBeCloseTo(donkeyX(play, 50), 0);
  });

  it('takes the bat forward for 6 frames and, after a miss, back for 24', () => {
    const play = game([87]);
    const phases = [86, 87, 92, 93, 116, 117].map((frame) => play.at(frame).batPhase);
    expect(phases).toEqual(['ready', 'forward', 'forward', 'back', 'back', 'ready']);
  });

  it('ignores a swing unless the bat is ready', () => {
    expect(game([87, 90, 100, 116]).sounds()).toEqual([
      ['whoosh', 87],
      ['miss', 93],
    ]);
  });

  it('shows a miss, starts again and keeps the high score', () => {
    // The hit is at the left end near frame 44, so the piñata is at the right end 37.5 frames later.
    const play = game([42, 78]);
    expect(play.at(83).score).toBe(1);
    expect(play.at(84)).toMatchObject({ score: 0, highScore: 1 });
    expect(play.texts(95)).toContain('Miss! You scored 1');
    expect(play.texts(150)).toEqual(['SCORE', '0', 'BEST', '1']);
    expect(donkeyX(play, 108)).toBeCloseTo(30 + END, 6);
    expect(donkeyX(play, 108 + 45)).toBeCloseTo(30 - END, 6);
  });

  it('stands still and takes no swing while paused, then goes on', () => {
    const play = game([20], [10, 110]);
    expect(play.at(50)).toMatchObject({ paused: true, batPhase: 'ready' });
    expect(play.texts(50)).toContain('Paused');
    expect(donkeyX(play, 109)).toBe(donkeyX(play, 10));
    expect(donkeyX(play, 145)).toBeCloseTo(30 - END, 6);
    expect(play.at(145)).toMatchObject({ paused: false, score: 0 });
    expect(play.sounds()).toEqual([]);
  });

  it('finishes a swing that a pause cut short', () => {
    const play = game([42], [43, 500]);
    expect(play.at(499)).toMatchObject({ score: 0, batPhase: 'forward' });
    expect(play.at(510).score).toBe(1);
  });

  it('ends each swing in one hit or one miss, and scores only on the way forward', () => {
    const frames = (maxLength) => fc.array(fc.nat(300), { maxLength });
    fc.assert(
      fc.property(frames(40), frames(3), (swings, pauses) => {
        const play = game(swings, pauses);
        const sounds = play.sounds().map(([name]) => name);
        expect(sounds.map((name) => `${name} `).join('')).toMatch(/^(whoosh (whack|miss) )*(whoosh )?$/);
        for (const frame of range(310, 1)) {
          const [before, after] = [play.at(frame - 1), play.at(frame)];
          expect(after.highScore).toBe(Math.max(before.highScore, after.score));
          if (after.score > before.score) expect([after.score - before.score, before.batPhase]).toEqual([1, 'forward']);
        }
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  it('never lets the bat pass through, however fast the piñata is', () => {
    // No film is long enough to reach such scores by cues, so this sets the score in the rules' own state.
    const depthOfBat = (state, time) => {
      const [bat, rope] = [batAngle(state, time), pinataAngle(state, time)];
      const [x, y] = [30 + 240 * Math.sin(rope) + 168, -440 + 240 * Math.cos(rope) + 84];
      const along = Math.min(180, Math.max(0, x * Math.cos(bat) - y * Math.sin(bat)));
      return 62 - Math.hypot(x - along * Math.cos(bat), y + along * Math.sin(bat));
    };
    fc.assert(
      fc.property(fc.oneof(fc.nat(20), fc.nat(3000)), fc.nat(720), (score, start) => {
        const state = { ...RULES.begin(), score };
        RULES.applyCue(state, { kind: 'swing' }, { tick: start, sound() {} });
        let deepest = -Infinity;
        for (let tick = start; state.struck !== undefined; tick++) {
          const before = { ...state };
          RULES.step(state, { tick, sound() {} });
          const end = state.hit?.time ?? tick;
          for (let time = Math.max(start, tick - 1); time <= end; time += 1 / 256) {
            deepest = Math.max(deepest, depthOfBat(before, time));
          }
        }
        const turned = state.hit?.time ?? state.miss.time;
        for (let time = turned; time < turned + 200; time += 1 / 16)
          deepest = Math.max(deepest, depthOfBat(state, time));
        // In pixels, of a piñata 124 across.
        expect(deepest).toBeLessThan(7);
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });

  it('swings for Space or Enter when it can, and pauses for P', () => {
    const play = game([87]);
    const press = (key, frame) => play.cuesFor({ kind: 'key', key }, frame);
    expect([press(' ', 5.7), press('Enter', 6), press('P', 7)]).toEqual([
      '<swing frame="5"/>',
      '<swing frame="6"/>',
      '<pause frame="7"/>',
    ]);
    expect([press(' ', 90), press('x', 5)]).toEqual(['', '']);
  });
});
