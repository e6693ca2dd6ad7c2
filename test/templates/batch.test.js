import { rmSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { block } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { FONTS } from '../support/fonts.js';
import { readPicture } from '../support/pictures.js';

const CARD = anim(
  '<param name="who"/><param name="fill-color" default="red"/>\n<rect width="200" height="200" fill="{fill-color}"/><title text="{who}" size="20"/>',
  { numframes: 3 },
);
const batch = (box, output, options) => renderIn(box, 'card.anim', output, { data: box.path('t.csv'), ...options });
const failure = (work) =>
  work.then(
    () => [],
    ({ problems }) => problems,
  );

test('each row is written as one command would write it, inside the folder, and --json lists them', async () => {
  const box = sandbox({ 'card.anim': CARD, 't.csv': 'ID;Who;Fill Color\n7;../Mia;blue\n\n8;<b>&;\n' });
  const { rows, warnings } = await box.json(
    'render card.anim --data t.csv -o out/{id}-{who}.mp4 --encoder builtin -j 1',
  );
  expect(rows).toMatchObject([
    { row: 1, line: 2, status: 'written', output: 'out/7-___Mia.mp4', frames: 3 },
    { row: 2, line: 4, status: 'written', output: 'out/8-_b_&.mp4', frames: 3 },
  ]);
  expect([warnings, box.list('out')]).toEqual([[], ['7-___Mia.mp4', '8-_b_&.mp4']]);
  await renderIn(box, 'card.anim', 'alone.mp4', { set: { who: '<b>&' }, encoder: 'builtin', cache: false });
  expect(box.read('alone.mp4').equals(box.read('out/8-_b_&.mp4'))).toBe(true);
});

test('a worker that keeps its art from row to row paints each as it would alone', async () => {
  const text =
    '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30"><text y="20" font-family="Nunito ExtraLight, Nunito">Hi</text></svg>';
  const body = `<param name="art"/><param name="font"/><param name="side" default="96"/>
    <font src="{font}"/><prop image="{art}" x="30"/><prop image="sun" width="20"/>`;
  const box = sandbox({ 'card.anim': anim(body, { width: '{side}' }), 'red.svg': block('red'), 'text.svg': text });
  const data = [
    { art: 'red.svg', font: 'nunito' },
    { art: 'text.svg', font: 'nunito' },
    { art: 'text.svg', font: FONTS.variable },
    { art: 'red.svg', font: 'nunito', side: 70 },
  ];
  await batch(box, '{row}.png', { data });
  for (const [index, set] of data.entries()) {
    await renderIn(box, 'card.anim', 'alone.png', { set });
    expect(box.read('alone.png').equals(box.read(`${index + 1}.png`)), `row ${index + 1}`).toBe(true);
  }
  expect(box.read('2.png').equals(box.read('3.png'))).toBe(false);
});

test('every bad row is named by its line, and nothing is written', async () => {
  const box = sandbox({ 'card.anim': CARD, 't.csv': 'who,fill-color\nMia,blue\n"Two\nlines",bleu\n,red\nMIA,red\n' });
  const problems = await failure(batch(box, 'out/{who}.png'));
  expect(problems).toMatchObject([
    { line: 3, message: expect.stringMatching(/^row 2: .*card.anim:3:32: "fill" .*"bleu".*the param "fill-color"/) },
    { line: 5, message: expect.stringContaining('the param "who" has no value; fill in its column') },
    { line: 6, message: expect.stringMatching(/^row 4: it would write .* as row 1, on line 2, does; put \{row\}/) },
  ]);
  expect([problems[0].file, box.list()]).toEqual([box.path('t.csv'), ['card.anim', 't.csv']]);
});

test('what every row has is said once, as is a column that nothing takes', async () => {
  const box = sandbox({
    'card.anim': CARD.replace('<rect', '<odd/><rect'),
    't.csv': 'who,fill-colour\nMia,blue\n李,red\n',
  });
  const heard = [];
  const { warnings } = await batch(box, '{row}.svg', { onWarning: (warning) => heard.push(warning) });
  expect(warnings).toMatchObject([
    { code: 'unused-column', message: expect.stringContaining('did you mean "fill-color" for "fill-colour"?') },
    { code: 'unknown-element', file: box.path('card.anim') },
    { code: 'missing-glyph', file: box.path('t.csv'), line: 3 },
  ]);
  expect(heard).toEqual(warnings);
});

test.each([
  ['who\nA\nB', 'a.png', 'every row would write'],
  ['who\nA', '{woh}.png', 'has {woh}, which is neither a param nor a column; did you mean "who"?'],
  ['name\nA', '{row}.png', 'no column is named as a param is: the header has "name", and the params are "who"'],
  ['who\nA\nB', '{row}.txt', 'cannot tell what to write'],
])('the table %j with the output %s is refused', async (table, output, message) => {
  const box = sandbox({ 'card.anim': CARD, 't.csv': table });
  await expect(batch(box, output)).rejects.toThrow(message);
  expect(box.list()).toEqual(['card.anim', 't.csv']);
});

test('no row may write what another reads, or has a damaged picture', async () => {
  const files = {
    'card.anim': anim('<param name="art"/><prop image="{art}.svg"/>'),
    'a.svg': block('red'),
    'b.svg': block('blue'),
  };
  const box = sandbox({ ...files, 'c.svg': 'not a picture', 't.csv': 'art,to\na,b\nb,d\nc,e' });
  expect(await failure(batch(box, '{to}.svg'))).toMatchObject([
    { line: 4, code: 'bad-image' },
    { line: 2, message: expect.stringContaining('it is one of the input files') },
  ]);
});

test('a stopped batch resumes, and later renders only the rows that have changed or gone', async () => {
  const box = sandbox({ 'card.anim': CARD, 't.csv': 'who\nA\nB\nC\nD' });
  const statuses = async (options) =>
    (await batch(box, 'out/{who}.svg', options)).rows.map(({ status }) => status[0]).join('');
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 2 && stop.abort(new Error('stopped'));
  await expect(statuses({ signal: stop.signal, onProgress })).rejects.toThrow('stopped');
  expect(box.list('out')).toEqual(['A.svg', 'B.svg']);
  const { mtimeMs } = statSync(box.path('out/A.svg'));
  expect(await statuses()).toBe('kkww');
  expect(statSync(box.path('out/A.svg')).mtimeMs).toBe(mtimeMs);
  box.write('t.csv', 'who,fill-color\nNew,\nA,\nB,blue\nC,\nD,');
  rmSync(box.path('out/D.svg'));
  expect(await statuses()).toBe('wkwkw');
  expect([await statuses({ cache: false }), await statuses({ scale: 2 })]).toEqual(['wwwww', 'wwwww']);
});

test('shards deal out the rows, which keep their numbers, and "set" holds for them all', async () => {
  const box = sandbox({ 'card.anim': CARD, 't.csv': 'who\nA\nB\nC\nD\nE' });
  const { rows } = await batch(box, 'out/{row}.png', { shard: '2/3', jobs: 2, set: { 'fill-color': 'blue' } });
  expect([rows.map(({ row }) => row), box.list('out')]).toEqual([
    [2, 5],
    ['2.png', '5.png'],
  ]);
  expect((await readPicture(box.path('out/5.png'))).at(1, 1)).toEqual([0, 0, 255, 255]);
});
