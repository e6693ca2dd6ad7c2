import { expect, test } from 'vitest';
import { check } from '../../dist/index.js';
import { sandbox } from '../support/cli.js';
import { channel, problemsOf, sceneText } from './films.js';

const shot = (name, more = '') => `<shot name="${name}" length="10" ${more}/>`;

// Each case's last line is at fault, and its first is line 2.
test.each([
  [['<rect name="A" mask="B"/>', '<rect name="B" mask="A"/>'], 'cycle', '"A" is masked by "B" is masked by "A"'],
  [['<rect name="A" mask="A"/>'], 'cycle', '"A" is masked by "A"'],
  [['<group name="G">', '<rect mask="G"/></group>'], 'cycle', '"G" holds "Rect" is masked by "G"'],
  [['<rect name="Hole"/>', '<rect mask="Hoel"/>'], 'unknown-name', 'did you mean "Hole"'],
  [['<rect name="A" along="B"/>', '<rect name="B" along="A"/>'], 'cycle', '"A" goes along "B" goes along "A"'],
  [['<basket/>', '<rect along="Basket"/>'], 'unknown-name', 'that is not a <path>'],
  [['<group><rect name="A"/></group>', '<rect name="A"/>'], 'repeated-name', 'a.anim:2'],
  [['<path d="M0 0 L10 10 X 5"/>'], 'bad-value', 'it goes wrong at "X 5"'],
  [['<path d="M0 0 C10 10 20"/>'], 'bad-value', 'it ends before its last command has all its numbers'],
  [['<rect along="P" mask="P" holder="p"/>', '<path name="P" d="M"/>'], 'bad-value', '"d" of <path>'],
  [['<path d="L10 10"/>'], 'bad-value', 'it must start with M'],
  [[`<path d="M0 0${'h1'.repeat(20_000)}"/>`], 'bad-value', 'up to 20,000 commands'],
  [['<rect fill="linear-gradient(red 10px, blue)"/>'], 'bad-value', 'stops in percent'],
  [[`<rect fill="linear-gradient(${Array(101).fill('red')})"/>`], 'bad-value', 'up to 100 stops'],
  [[`<rect stroke="red" stroke-dasharray="${'1 '.repeat(21)}"/>`], 'bad-value', 'up to 20 lengths'],
  [['<rect blur="201"/>'], 'bad-value', 'from 0 to 200'],
  [['<rect drop-shadow="1001 0 red"/>'], 'bad-value', 'up to 1,000'],
  [['<rect/>', channel('Rect:fill', { 0: 'redd' })], 'bad-value', '"redd"'],
  [['<shot/>'], 'missing-attribute', 'needs "length"'],
  [[shot('A'), shot('A')], 'repeated-name', 'a shot named "A"'],
  [[shot('A'), shot('B', 'transition="wipe" transition-length="11"')], 'bad-value', 'the shot has only 10'],
  [
    [shot('A'), shot('B', 'transition="dip"'), shot('C', 'transition="iris" transition-length="6"')],
    'bad-value',
    '"B" before it has only 5 after its own transition',
  ],
  [Array(1001).fill('<shot length="1"/>'), 'limit', '1,000'],
  [[shot('A'), '<camera zoom="2"/>'], 'no-effect', 'put the camera inside a <shot>'],
  [
    [shot('A'), shot('B', 'transition-length="5"')],
    'no-effect',
    '"transition-length" does nothing when "transition" is cut',
  ],
  [
    [shot('A', 'transition="wipe" transition-color="red"')],
    'no-effect',
    '"transition-color" does nothing when "transition" is wipe',
  ],
  [['<shot length="9"><rect/></shot>', channel('Rect:blur', { 0: 1 })], 'unknown-channel', 'nothing is named "Rect"'],
  [['<rect start="5" end="5"/>'], 'no-effect', 'never shows'],
  [['<rect progress="0.5"/>'], 'no-effect', 'goes "along" nothing'],
  [['<path d="M0 0h50" arrow="end"/>'], 'no-effect', '"arrow" does nothing without a "stroke"'],
  [['<actor>', '<rect name="A" stroke-width="4"/></actor>'], 'no-effect', '"stroke-width" does nothing'],
])('mistake %# is reported at its line', async (lines, code, cause) => {
  const problems = await problemsOf(lines.join('\n'));
  expect(problems).toEqual([expect.stringContaining(cause)]);
  expect(problems[0]).toMatch(new RegExp(`^${lines.length + 1} ${code}: `));
});

test('a film that ends before one of its shots says so', async () => {
  expect(await problemsOf(shot('A') + shot('B'), { numframes: '1s' })).toEqual([
    expect.stringMatching(/^1 no-effect: the film ends at frame 10, before the shot "B"/),
  ]);
  expect(await problemsOf(shot('A') + shot('B'), { numframes: 11 })).toEqual([]);
});

test('a shot that includes itself, by way of another file, is refused there', async () => {
  const box = sandbox({ 'a.anim': sceneText('<shot src="b.anim"/>'), 'b.anim': sceneText('\n<shot src="a.anim"/>') });
  const [{ errors }] = (await check(box.path('a.anim'))).files;
  expect(errors).toMatchObject([{ file: box.path('b.anim'), line: 3, code: 'cycle' }]);
  expect(errors[0].message).toMatch(/a\.anim has a shot of .*b\.anim has a shot of .*a\.anim$/);
});

test('files that each have two shots of the next stop at the limit, and do not double for ever', async () => {
  const twice = (index) => [`${index}.anim`, sceneText(`<shot src="${index + 1}.anim" length="1"/>`.repeat(2))];
  const files = {
    ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => twice(index))),
    '40.anim': sceneText(''),
  };
  const [{ errors }] = (await check(sandbox(files).path('0.anim'))).files;
  expect(errors).toMatchObject([{ code: 'limit', message: expect.stringContaining('1,000') }]);
});
