import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTable } from '../../dist/batch/table.js';
import { escapeXml, InputError, Problems, Source } from '../../dist/schema/index.js';
import { readCues, writeCues } from '../../dist/subtitles/index.js';
import { anim } from '../support/cli.js';
import { damaged, madeOf, nearValue, runs } from './inputs.js';
import { expectPlain, fuzz, read } from './reading.js';

test('params of any names and values fill a scene, its include and its shot, or are refused at their place', () => {
  const NAMES = ['a', 'b c', 'constructor', '__proto__'];
  const braces = madeOf([...NAMES.map((name) => `{${name}}`), '{{a}}', '{', '}', '{}', '{z}', '1', ' '], 3);
  const value = fc.oneof(braces, nearValue, fc.constantFrom('other.anim', 'fuzzed.anim', '7'));
  const declarations = fc
    .uniqueArray(fc.tuple(fc.constantFrom(...NAMES), value), { selector: ([name]) => name })
    .map((params) => params.map(([name, text]) => `<param name="${name}" default="${escapeXml(text)}"/>`).join(''));
  const use = fc
    .tuple(
      fc.constantFrom(
        '<title>$</title>',
        '<title text="$"/>',
        '<prop image="mug" x="$"/>',
        '<basket name="B$"/>',
        '<include src="$"/>',
        '<include src="other.anim"/>',
        '<shot src="other.anim"/>',
      ),
      braces,
    )
    .map(([element, text]) => element.replace('$', text));
  const file = fc.tuple(declarations, use).map((parts) => anim(parts.join('')));
  fuzz(
    fc.tuple(file, file).map(([content, other]) => ({ content, files: { 'other.anim': other } })),
    80,
    0.3,
  );
});

test("a param's value reaches its attribute as it is, and adds no element", () => {
  const content = anim('<param name="a"/><param name="b" default="x"/><rig name="{a}"/>');
  const property = fc.property(madeOf([...'<>/"&{}$é ', '{b}', '{{a}}', '&amp;', '$&', '<tree/>'], 6), (text) => {
    const { root } = read({ content, set: { a: `R${text}` } });
    expect(root.children.map(({ attributes }) => attributes.get('name').value)).toEqual([`R${text}`]);
  });
  fc.assert(property, runs(30));
});

const tableIn = (file, text) => parseTable(file, Buffer.from(text), (header) => /^(who|price)$/i.test(header));

test.each([
  ['a.csv', 'who,price,note\n"Zoë, ""Z""",9.50,a\n"two\nlines",,\nMia,1,b\n'],
  ['a.json', '[\n{"who": "Zoë, \\"Z\\"", "price": 9.50},\n{"who": null, "tags": [{}, true]}\n]'],
  ['a.jsonl', '{"who": "Zoë", "price": -1e3}\n{"who": "Mia", "__proto__": 1}\n'],
])('a damaged %s gives rows of text in order, or is refused at a line that it has', (file, good) => {
  const marks = ['', ...'",;\t\n\r\\[]{}:-0\0é\ufeff', '""', 'who', 'null'];
  const property = fc.property(damaged(good, marks), (text) => {
    let lines;
    try {
      const { rows } = tableIn(file, text);
      expect(rows.flatMap(({ cells }) => Object.values(cells)).filter((cell) => typeof cell !== 'string')).toEqual([]);
      lines = rows.map(({ line }) => line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expectPlain(error.message);
      lines = [error.problems[0].line ?? 1];
    }
    const all = [1, ...lines, text.split(/\r\n?|\n/).length];
    expect(all).toEqual(all.toSorted((one, other) => one - other));
  });
  fc.assert(property, runs(200));
});

test('any cells come back from CSV with any delimiter, and from JSON', () => {
  const cell = madeOf([...'",;\t|\n\\{é 1', '""'], 5).map((text) => `${text}x`.trimStart());
  const rows = fc.array(fc.record({ who: cell, price: cell }), { minLength: 1, maxLength: 3 });
  const property = fc.property(rows, fc.constantFrom(...',;\t|'), (written, delimiter) => {
    const csv = [['who', 'price'], ...written.map(({ who, price }) => [who, price])]
      .map((cells) => cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter))
      .join('\r\n');
    for (const table of [tableIn('a.csv', csv), tableIn('a.json', JSON.stringify(written))]) {
      expect(table.rows.map(({ cells }) => cells)).toEqual(written);
    }
  });
  fc.assert(property, runs(100));
});

test.each([
  ['SubRip', '1\n00:00:00,000 --> 00:00:01,067\n<i>Zoë</i>\nagain\n\n2\n00:00:01,000 --> 00:00:04,000\n{\\an8}So\n'],
  [
    'WebVTT',
    'WEBVTT\n\nNOTE a\n\nid\n00:00.000 --> 00:01.067 line:0\n<v Mia>Zo&#235;\n\n00:01.000 --> 1:00:04.000\nSo',
  ],
])('damaged %s subtitles play, or are refused at their line', (_, good) => {
  const marks = ['', ...'\n\r:,.<>&{ 9\0é', '\n\n', '-->', '9'.repeat(25), '9'.repeat(400), '&#0;', '\\N'];
  const content = anim('<subtitles src="a.srt"/>', { numframes: 120, width: 400 });
  fuzz(
    damaged(good, marks).map((text) => ({ content, files: { 'a.srt': text } })),
    50,
    0.2,
  );
});

test.each(['srt', 'vtt'])('any cues come back from %s', (format) => {
  const pieces = [...'<>&{}1é ', '\nx', '<i>', '</b>', '<br>', '{\\b}', '\\N', '&amp;', '-->', '0:01 ->', 'NOTE'];
  const cue = fc
    .tuple(fc.nat(4e8), fc.integer({ min: 1, max: 9999 }), madeOf(pieces, 4))
    .map(([start, length, text]) => ({
      start: start / 1000,
      end: (start + length) / 1000,
      text: `${text}.`.replace(/ +\n/g, '\n').trim(),
    }));
  const property = fc.property(fc.array(cue, { maxLength: 3 }), (cues) => {
    const problems = new Problems();
    const again = readCues(new Source('a', writeCues(cues, format)), problems);
    expect([problems.errors, again.map(({ place, ...rest }) => rest)]).toEqual([[], cues]);
  });
  fc.assert(property, runs(150));
});
