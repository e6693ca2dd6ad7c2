import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listed, open, range, read, SEEDED } from './play.js';

const scene = (text) => `<race><map>${text}</map></race>`;

const CARS = [...'AbZ07'];
const GAPS = ['\n', '\r\n', ' \n\t', '\n\n    ', '\n<!-- # -->\n'];
const typed = (rows, gap) => gap + rows.map((cells) => cells.join('')).join(gap);

/** Rows of cells, with up to five cars. There are at least three, so that two agree on the length if one is changed. */
const wellFormed = fc
  .record({
    width: fc.integer({ min: 2, max: 12 }),
    height: fc.integer({ min: 3, max: 8 }),
    ground: fc.array(fc.constantFrom(...'.#*+'), { minLength: 96, maxLength: 96 }),
    carCells: fc.array(fc.nat(), { maxLength: CARS.length }),
    gap: fc.constantFrom(...GAPS),
  })
  .map(({ width, height, ground, carCells, gap }) => {
    const cells = [...ground];
    for (const [car, cell] of carCells.entries()) cells[cell % (width * height)] = CARS[car];
    return { rows: range(height).map((row) => cells.slice(row * width, (row + 1) * width)), gap };
  });

/** The text that each piece of markup stands for. */
const MARKUP = { '&amp;': '&', '&#10;': '\n', '<!--.\n-->': '', '<![CDATA[<]]>': '<' };

/** The documented rule: rows of one length, of ground and cars only, and no car twice. */
function isWellFormed(units) {
  const text = units.map((unit) => MARKUP[unit] ?? unit).join('');
  const rows = text.split('\n').flatMap((line) => line.trim() || []);
  const cars = text.match(/[a-z\d]/gi) ?? [];
  const isRow = (row) => /^[.#*+a-z\d]+$/i.test(row) && row.length === rows[0].length;
  return rows.length > 0 && rows.every(isRow) && new Set(cars).size === cars.length;
}

describe('a race map', () => {
  it.each([
    ['\n  A..\n  ..\n  ..*', '3:3: this row of the map has 2 cells, but expected 3'],
    ['\n  A...\n  ...\n  ..*', '2:3: this row of the map has 4 cells, but expected 3'],
    ['\r\n A..\r\n\r\n <!-- ..\r\n .. -->\r\n ...\r\n ..', '7:2: this row of the map has 2 cells'],
    ['<![CDATA[\nA..\n...\n]]>&#35;..&#10;\n.', '5:1: this row of the map has 1 cell,'],
    ['\n  A..\n  .?*', '3:4: the map has "?", but expected "." for road'],
    ['\n  A *', '2:4: the map has " ", but expected "." for road'],
    ['\n  A..\n  ..A', '3:5: the map has a second car "A"'],
    ['\n  ', '<map> is empty'],
  ])('%j is refused at its place', (text, message) => {
    expect(listed(read(scene(text)).errors)).toEqual([expect.stringContaining(message)]);
  });

  it('is needed', () => {
    expect(listed(read('\n<race/>').errors)).toEqual([expect.stringContaining('2:1: <race> needs a map')]);
  });

  it('reads back as it was typed, whatever its indentation and line ends', () => {
    const grid = fc.integer({ min: 1, max: 12 }).chain((length) =>
      fc.array(fc.string({ unit: fc.constantFrom(...'.#*+'), minLength: length, maxLength: length }), {
        minLength: 1,
      }),
    );
    fc.assert(
      fc.property(grid, fc.constantFrom(...GAPS), (rows, gap) => {
        expect(open(scene(gap + rows.join(gap))).at(0).course).toEqual(rows);
      }),
      SEEDED,
    );
  });

  it('plays every well-formed map, with each cell and car where it was typed', () => {
    fc.assert(
      fc.property(wellFormed, ({ rows, gap }) => {
        const { stage, at } = open(scene(typed(rows, gap)));
        const cars = rows.flatMap((cells, row) =>
          cells.flatMap((name, column) => (CARS.includes(name) ? [{ name, row, column }] : [])),
        );
        expect(at(0)).toMatchObject({ course: rows.map((cells) => cells.join('')), cars });
        expect(stage.at(0).children).toHaveLength(1);
      }),
      SEEDED,
    );
  });

  it.each([
    ['a character that means nothing', fc.constantFrom('?', '-', '@', 'é'), (symbol) => `the map has "${symbol}", but`],
    ['a cell too many', fc.constant('..'), () => 'this row of the map has'],
    ['a cell too few', fc.constant(''), () => 'this row of the map has'],
  ])('refuses a well-formed map that is given %s, at just that place', (_, replacements, messageFor) => {
    fc.assert(
      fc.property(wellFormed, fc.nat(), fc.nat(), replacements, ({ rows, gap }, down, across, replacement) => {
        const [row, column] = [down % rows.length, across % rows[0].length];
        const replaced = (at, text) => scene(typed(rows.with(row, rows[row].with(at, text)), gap));
        // A wrong character is blamed itself, and a row of the wrong length at its start.
        const [before] = replaced(replacement.length === 1 ? column : 0, '|').split('|');
        const lines = before.split('\n');
        const expected = `${lines.length}:${lines.at(-1).length + 1}: ${messageFor(replacement)}`;
        const found = listed(read(replaced(column, replacement)).errors);
        expect(found.map((problem) => problem.slice(0, expected.length))).toEqual([expected]);
      }),
      SEEDED,
    );
  });

  it('is played if it is well formed, and otherwise refused at a line of its own, whatever is typed', () => {
    const unit = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...'..#*+\n\n') },
      fc.constantFrom('A', 'b', '7', ' ', '\t', '\r\n', '\u00a0', '\u2028', 'é', '🚗', ...Object.keys(MARKUP)),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(unit, { maxLength: 14 }), (units) => {
        const lines = `\n${units.join('')}\n`.split('\n').length;
        const { stage, errors } = read(scene(`\n${units.join('')}\n`));
        outcomes.add(errors[0]?.message.split(' ').slice(0, 3).join(' ') ?? 'played');
        expect(stage !== undefined).toBe(isWellFormed(units));
        if (stage) expect(stage.at(0).children).toHaveLength(1);
        for (const { code, line, message } of errors) {
          expect(code).toBe('bad-map');
          if (!message.includes('empty')) expect([line > 1, line < lines]).toEqual([true, true]);
        }
      }),
      { ...SEEDED, numRuns: 250 },
    );
    expect([...outcomes].sort()).toEqual(['<map> is empty;', 'played', 'the map has', 'this row of']);
  });
});
