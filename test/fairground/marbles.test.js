import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listed, open, range, read, SEEDED, sum, tag } from './play.js';

// A marble moves one place every 3 frames, and a turn takes 12.
const BUCKETS = '<bucket name="L" x="100" y="380"/><bucket name="R" x="400" y="380"/>';
const machine = (body) => open(`<marbles x="640" y="700">${body}${BUCKETS}</marbles>`);
const sorter = (size, drops, first) =>
  machine(`<tube name="In" x="250" y="80" size="2" outlet="S"/>
    ${tag('switch', { name: 'S', x: 250, y: 240, size, first, left: 'L', right: 'R' })}${drops}`);

describe('the marble machine', () => {
  it('takes a marble through a tube, one place a beat', () => {
    const play = machine('<tube name="In" x="100" y="80" size="4" outlet="L"/><drop frame="5"/>');
    expect(play.at(4)).toMatchObject({ dropped: 0, inTransit: 0 });
    expect(play.at(5)).toMatchObject({ dropped: 1, inTransit: 1, waiting: 1 });
    expect(play.at(17)).toMatchObject({ inTransit: 1, waiting: 0, buckets: { L: 0, R: 0 } });
    expect(play.at(18)).toMatchObject({ dropped: 1, inTransit: 0, buckets: { L: 1, R: 0 } });
    expect(play.sounds()).toEqual([['plink', 18]]);
  });

  it('has buckets that are always ready', () => {
    const play =
      machine(`<tube name="A" x="50" y="80" size="1" outlet="L"/><tube name="B" x="150" y="80" size="1" outlet="l"/>
      <drop frame="0" tube="A" count="50"/><drop frame="0" tube="B" count="50"/>`);
    expect([3, 6, 150].map((frame) => play.at(frame).buckets.L)).toEqual([2, 4, 100]);
  });

  it('takes a switch through its four states', () => {
    // In the tube at 0 and 3, in the pocket at 6, turned from 9 to 21.
    const play = sorter(1, '<drop frame="0"/><drop frame="30"/>');
    const states = [8, 9, 20, 21, 38, 39, 50, 51].map((frame) => play.at(frame).switches[0].state);
    expect(states.join(' ')).toBe('right turning-left turning-left left left turning-right turning-right right');
    expect([20, 21, 51].map((frame) => Object.values(play.at(frame).buckets).join())).toEqual(['0,0', '1,0', '1,1']);
  });

  it('shows the turn: the marble goes round the axle by 120°', () => {
    const play = sorter(1, '<drop frame="0"/>');
    const axle = { x: 250 - 280, y: 240 - 460 - 104 };
    const angles = [9, 15, 21].map((frame) => {
      const [{ x, y }] = play.images(frame, 'marble-gloss');
      return Math.round((Math.atan2(axle.x - x, axle.y - y) * 180) / Math.PI) + 0;
    });
    expect(angles).toEqual([0, 60, 120]);
  });

  it('takes no marble while it turns, so those behind wait', () => {
    const play = sorter(1, '<drop frame="0" count="5"/>');
    for (const frame of [9, 20]) {
      expect(play.at(frame)).toMatchObject({ waiting: 2, tubes: { In: 2 }, switches: [{ left: 1, right: 0 }] });
    }
    expect(play.at(21)).toMatchObject({ waiting: 1, switches: [{ left: 0, right: 1 }] });
  });

  it.each([
    ['1', 7, undefined, { L: 4, R: 3 }],
    ['1', 7, 'right', { L: 3, R: 4 }],
    ['2', 7, undefined, { L: 4, R: 2 }],
    ['3', 2, undefined, { L: 0, R: 0 }],
    ['3', 10, undefined, { L: 6, R: 3 }],
    ['1 3', 11, undefined, { L: 3, R: 6 }],
  ])('with pockets of %s, deals %i marbles in full loads (first: %s)', (size, count, first, buckets) => {
    const inTransit = count - buckets.L - buckets.R;
    expect(sorter(size, tag('drop', { frame: 0, count }), first).at(1000)).toMatchObject({ buckets, inTransit });
  });

  it('does not turn while its bottom pocket is blocked', () => {
    // A tube of one place that leads to itself keeps marble 1. Marble 3 is stuck behind it, with 4 in the top pocket.
    const play = machine(`<tube name="In" x="250" y="80" size="2" outlet="S"/>
      <switch name="S" x="250" y="240" left="Trap" right="R"/><tube name="Trap" x="100" y="280" size="1" outlet="Trap"/>
      <drop frame="0" count="9"/>`);
    expect(play.at(99_999)).toMatchObject({
      buckets: { L: 0, R: 1 },
      tubes: { In: 2, Trap: 1 },
      waiting: 3,
      switches: [{ state: 'left', left: 1, right: 1 }],
    });
  });

  it('moves a marble smoothly between places', () => {
    const play = machine('<tube name="In" x="100" y="80" outlet="L"/><drop frame="0"/>');
    const heights = range(60).map((half) => play.images(half / 2, 'marble-gloss')[0].y);
    for (const step of heights.slice(1).map((y, index) => y - heights[index])) {
      expect(step).toBeGreaterThan(3);
      expect(step).toBeLessThan(4.5);
    }
  });

  it('never loses or doubles a marble, nor puts two in one place, however it is wired', () => {
    const names = ['T0', 'T1', 'T2', 'S0', 'S1', 'S2', 'L', 'R'];
    const outlet = fc.constantFrom(...names);
    const three = (arbitrary) => fc.array(arbitrary, { minLength: 3, maxLength: 3 });
    const size = fc.integer({ min: 1, max: 3 });
    const drop = fc.record({
      frame: fc.nat(150),
      tube: fc.constantFrom('T0', 'T1', 'T2'),
      count: fc.integer({ min: 1, max: 9 }),
    });
    const tubes = three(fc.record({ size, outlet }));
    const switches = three(
      fc.record({ size: fc.tuple(size, size).map((two) => two.join(' ')), left: outlet, right: outlet }),
    );
    fc.assert(
      fc.property(tubes, switches, fc.array(drop, { minLength: 1 }), (tubes, switches, drops) => {
        const play = machine(
          [
            ...tubes.map((tube, index) => tag('tube', { name: `T${index}`, x: 100 * index, y: 50, ...tube })),
            ...switches.map((part, index) => tag('switch', { name: `S${index}`, x: 200 * index, y: 250, ...part })),
            ...drops.map((cue) => tag('drop', cue)),
          ].join(''),
        );
        for (const frame of range(100).map((beat) => 3 * beat)) {
          const state = play.at(frame);
          const dropped = sum(drops.filter((cue) => cue.frame <= frame).map(({ count }) => count));
          const placesTaken = sum([
            ...Object.values(state.tubes),
            ...state.switches.map(({ left, right }) => left + right),
          ]);
          const caught = state.buckets.L + state.buckets.R;
          expect([state.dropped, state.inTransit + caught, state.waiting + placesTaken + caught]).toEqual([
            dropped,
            dropped,
            dropped,
          ]);
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  it('drops into the nearest funnel for a click on the board', () => {
    const play = machine(`<tube name="A" x="50" y="80" outlet="Fed"/><tube name="B" x="500" y="80" outlet="R"/>
      <tube name="Fed" x="100" y="250" outlet="L"/>`);
    // The board's corner is at (640 - 280, 700 - 104 - 460).
    const click = (x, y) => play.cuesFor({ kind: 'click', at: { x: 360 + x, y: 136 + y } }, 7);
    expect([click(100, 250), click(400, 20), click(-40, 80)]).toEqual([
      '<drop frame="7" tube="A"/>',
      '<drop frame="7" tube="B"/>',
      '',
    ]);
  });

  it.each([
    [
      '<tube name="In" x="1" y="1" outlet="Pale"/>',
      '3:29: the outlet "Pale" names no tube, switch or bucket; the choices are "Top", "Pail", "In"',
    ],
    [
      '<switch name="S" x="1" y="1" left="Pail" right="Pai"/>',
      '3:42: the outlet "Pai" names no tube, switch or bucket; did you mean "Pail"?',
    ],
    ['<drop frame="0" tube="Tap"/>', '3:17: <drop> is for "Tap", which is not a tube; did you mean "Top"?'],
    ['<drop frame="0" tube="Pail"/>', '3:17: <drop> is for "Pail", which is not a tube'],
    ['<bucket name="Top" x="1" y="1"/>', '3:9: two parts are named "Top"'],
    ['<bucket name="Far" x="561" y="1"/>', '3:1: "Far" is at 561, 1, which is off a board of 560 by 460'],
    ['<switch name="S" x="1" y="1" size="4" left="Pail" right="Pail"/>', '3:30: "size" of <switch> is "4"'],
  ])('refuses %s at its line', (line, message) => {
    const parts = '<tube name="Top" x="9" y="9" outlet="Pail"/><bucket name="Pail" x="9" y="99"/>';
    const { errors } = read(`<marbles>\n${parts}\n${line}\n</marbles>`);
    expect(listed(errors)).toEqual([expect.stringContaining(message)]);
  });

  it('refuses a machine with no tube', () => {
    expect(listed(read('\n<marbles/>').errors)).toEqual([expect.stringContaining('2:1: <marbles> needs a tube')]);
  });
});
