import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cuesWithin, MOUTHS, parseCues } from '../../dist/speech/index.js';
import { runs } from '../fuzz/inputs.js';
import { sandbox } from '../support/cli.js';
import { speakerIn } from './lines.js';

const TSV = '0.00\tX\n0.05\tD\n0.27\tA\n0.50\tX\n';
const JSON_FILE = `{
  "metadata": {
    "soundFile": "C:\\\\takes [1]\\\\hi.wav",
    "duration": 0.60
  },
  "mouthCues": [
    { "start": 0.00, "end": 0.05, "value": "X" },
    { "start": 0.05, "end": 0.27, "value": "D" },
    { "start": 0.27, "end": 0.50, "value": "A" },
    { "start": 0.50, "end": 0.60, "value": "X" }
  ]
}
`;

const withCues = (content, text = 'Ham') => speakerIn(sandbox({ cues: content })).say(text, { cues: 'cues' });
const inUtf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

test.each([
  ['TSV', TSV],
  ['TSV from PowerShell', inUtf16(TSV)],
  ['TSV from Notepad', `\ufeff${TSV.replaceAll('\n', '\r\n')}\r\n`],
  ['TSV with bare carriage returns', TSV.replaceAll('\n', '\r').trim()],
  ['TSV typed by hand', '# Ham\n  .05  d \n\n0.27 a\n0.5 x'],
  ['TSV from a German spreadsheet', `Time\tMouth\n${TSV.replaceAll('.', ',')}\t\n`],
  ['CSV', TSV.replaceAll('\t', ',')],
  ['CSV with quotes', TSV.replace(/(.*)\t(.)/g, '"$1","$2"')],
  ['CSV with semicolons', TSV.replaceAll('.', ',').replaceAll('\t', ';')],
  ['JSON', JSON_FILE],
  ['JSON from PowerShell', inUtf16(JSON_FILE)],
  ['a JSON list with gaps', '[{"start":0.05,"end":0.27,"value":"D"},{"start":0.27,"end":0.5,"value":"A"}]'],
])('%s gives its mouths', async (_, content) => {
  const { mouths, errors, warnings } = await withCues(content);
  expect([...errors, ...warnings]).toEqual([]);
  expect(mouths.map(({ time, mouth }) => `${time}${mouth}`).join(' ')).toBe('0X 0.05D 0.27A 0.5X');
});

test.each([
  [TSV.replace('A', 'Q'), 'on line 3, the mouth is "Q", but expected one of A, B,'],
  [TSV.replace('0.27', '0:27'), 'on line 3, the time is "0:27"'],
  [TSV.replace('0.05', '-1'), 'on line 2, the time is "-1"'],
  [TSV.replace('0.50', '0.10'), 'on line 4, the cue at 0.1 s comes after one at 0.27 s'],
  [TSV.replace('\tD', ''), 'on line 2, expected seconds, a tab and a mouth, but found "0.05"'],
  ['MohoSwitch1\n1 X\n', 'have Rhubarb write TSV or JSON'],
  [JSON_FILE.replace('"A"', '"Q"'), 'on line 9, the mouth is "Q"'],
  [JSON_FILE.replace('"start": 0.05,', ''), 'on line 8, the time is missing'],
  [JSON_FILE.replace('"end": 0.27', '"end": 0.01'), 'on line 8, the cue ends at 0.01 s, before it starts'],
  [JSON_FILE.replace('"D" },', '"D" }'), 'on line 9, or before it, the JSON is not valid'],
  ['{"cues": []}', 'it has no list named "mouthCues"'],
  ['\n', 'it has no cues'],
])('a bad file is an error at the attribute (%#)', async (content, cause) => {
  const { errors } = await withCues(content);
  expect(errors).toMatchObject([{ code: 'bad-cues', line: 2, message: expect.stringContaining(cause) }]);
});

test('cues that outlast their line are cut, with a warning', async () => {
  const { mouths, warnings } = await withCues('0\tC\n5\tX', '');
  expect(mouths).toEqual([
    { time: 0, mouth: 'C' },
    { time: 1, mouth: 'X' },
  ]);
  expect(warnings).toMatchObject([{ code: 'no-effect', message: expect.stringContaining('5.00 s') }]);
});

test('any damage to a file gives cues in order, or an error that names a line of it', () => {
  const scrap = fc.oneof(
    fc.constantFrom(...'\t\n\r,;"{}[]:-.e09AX\\', 'null', '1e999', '[[]]', '"value":{}', '"end":null'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(6), scrap), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(TSV, JSON_FILE), edits, (good, changes) => {
    const text = changes.reduce((all, [place, count, added]) => {
      const at = place % (all.length + 1);
      return all.slice(0, at) + added + all.slice(at + count);
    }, good);
    let cues;
    try {
      cues = cuesWithin(parseCues(text), 1);
    } catch ({ message }) {
      expect(message).toMatch(/^(on line \d+, |it has no )/);
      expect(Number(/^on line (\d+)/.exec(message)?.[1] ?? 1)).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      return;
    }
    expect([cues[0].time, cues.at(-1).mouth]).toEqual([0, 'X']);
    expect(cues.every(({ time, mouth }, at) => MOUTHS.includes(mouth) && time > (cues[at - 1]?.time ?? -1))).toBe(true);
  });
  fc.assert(property, runs(2000));
});
