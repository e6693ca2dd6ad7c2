import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { scene } from './scenes.js';

/** Read in full, this would take several times the heap that the command is given. */
const BULK = `<channel name="wind">${'<keyframe frame="0" value="0"/>'.repeat(400_000)}</channel>`;
const nested = (depth) =>
  `<actor>${Array.from({ length: depth - 2 }, (_, level) => `<part name="P${level}">`).join('')}${'</part>'.repeat(depth - 2)}</actor>`;
const LAUGHS = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);

const CLAIMS_TOO_MUCH = solidPng('red');
CLAIMS_TOO_MUCH.writeUInt32BE(60_000, 16);
CLAIMS_TOO_MUCH.writeUInt32BE(60_000, 20);

const PAST = {
  bytes: ['', 'limit of 32 MB'],
  nesting: [anim(nested(101) + BULK), 'limit of 100'],
  frames: [anim(BULK, { numframes: 1_000_001 }), 'limit of 1,000,000'],
  rate: [anim(BULK, { framerate: 241 }), 'limit of 240'],
  side: [anim(BULK, { height: 8193 }), 'limit of 8,192'],
  trees: [anim('<tree/>'.repeat(1001) + BULK), 'limit of 1,000'],
  elements: [anim('<a/>'.repeat(8_000_000)), 'limit of 100,000'],
  entities: [`<!DOCTYPE anim [<!ENTITY e0 "ha">${LAUGHS.join('')}]>${anim('<title>&e12;</title>')}`, 'entities'],
  image: [anim('<prop image="huge.png"/>'), '60000x60000 pixels, over the limit of 8,192'],
};

test('each limit is refused by name, within a heap of 96 MB', async () => {
  const box = sandbox({ 'huge.png': CLAIMS_TOO_MUCH });
  for (const [name, [text]] of Object.entries(PAST)) box.write(`${name}.anim`, text);
  truncateSync(box.path('bytes.anim'), 32 * 1024 * 1024 + 1);
  const { code, stdout } = await box.run('check . --json', { env: { NODE_OPTIONS: '--max-old-space-size=96' } });
  expect(code).toBe(2);
  const said = JSON.parse(stdout).files.map(({ file, errors }) => [file, errors.map(({ message }) => message)]);
  const expected = Object.entries(PAST).map(([name, [, words]]) => [`${name}.anim`, [expect.stringContaining(words)]]);
  expect(Object.fromEntries(said)).toEqual(Object.fromEntries(expected));
});

test.each([
  ['keyframes', `<channel name="wind">${'<keyframe/>'.repeat(1_000_001)}</channel>`, 'limit of 1,000,000'],
  [
    'parts',
    `<rig name="R">${Array.from({ length: 501 }, (_, at) => `<part name="P${at}"/>`).join('')}</rig>${'<actor rig="R"/>'.repeat(20_000)}`,
    'limit of 250,000',
  ],
])('too many %s are refused before they fill a heap of 1 GB', async (_, body, words) => {
  const box = sandbox({ 'a.anim': anim(body) });
  const { code, stderr } = await box.run('check a.anim', { env: { NODE_OPTIONS: '--max-old-space-size=1024' } });
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test('a scene that is just at every limit is read', async () => {
  const root = { numframes: 1_000_000, framerate: 240, width: 8192, height: 8192 };
  const { errors, warnings } = await scene(nested(100) + '<tree/>'.repeat(1000), root).problems();
  expect([errors, warnings]).toEqual([[], []]);
});

const chain = (count, link) => Array.from({ length: count }, (_, index) => link(index)).join('');

test.each([
  ['parts', `<actor><part name="P0"/>${chain(101, (at) => `<part name="P${at + 1}" parent="P${at}"/>`)}</actor>`],
  ['holders', `<basket name="B0"/>${chain(101, (at) => `<basket name="B${at + 1}" holder="B${at}"/>`)}`],
  ['includes', '<include src="0.anim"/>'],
])('%s that nest by name have the same limit as elements', async (kind, body) => {
  const files = Array.from({ length: kind === 'includes' ? 102 : 0 }, (_, at) => [
    `${at}.anim`,
    anim(`<include src="${at + 1}.anim"/>`),
  ]);
  const { errors } = await scene(body, {}, Object.fromEntries(files)).problems();
  expect(errors).toEqual([expect.objectContaining({ code: 'limit', message: expect.stringContaining('of 100') })]);
});

const race = (fuel, more = '') =>
  `<race fuel="${fuel}"><map>A....\n.....\n..B..</map><car name="A" driver="random"/><car name="B" driver="random"/><start frame="0"/>${more}</race>`;
const LONGEST = { numframes: 1_000_000, framerate: 0.1 };
const tubes = (count) => chain(count, (at) => `<tube name="T${at}" x="9" y="9" size="200" outlet="T0"/>`);

test('totals across attractions and includes are refused by name, within a heap of 400 MB', async () => {
  const past = {
    jewels: [anim('<jewels count="2000"/>'.repeat(2000)), 'places for marbles and cars than the limit of 200,000'],
    tubes: [anim(`<marbles>${tubes(20_000)}</marbles>`), 'places for marbles and cars than the limit of 200,000'],
    attractions: [anim('<pinata/>'.repeat(1001)), 'more attractions than the limit of 1,000'],
    race: [anim(race(1e9), LONGEST), 'more units of work than the limit of 150,000,000'],
    includes: [anim(chain(3, (at) => `<include src="parts/${at}.xml"/>`)), 'more elements than the limit of 200,000'],
  };
  const box = sandbox();
  for (const [name, [text]] of Object.entries(past)) box.write(`${name}.anim`, text);
  for (const at of [0, 1, 2]) box.write(`parts/${at}.xml`, anim('<prop/>'.repeat(70_000)));
  const { code, stdout } = await box.run('check . --json', { env: { NODE_OPTIONS: '--max-old-space-size=400' } });
  expect(code).toBe(2);
  const said = JSON.parse(stdout).files.map(({ file, errors }) => [file, errors]);
  const expected = Object.entries(past).map(([name, [, words]]) => [
    `${name}.anim`,
    [expect.objectContaining({ code: 'limit', line: 2, message: expect.stringContaining(words) })],
  ]);
  expect(Object.fromEntries(said)).toEqual(Object.fromEntries(expected));
});

test('a race that stops, or runs out of fuel, may stand in a movie of any length', async () => {
  const { attractions } = await scene(race(1e9, '<stop frame="9"/>') + race(3), LONGEST).at(999_999);
  expect(attractions.map(({ status }) => status)).toEqual(['finished', 'started']);
});

test('the limits of shots, speech, params, subtitles, grammars, shapes and puppets hold within a heap of 200 MB', async () => {
  const drawing = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${body}</svg>`;
  const box = sandbox({
    'many.srt': '0:01-->0:02\na\n'.repeat(1_000_000),
    'layers.svg': drawing('<rect id="Hat" width="9" height="9"/>'.repeat(501)),
    'shapes.svg': drawing('<g/>'.repeat(50_001)),
  });
  const past = {
    shots: ['<shot length="1"/>'.repeat(1001), 'more shots than the limit of 1,000'],
    line: [`<actor name="A" rig="harold"/><script><say actor="A">${'a '.repeat(1e5)}</say></script>`, 'limit of 1,000'],
    params: [`<param name="a" default="${'x'.repeat(1e5)}"/><title text="${'{a}'.repeat(1e5)}"/>`, '10,000,000'],
    cues: ['<subtitles src="many.srt"/>', 'more cues than the limit of 100,000'],
    limbs: ['<species name="S" axiom="F" generations="50"><rule for="F" to="FF"/></species>', 'limit is 20,000'],
    commands: [`<path d="M0 0${'h1'.repeat(4e6)}"/>`, 'up to 20,000 commands'],
    stops: [`<rect fill="linear-gradient(${'red,'.repeat(2e6)}red)"/>`, 'up to 100 stops'],
    dashes: [`<rect stroke-dasharray="${'1 '.repeat(4e6)}"/>`, 'up to 20 lengths'],
    layers: ['<rig name="R" src="layers.svg"/><actor rig="R"/>', 'more named layers than the limit of 500'],
    shapes: ['<rig name="R" src="shapes.svg"/><actor rig="R"/>', 'more shapes than the limit of 50,000'],
  };
  for (const [name, [body]] of Object.entries(past)) box.write(`${name}.anim`, anim(body));
  const { code, stdout } = await box.run('check . --json', { env: { NODE_OPTIONS: '--max-old-space-size=200' } });
  expect(code).toBe(2);
  const said = JSON.parse(stdout).files.map(({ file, errors }) => [file, errors.map(({ message }) => message)]);
  const expected = Object.entries(past).map(([name, [, words]]) => [`${name}.anim`, [expect.stringContaining(words)]]);
  expect(Object.fromEntries(said)).toEqual(Object.fromEntries(expected));
});

test.each([
  ['many.csv', 'more rows than the limit of 100,000', () => `who\n${'a\n'.repeat(4e6)}`],
  ['many.json', 'more rows than the limit of 100,000', () => `[${'{},'.repeat(4e6)}{}]`],
  ['wide.csv', 'neither a param nor a column', () => `who${chain(10_000, (at) => `,c${at}`)}\n${'a\n'.repeat(2000)}`],
])('the table %s is read within a heap of 200 MB, and refused: %s', async (name, words, content) => {
  const box = sandbox({ 'a.anim': anim('<param name="who"/>'), [name]: content() });
  const env = { NODE_OPTIONS: '--max-old-space-size=200' };
  const { code, stderr } = await box.run(`render a.anim --data ${name} -o {nobody}.png`, { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});
