import { describe, expect, test } from 'vitest';
import { check } from '../../dist/index.js';
import { channel, inkOf, open, scene } from '../scene/scenes.js';
import { repo } from '../support/cli.js';

const noticesIn = async (body, root) => (await scene(body, root).problems()).notices;
const slide = (name, keyframes) =>
  channel(
    `${name}:position`,
    Object.fromEntries(Object.entries(keyframes).map(([frame, [x, y]]) => [frame, { x, y }])),
  );
const LONG = 'This sentence has fifty characters, all told, yes.';

test.each([
  [
    '<title x="390">Hello</title>',
    'text-cut-off',
    '"Hello" of "Title" is cut off by the right edge of the picture at 0s (frame 0)',
  ],
  [
    `<title name="T">Hello</title>${slide('T', { 30: [200, 150], 60: [200, 0] })}`,
    'text-cut-off',
    'top edge of the picture at 2s',
  ],
  [
    '<group x="-200"><title start="30">Hello</title></group>',
    'text-cut-off',
    'outside the picture at 1s (frame 30), and never',
  ],
  ['<group x="200" y="150" scale-x="9"><title>Hello</title></group>', 'text-cut-off', 'left edge'],
  [
    '<title y="280">Hello</title><caption start="45">Goodbye</caption>',
    'text-overlap',
    '"Goodbye" of "Caption" covers "Hello" of "Title" at 1.5s',
  ],
  [
    `<caption start="30" end="60">${LONG}</caption>`,
    'text-brief',
    'shows for about 1s at 1s (frame 30), but takes 2.3s to read',
  ],
  [
    `<actor name="A" rig="harold" scale="0.4"/>${channel('A:text', { 90: { text: 'And one more thing' } })}`,
    'text-brief',
    'of "A" shows',
  ],
  [
    channel('wind', { 0: 0, 100: 1, 101: 0, '5s': 1 }),
    'keyframes-past-end',
    '"wind" has 2 keyframes after the film ends at frame 100',
  ],
])('%s gets a notice', async (body, code, message) => {
  expect(await noticesIn(body)).toMatchObject([{ code, line: 2, message: expect.stringContaining(message) }]);
});

test.each([
  [
    'slides in and out',
    `<title name="T">Hello</title>${slide('T', { 20: [-200, 150], 30: [200, 150], 70: [200, 150], 80: [600, 150] })}`,
  ],
  [
    'rolls as credits',
    `<title name="T" size="90" text="A&#10;B&#10;C&#10;D"/>${slide('T', { 0: [200, 600], 100: [200, -300] })}`,
  ],
  ['is its own shadow', '<title x="202" y="152">Hello</title><title>Hello</title>'],
  ['fades into the next', '<title end="55" fade="10">Hello</title><title start="45" fade="10">Goodbye</title>'],
  ['stands close under another', '<title y="100" size="30">Happy</title><title y="130" size="30">birthday</title>'],
  [
    'counts',
    `<title name="T"/>${channel('T:text', { 0: { text: '10 km' }, 3: { text: '20 km' }, 6: { text: '30 km' } })}`,
  ],
  ['is there long enough', `<caption end="70">${LONG}</caption>`],
  ['is never shown', '<title x="900" opacity="0">Hello</title>'],
])('a title that %s gets none', async (_, body) => {
  expect(await noticesIn(body)).toEqual([]);
});

test('words are said to be cut off within a few pixels of where their ink is', async () => {
  const title = (x) => `<title x="${x}" color="red">HELLO</title>`;
  const room = 400 - inkOf(await scene(title(200)).picture()).right;
  expect([(await noticesIn(title(200 + room - 2))).length, (await noticesIn(title(200 + room + 2))).length]).toEqual([
    0, 1,
  ]);
});

test('each shot has its own end, and the words of two shots may cross in a transition', async () => {
  const { notices } = await open(`<anim version="1">
    <shot name="A" length="3s"><title>One</title>${channel('wind', { 91: 1 })}</shot>
    <shot name="B" length="4s" transition="crossfade" transition-length="2s"><title>Two</title>${channel('wind', { 120: 1 })}</shot>
  </anim>`).problems();
  expect(notices).toMatchObject([{ line: 2, message: expect.stringContaining('after the shot "A" ends at frame 90') }]);
});

describe("a script's line", () => {
  const acted = async (steps, mia = 'x="300"') => {
    const stage = `<actor name="Mia" rig="person" ${mia} y="650"/><actor name="Gus" rig="person" x="1100" y="650"/>`;
    const movie = open(
      `<anim version="1"><shot length="1s"/><shot name="A">${stage}<script>\n${steps}</script></shot></anim>`,
    );
    return (await movie.problems({ cacheDir: movie.box.cache })).notices;
  };
  const HELLO = '<say actor="Mia" show="none">Hello there.</say>';

  test('gets a notice if its speaker is off the stage, hidden or outside a close shot', async () => {
    const unseen = [
      {
        code: 'speaker-unseen',
        line: 2,
        message: expect.stringMatching(/^"Mia" says "Hello there.", but is out of the picture at 1.\d+s/),
      },
    ];
    expect(await acted(HELLO)).toEqual([]);
    expect(await acted(HELLO, 'x="-200"')).toMatchObject(unseen);
    expect(await acted(HELLO, 'x="300" opacity="0"')).toMatchObject(unseen);
    expect(await acted(`<camera on="Gus" size="close" cut="true"/>${HELLO}`)).toMatchObject(unseen);
  });

  test('gets one if it is hurried, unless it is heard', async () => {
    expect(await acted(`<say actor="Mia" length="0.8s">${LONG}</say>`)).toMatchObject([
      { code: 'text-brief', line: 2 },
    ]);
    const quick = 'x="300" voice="alto" pace="2"';
    expect(await acted('<say actor="Mia" show="bubble">Straight through</say>', quick)).toEqual([]);
  });
});

test('check prints notices, and --strict passes all the same', async () => {
  const { stdout, stderr } = await scene('<title x="0">Hello</title>').box.ok('check movie.anim --strict');
  expect(stderr).toMatch(/^movie.anim:2:1: notice: .* \[text-cut-off\]\n$/);
  expect(stdout).toBe('Checked 1 file: 0 errors, 0 warnings, 1 notice\n');
});

test('the greeting has none, even for a very long name', async () => {
  const { files } = await check(repo('fixtures/greeting.anim'), { set: { who: 'Maria de la Cruz '.repeat(3) } });
  expect(files).toMatchObject([{ errors: [], warnings: [], notices: [] }]);
});
