import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listed, open, read, SEEDED } from './play.js';

const scene = (text) => `<race><map>${text}</map></race>`;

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
      fc.property(grid, fc.constantFrom('\n', '\r\n', ' \n\t', '\n\n    ', '\n<!-- # -->\n'), (rows, gap) => {
        expect(open(scene(gap + rows.join(gap))).at(0).course).toEqual(rows);
      }),
      SEEDED,
    );
  });

  it('is either played or refused at a line of its own, whatever is typed', () => {
    const unit = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...'..#*+\n\n') },
      fc.constantFrom(
        'A',
        'b',
        '7',
        ' ',
        '\t',
        '\r\n',
        '\u00a0',
        '\u2028',
        'é',
        '🚗',
        '&amp;',
        '&#10;',
        '<!--.\n-->',
        '<![CDATA[<]]>',
      ),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(unit, { maxLength: 14 }), (units) => {
        const lines = `\n${units.join('')}\n`.split('\n').length;
        const { stage, errors } = read(scene(`\n${units.join('')}\n`));
        outcomes.add(errors[0]?.message.split(' ').slice(0, 3).join(' ') ?? 'played');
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
