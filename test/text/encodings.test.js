import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SceneFile } from '../../dist/index.js';
import { codes, open } from '../scene/scenes.js';
import { repo, sandbox } from '../support/cli.js';

/** A file whose title is `bytes`, which has a character for each byte. */
const file = (encoding, bytes) =>
  Buffer.from(
    `${encoding ? `<?xml version="1.0" encoding="${encoding}"?>` : ''}\n<anim version="1">\n<title text="${bytes}"/></anim>`,
    'latin1',
  );

const LEGACY = [
  ['ISO-8859-2', 'Wa\xb3\xeasa', 'Wałęsa'],
  ['windows-1251', '\xdf\xe1\xeb\xee\xea\xee', 'Яблоко'],
  ['KOI8-R', '\xf1\xc2\xcc\xcf\xcb\xcf', 'Яблоко'],
  ['ISO-8859-15', '5 \xa4', '5 €'],
  ['Shift_JIS', '\x82\xe8\x82\xf1\x82\xb2', 'りんご'],
  ['ISO-2022-JP', '\x1b$B$j$s$4\x1b(B', 'りんご'],
  ['GBK', '\xc6\xbb\xb9\xfb', '苹果'],
];

test('the title of a file that declares ISO-8859-2 is read as it says', async () => {
  const box = sandbox({ 'scene.anim': readFileSync(repo('test/text/cases/declared-encoding.anim')) });
  expect(await box.json('inspect scene.anim')).toMatchObject({ things: [{ text: 'Wałęsa' }], warnings: [] });
});

test('the command line has the tables of the East Asian encodings', async () => {
  const box = sandbox({ 'scene.anim': file('Shift_JIS', '\x82\xe8') });
  expect((await box.json('inspect scene.anim')).things[0].text).toBe('り');
});

test.each([
  ...LEGACY,
  ['', 'Caf\xe9 \x96 5 \x80', 'Café – 5 €'],
  // Each of these has bytes that are valid UTF-8 by chance.
  ['', '\x84gro\xdf\x93', '„groß“'],
  ['UTF-8', '\xab\xa0caf\xe9\xa0\xbb', '«\u00a0café\u00a0»'],
  // A replacement character that was typed is no fault of the bytes.
  ['UTF-8', 'a\xef\xbf\xbdb', 'a\ufffdb'],
])('declared as "%s", %j reads as %s', async (encoding, bytes, text) => {
  const { things, warnings } = await open(file(encoding, bytes)).at();
  expect(things[0].text).toBe(text);
  expect(codes(warnings)).not.toContain('bad-encoding');
});

test.each([
  ['UTF-8', 'Zo\xc3\xab \xff!', 'Zoë \ufffd!', 18],
  ['', 'Zo\xc3\xab \xe9!', 'Zoë \ufffd!', 18],
  ['ISO-8859-1', 'Zo\xc3\xab \xe9!', 'Zoë \ufffd!', 18],
  ['Shift_JIS', '\x82\xe8\xff!', 'り\ufffd!', 15],
])('declared as "%s", a bad byte spoils one character, and is warned of', async (encoding, bytes, text, column) => {
  const { things, warnings } = await open(file(encoding, bytes)).at();
  expect(things[0].text).toBe(text);
  expect(warnings.filter(({ code }) => code === 'bad-encoding')).toMatchObject([{ line: 3, column }]);
});

test('a bad byte in an included file is warned of in that file', async () => {
  const movie = open('<anim version="1"><include src="a.anim"/></anim>', { 'a.anim': file('', '\xc3\xab\xff') });
  const { warnings } = await movie.at();
  expect(warnings.find(({ code }) => code === 'bad-encoding').file).toBe(movie.box.path('a.anim'));
});

test.each(LEGACY)('a file in %s is saved in it, with references for what it lacks', async (encoding, bytes, text) => {
  const box = sandbox({ 'movie.anim': file(encoding, bytes) });
  await (await SceneFile.open(box.path('movie.anim'))).set('Title', { text: `${text}, 🍎` }).save();
  expect(box.read('movie.anim')).toEqual(file(encoding, `${bytes}, &#127822;`));
});
