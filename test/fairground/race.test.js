import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listed, open, range, read, SEEDED, sum, tag } from './play.js';

const START = '<start frame="0"/>';
const move = (frame, car, direction, cells) => tag('move', { frame, car, direction, cells });
const xml = (map, body, attributes = '') => `<race ${attributes}><map>${map.replaceAll(' ', '\n')}</map>${body}</race>`;
const race = (...parts) => open(xml(...parts));
const fuels = ({ cars }) => cars.map(({ fuel }) => fuel);

describe('a move', () => {
  it.each([
    ['costs 1 a cell', 'A.....', 9, 3, '...A..', [6]],
    ['ends when the fuel does', 'A.....', 2, 5, '..A...', [0]],
    ['goes nowhere without fuel', 'AB', 0, 1, 'AB', [0, 0]],
    ['stops at the edge', 'A...', 9, undefined, '...A', [6]],
    ['stops next to a wall', 'A..#..', 9, 5, '..A#..', [7]],
    ['gives 5 to a car that it bumps', 'A..B', 9, 3, '..AB', [2, 14]],
    ['gives what is left if that is less', 'A..B', 3, 3, '..AB', [0, 4]],
    ['is no bump if the fuel only gets next to the car', 'A..B', 2, 9, '..AB', [0, 2]],
    ['is no bump if it was only meant to get next to the car', 'A..B', 9, 2, '..AB', [7, 9]],
    ['gets 10 from a pit stop', 'A..+', 3, 3, '..A+', [11]],
    ['gets nothing from a pit stop that the fuel does not reach', 'A..+', 2, 3, '..A+', [0]],
  ])('%s', (_, map, fuel, cells, after, expected) => {
    const state = race(map, START + move(1, 'A', 'right', cells), `fuel="${fuel}"`).at(1);
    expect([state.course, fuels(state), state.status]).toEqual([[after], expected, 'started']);
  });

  it('goes each of four ways, and never round an edge', () => {
    const ways = ['up', 'left', 'down', 'right'];
    const play = race('... .A. ...', START + ways.map((way, index) => move(index, 'A', way)).join(''));
    const cells = range(4).map((frame) => play.at(frame).cars.map(({ row, column }) => [row, column])[0]);
    expect(cells.join(' ')).toBe('0,1 0,0 2,0 2,2');
  });

  it('is possible again for an empty car that was bumped', () => {
    const play = race(
      'AB......',
      `<car name="Bee" fuel="0"/>${START}${move(1, 'A', 'right')}${move(2, 'Bee', 'right')}`,
    );
    expect(play.at(2).course).toEqual(['A.....B.']);
  });

  it('takes no more from a pit stop than its stock', () => {
    const bumps = (way) => range(3).map((frame) => move(frame, 'A', way));
    const play = race(
      '+A.',
      `<pit row="0" column="2" stock="3"/>${START}${bumps('left').join('')}${move(9, 'A', 'right')}`,
      'fuel="1" stock="12" serving="8"',
    );
    expect([0, 1, 2, 9].flatMap((frame) => fuels(play.at(frame)))).toEqual([9, 13, 13, 16]);
  });

  it('slides in the picture, with the fuel running down, and sounds its bump on arrival', () => {
    const play = race('A....#', START + move(10, 'A', 'right'));
    const xs = [10, 16, 40].map((frame) => play.images(frame, 'race-trim')[0].x);
    expect(xs.map((x) => (x - xs[0]) / 72)).toEqual([0, 2, 4]);
    expect([10, 16, 22].map((frame) => play.texts(frame)[1])).toEqual(['30', '28', '26']);
    expect(play.sounds()).toEqual([
      ['horn', 0],
      ['bump', 22],
    ]);
  });
});

describe('the race', () => {
  it('is won by the first car to bump any goal, and then nothing moves', () => {
    const play = race('A..* *.B.', `<car name="Bee"/>${START}${move(5, 'Bee', 'left')}${move(5, 'A', 'right')}`);
    expect(play.at(4)).toMatchObject({ status: 'started', winner: null });
    expect(play.at(99)).toEqual({
      name: 'Race',
      kind: 'race',
      status: 'finished',
      winner: 'Bee',
      cars: [
        { name: 'A', row: 0, column: 0, fuel: 30 },
        { name: 'Bee', row: 1, column: 1, fuel: 29 },
      ],
      course: ['A..*', '*B..'],
    });
    expect(play.texts(30)).toContain('Bee wins!');
  });

  it('is not won by a car whose fuel only gets next to the goal', () => {
    const play = (fuel) => race('A..*', START + move(1, 'A', 'right'), `fuel="${fuel}"`).at(1).winner;
    expect([play(2), play(3)]).toEqual([null, 'A']);
  });

  it('waits, starts and stops for good, and cars move only in between', () => {
    const moves = [5, 15, 25, 35].map((frame) => move(frame, 'A', 'right', 1)).join('');
    const scene = xml('A....', `${moves}<start frame="10"/><stop frame="20"/><start frame="30"/>`);
    const seen = [9, 19, 40].map(open(scene).at).map(({ status, winner, course }) => [status, winner, ...course]);
    expect(seen).toEqual([
      ['waiting', null, 'A....'],
      ['started', null, '.A...'],
      ['finished', null, '.A...'],
    ]);
    expect(listed(read(scene).warnings)).toEqual([expect.stringContaining('<move> at frame 5 is ignored')]);
  });

  it('adds things only while it waits', () => {
    const scene = xml(
      '......',
      `<wall row="0" column="0"/><car frame="2" name="Émile" row="0" column="1"/><goal frame="3" row="0" column="2"/>
      <pit frame="4" row="0" column="3"/><start frame="4"/>
      <wall frame="4" row="0" column="4"/>`,
    );
    const play = open(scene);
    expect([0, 2, 3, 9].flatMap((frame) => play.at(frame).course)).toEqual(['#.....', '#E....', '#E*...', '#E*+..']);
    expect([1, 2].map((frame) => play.at(frame).cars.length)).toEqual([0, 1]);
    expect([2, 9].map((frame) => play.images(frame, 'race-goal').length)).toEqual([0, 1]);
    expect(listed(read(scene).warnings)).toEqual([
      '3:13: <wall> at frame 4 is not added, because the race has started',
    ]);
  });

  it('moves a random driver twice a second, by its seed', () => {
    const body = '<car name="A" driver="random"/><start frame="10"/>';
    // The only way that is not walled off is into the goal.
    expect([24, 25].map((frame) => race('#A*', body).at(frame).winner)).toEqual([null, 'A']);
    const field = range(9).map((row) => (row === 4 ? '....A....' : '.........'));
    const end = (seed) => race(field.join(' '), body, `seed="${seed}"`).at(3000).cars[0];
    expect(end(1)).toEqual(end(1));
    expect(range(8).map((seed) => end(seed).fuel)).toEqual(range(8).fill(0));
    expect(new Set(range(8).map((seed) => JSON.stringify(end(seed)))).size).toBeGreaterThan(4);
  });

  it('conserves fuel in bumps, and keeps each car on a cell of its own', () => {
    const cue = fc.tuple(
      fc.constantFrom(...'ABCD'),
      fc.constantFrom('up', 'down', 'left', 'right'),
      fc.integer({ min: 1, max: 5 }),
    );
    fc.assert(
      fc.property(fc.nat(25), fc.array(cue, { minLength: 20, maxLength: 60 }), (fuel, cues) => {
        const moves = cues.map((parts, index) => move(index + 1, ...parts));
        const play = race('A.B. .#.. C..D', START + moves.join(''), `fuel="${fuel}"`);
        let driven = 0;
        for (const frame of range(cues.length, 1)) {
          const [before, after] = [play.at(frame - 1).cars, play.at(frame)];
          driven += sum(
            after.cars.map(
              ({ row, column }, car) => Math.abs(row - before[car].row) + Math.abs(column - before[car].column),
            ),
          );
          expect(sum(fuels(after)) + driven).toBe(4 * fuel);
          expect(Math.min(...fuels(after))).toBeGreaterThanOrEqual(0);
          expect([...after.course.join('')].sort().join('')).toBe('#.......ABCD');
        }
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('draws only what is around the player on a course of 1,000 by 1,000', () => {
    const rows = range(1000).map((row) => (row === 500 ? `A${'.'.repeat(998)}*` : '#'.repeat(1000)));
    const play = race(rows.join(' '), START + move(1, 'A', 'right', 600) + move(50, 'A', 'right'), 'fuel="999"');
    expect(play.at(50)).toMatchObject({ winner: 'A', cars: [{ row: 500, column: 998, fuel: 1 }] });
    expect(play.images(30, 'race-trim')).toMatchObject([{ x: 0, y: -104 - 210 }]);
    // 780 by 420 pixels show 33 by 19 cells of 24, and one row of them is road.
    expect(play.images(30, 'race-wall')).toHaveLength(33 * 18);
  });

  it("drives the player's car with the arrow keys, and the first starts the race", () => {
    const play = race('A. B*', `<car name="A" driver="random" fuel="0"/><start frame="10"/>${move(20, 'B', 'right')}`);
    const press = (key, frame) => play.cuesFor({ kind: 'key', key }, frame);
    expect(press('ArrowUp', 3)).toBe('<start frame="3"/><move frame="3" car="B" direction="up" cells="1"/>');
    expect(press('ArrowLeft', 12)).toBe('<move frame="12" car="B" direction="left" cells="1"/>');
    expect([press('a', 12), press('ArrowUp', 20)]).toEqual(['', '']);
  });

  it.each([
    ['<car name="Zed" row="0" column="1"/>', '2:1: <car> at row 0, column 1 is on a wall'],
    ['<wall row="0" column="0"/>', '2:1: <wall> at row 0, column 0 is on the car "A"'],
    [
      '<goal row="0" column="3"/>',
      '2:1: <goal> at row 0, column 3 is off the map, whose rows are 0 to 0 and whose columns are 0 to 2',
    ],
    ['<car name="Zed" row="1" column="0"/>', '2:1: <car> at row 1, column 0 is off the map'],
    ['<car name="Zed" row="0"/>', '2:1: <car> needs "column" too'],
    ['<car name="Zed"/>', '2:1: the map has no car "Z" left for "Zed"'],
    ['<car name="A" row="0" column="2"/>', '2:6: two cars are named "A"'],
    ['<move frame="1" car="Zed" direction="up"/>', '2:17: the race has no car named "Zed"'],
    ['<move frame="1" car="A" direction="north"/>', '2:25: "direction" of <move> is "north"'],
  ])('refuses %s at its line', (line, message) => {
    expect(listed(read(xml('A#.', `${START}\n${line}`)).errors)).toEqual([expect.stringContaining(message)]);
  });

  it('reports a car on a wall once, and not again for each of its moves', () => {
    const { errors } = read(xml('A#.', `<car name="Zed" row="0" column="1"/>${START}${move(1, 'Zed', 'up')}`));
    expect(errors.map(({ code }) => code)).toEqual(['bad-cell']);
  });
});
