import { describe, expect, test } from 'vitest';
import { fillPath } from '../../dist/export/index.js';
import { inspect, newScene, SceneFile, snapshot } from '../../dist/index.js';
import { block, codes, inkOf, open, scene } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { anim } from '../support/cli.js';

const WHO = '<param name="who" default="friend"/>';
const textsOf = ({ things }) => things.map(({ text }) => text);
const messages = (problems) => problems.map(({ message }) => message);

describe('a param', () => {
  test('stands in attributes, in text and in the root, and inspect reports it', async () => {
    const declared = `${WHO}<param name="size" default="200"/>`;
    const movie = scene(`<title x="{size}" text="Hi {who}"/><caption>Bye, {who}</caption>${declared}`, {
      width: '{size}0',
    });
    expect(await movie.at()).toMatchObject({ width: 2000, params: { who: 'friend', size: '200' }, warnings: [] });
    const set = await movie.at(0, { set: { who: 'Zoë', size: 50 } });
    expect([set.width, set.things[0].x, textsOf(set)]).toEqual([500, 50, ['Hi Zoë', 'Bye, Zoë']]);
  });

  test('has a default that names an earlier one', async () => {
    const movie = scene(`${WHO}<param name="spoken" default="dear {who}"/><title text="{spoken}"/>`);
    expect(textsOf(await movie.at(0, { set: { who: 'Zoë' } }))).toEqual(['dear Zoë']);
  });

  test.each(['"/><tree/><title text="', '</title><tree/>', '&amp; &#10; <!--', '{other}', '{{who}}', "$& $1 $'"])(
    'with the value %s stays that text',
    async (who) => {
      const movie = scene(`${WHO}<param name="other" default="{who}"/><title text="{who}"/><title>{who}</title>`);
      expect(textsOf(await movie.at(0, { set: { who } }))).toEqual([who, who]);
    },
  );

  test('is escaped by double braces; other braces are text, with a warning only if the scene has params', async () => {
    const title = '<title text="{{who}} {woh} {{x}} {"/>';
    const declared = await scene(WHO + title).at();
    expect(textsOf(declared)).toEqual(['{who} {woh} {{x}} {']);
    expect(messages(declared.warnings)[0]).toBe('no param is named "woh", so its braces are text; did you mean "who"?');
    expect(await scene(title).at()).toMatchObject({ things: [{ text: '{{who}} {woh} {{x}} {' }], warnings: [] });
  });

  test('with a bad value is reported at the attribute that it reached, by name', async () => {
    const { errors } = await scene('<param name="left" default="1"/>\n<title x="{left}"/>').problems({
      set: { left: 'far' },
    });
    const message = '"x" of <title> is "far", but expected a number (from the param "left")';
    expect(errors).toMatchObject([{ code: 'bad-value', line: 3, column: 8, message }]);
  });

  test('that is misspelt or has no value is an error, and what follows from that is not listed', async () => {
    const movie = scene('<param name="left"/><title x="{left}"/>');
    expect(codes((await movie.problems()).errors)).toEqual(['missing-param']);
    expect(messages((await movie.problems({ set: { lfet: 1 } })).errors)).toEqual([
      '"set" gives "lfet", but the scene has no such param; did you mean "left"?',
      'the param "left" has no value; give it one with "set", or declare a "default"',
    ]);
    expect(codes((await scene('').problems({ set: { constructor: 1 } })).errors)).toEqual(['unknown-param']);
    expect(codes((await scene(`${WHO}${WHO}<param name="a{"/>`).problems()).errors)).toEqual([
      'repeated-name',
      'bad-value',
    ]);
  });

  test('cannot swell a scene past its limit', async () => {
    const movie = scene(`${WHO}<title text="${'{who}'.repeat(11)}"/>`);
    expect(codes((await movie.problems({ set: { who: 'x'.repeat(1e6) } })).errors)).toEqual(['limit']);
  });

  test('that names a file is held to the root', async () => {
    const files = { 'red.svg': block('red'), '../outside.svg': block('red') };
    const movie = scene('<param name="art"/><prop image="{art}"/>', {}, files);
    const reading = (art) => ({ root: movie.box.dir, set: { art } });
    expect(inkOf(await movie.picture(0, reading('red.svg'))).count).toBe(400);
    const [{ message }] = (await movie.problems(reading('../outside.svg'))).errors;
    expect(message).toMatch(/only files inside "root" may be read \(from the param "art"\)/);
  });
});

describe('params serve', () => {
  test('includes, which may declare them and be chosen by them, and a cast, whose defaults win', async () => {
    const movie = scene(
      '<param name="look" default="a"/><title text="{mood}"/><include src="{look}.anim"/>',
      {},
      {
        'a.anim': anim('<param name="mood" default="calm"/><param name="look" default="no"/><title text="{look}"/>'),
        'b.anim': anim('<include src="a.anim"/><title text="B"/>'),
        'cast.anim': anim('<param name="mood" default="glad"/><caption text="{look}"/>'),
      },
    );
    expect(textsOf(await movie.at())).toEqual(['calm', 'a']);
    expect(textsOf(await movie.at(0, { set: { look: 'b', mood: 'sad' } }))).toEqual(['sad', 'b', 'B']);
    expect(textsOf(await movie.at(0, { cast: movie.box.path('cast.anim') }))).toEqual(['glad', 'a', 'a']);
    expect(
      (await movie.problems({ set: { look: 'gone' } })).errors.filter(({ code }) => code === 'bad-scene'),
    ).toHaveLength(1);
  });

  test("shots, whose files keep their own defaults unless the film's or the caller's replace them", async () => {
    const card = (line) =>
      anim(`<param name="line" default="${line}"/><param name="who" default="?"/><title text="{line} {who}"/>`);
    const shots = '<shot length="10"><title text="{who}"/></shot><shot src="a.anim"/><shot src="b.anim"/>';
    const movie = open(`<anim version="1">${WHO}${shots}</anim>`, { 'a.anim': card('Hi'), 'b.anim': card('Bye') });
    const all = async (set) =>
      (await Promise.all([0, 10, 20].map((frame) => movie.at(frame, { set })))).flatMap(textsOf);
    expect(await all()).toEqual(['friend', 'Hi friend', 'Bye friend']);
    expect(await all({ line: 'Oh' })).toEqual(['friend', 'Oh friend', 'Oh friend']);
  });

  test('a video and its cache, snapshots, new --from and an editor, which leaves the braces', async () => {
    const { box, file } = scene(
      '<param name="fill" default="red"/><rect name="A" width="50" height="50" fill="{fill}"/>',
      { numframes: 2 },
    );
    const blue = { set: { fill: 'blue' } };
    await renderIn(box, 'movie.anim', '{fill}.webp');
    expect(await renderIn(box, 'movie.anim', '{fill}.webp', blue)).toMatchObject({ cachedFrames: 0 });
    expect(box.read('red.webp').equals(box.read('blue.webp'))).toBe(false);
    await snapshot(file, { update: true, scale: 0.1 });
    expect((await snapshot(file, { ...blue, report: false })).files[0].changes).toMatchObject([{ name: 'A' }]);
    await newScene(box.path('blue.anim'), { from: file, ...blue });
    expect(box.read('blue.anim', 'utf8')).toContain('fill="blue"');
    await (await SceneFile.open(file, blue)).set('A', { x: 7 }).save();
    expect(box.read('movie.anim', 'utf8')).toContain('fill="{fill}" x="7"');
    expect((await inspect(file)).things[0].x).toBe(7);
  });
});

test('--set may be repeated, and its value may hold "="', async () => {
  const { box } = scene(`${WHO}<param name="sum"/>`);
  expect((await box.json('inspect movie.anim --set who= --set sum=1+1=2')).params).toEqual({ who: '', sum: '1+1=2' });
  expect(await box.run('check movie.anim --set who')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('expected name=value'),
  });
});

test.each([
  ['Zoë & 李', 'Zoë & 李'],
  ['../../etc/x', '___.._etc_x'],
  ['..', '__'],
  ['C:\\a"<b>|?*', 'C__a__b____'],
  ['a%04d\n\u202eb.', 'a_04d__b_'],
  ['', '_'],
  ['nul', 'nul_'],
  ['語'.repeat(90), '語'.repeat(33)],
])('in a path, the value %j becomes %j', (value, name) => {
  expect(fillPath('out/{who}/{else}.mp4', (asked) => (asked === 'who' ? value : undefined))).toBe(
    `out/${name}/{else}.mp4`,
  );
});
