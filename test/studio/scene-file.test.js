import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, inspect, SceneFile } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';

const UNTIDY = `<?xml version="1.0"?>\r
<!-- Zoë's film -->\r
<anim   numframes = '90' version='1' >\r
\t<tree seed='1'   name='Oak' colour="green"/> <!-- the old one -->\r
\t<notes>keep <b>this</b></notes>\r
\t<actor name="Harold" rig="harold"></actor>\r
\t<channel name="harold : position">\r
\t\t<keyframe frame="0" x="10" y="20"/> <!-- he waits -->\r
\t\t<keyframe frame="2s" x="30" y="20" ease="in"/>\r
\t</channel>\r
</anim>`;

const COURSE =
  '<?xml version="1.0" encoding="UTF-8"?>\n<anim numframes="300" framerate="30">' +
  '<channel name="Harold:position"><keyframe frame="0" x="300" y="500"/><keyframe frame="60" x="400" y="500"/></channel>' +
  '<channel name="Harold:Left Arm"/></anim>';

async function open(content) {
  const box = sandbox({ 'movie.anim': content });
  return { box, file: await SceneFile.open(box.path('movie.anim')) };
}

const textOf = (file) => Buffer.from(file.bytes).toString();

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('in %s, saving changes the bytes of the edit and no others', async (_, encode) => {
  const { box, file } = await open(encode(UNTIDY));
  await file.save();
  expect(box.read('movie.anim')).toEqual(encode(UNTIDY));
  await file.set('oak', { seed: 77, harvest: '10s' }).setMovie({ numframes: 400 }).save();
  const edited = UNTIDY.replace("seed='1'", "seed='77'")
    .replace('"green"', '"green" harvest="10s"')
    .replace("'90'", "'400'");
  expect(box.read('movie.anim')).toEqual(encode(edited));
});

test('a keyframe goes in order, laid out as its neighbours are, and after their comments', async () => {
  const { file } = await open(UNTIDY);
  file.setKeyframes(30, { 'Harold:position': { x: 1, y: 2 } });
  expect(textOf(file)).toBe(UNTIDY.replace('waits -->', 'waits -->\r\n\t\t<keyframe frame="30" x="1" y="2"/>'));
  file.moveKeyframes(60, 10, ['Harold:position']);
  expect(file.channels['Harold:position'].map(({ frame, attributes }) => [frame, attributes.ease])).toEqual([
    [0, undefined],
    [10, 'in'],
    [30, undefined],
  ]);
});

test('any keyframes that are set and then removed leave the file as it was', async () => {
  const { file } = await open(UNTIDY);
  const channels = { 'Harold:position': { x: 1, y: 2 }, 'Harold:Left Arm': { angle: '9deg' }, wind: { value: 1 } };
  const keyframe = fc.tuple(fc.integer({ min: 1, max: 59 }), fc.constantFrom(...Object.keys(channels)));
  const property = fc.property(fc.uniqueArray(keyframe, { selector: String, minLength: 1 }), (keyframes) => {
    for (const [frame, name] of keyframes) file.setKeyframes(frame, { [name]: channels[name] });
    expect(Object.values(file.channels).flat()).toHaveLength(2 + keyframes.length);
    for (const [frame, name] of keyframes) file.removeKeyframes(frame, [name]);
    expect(textOf(file)).toBe(UNTIDY);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a course file stays a course file on one line, and keeps its landscape when a thing is added', async () => {
  const { box, file } = await open(COURSE);
  file.setKeyframes(5, { 'Harold:Left Arm': { angle: 1.5 } });
  expect(textOf(file)).toBe(COURSE.replace('Arm"/>', 'Arm"><keyframe frame="5" angle="1.5"/></channel>'));
  await file.add('basket', { name: 'Trug' }).save();
  expect(file.movie.numframes).toBe('300');
  expect((await inspect(box.path('movie.anim'))).things.map(({ name }) => name).sort()).toEqual([
    'Background',
    'Harold',
    'Trug',
  ]);
});

test('a tree can be added to a course file whose root has settings of its own', async () => {
  const { file } = await open(COURSE.replace('framerate="30"', 'framerate="30" startframe="0" mach1num="1"'));
  expect(file.add('tree', { name: 'Oak' }).things).toContainEqual(expect.objectContaining({ name: 'Oak' }));
});

test('a thing is removed with its channels and plays, and nameless ones keep their names', async () => {
  const channel = (name) => `<channel name="${name}:scale"><keyframe frame="0" value="2"/></channel>`;
  const { file } = await open(
    anim(
      [
        '<actor rig="harold"/>',
        '<actor rig="sparty"/>',
        '<play clip="wave" actor="Actor"/>',
        channel('Actor'),
        channel('Actor 2'),
      ].join('\n'),
    ),
  );
  expect(textOf(file.remove('Actor'))).toBe(anim(`<actor rig="sparty" name="Actor 2"/>\n${channel('Actor 2')}`));
});

test.each([
  [(file) => file.set('Oka', { seed: 2 }), 'did you mean "Oak"?'],
  [(file) => file.set('Oak', { seed: -1 }), 'from 0 to 4,294,967,295'],
  [(file) => file.set('Oak', { sead: 2 }), 'did you mean "seed"?'],
  [(file) => file.set('Oak', { 'x="1" y': 2 }), 'cannot name'],
  [(file) => file.add('basket/><basket'), 'cannot name'],
  [(file) => file.add('tree', { name: 'Oak' }), 'already a thing named "Oak"'],
  [(file) => file.setKeyframes(1.5, { wind: { value: 1 } }), 'a whole number of frames'],
  [(file) => file.setKeyframes(1, { wind: { frame: 2, value: 1 } }), 'moveKeyframes'],
  [(file) => file.setKeyframes(1, { 'Harold:Tail': { angle: 1 } }), 'no part or property "Tail"'],
  [(file) => file.moveKeyframes(0, 60, ['Harold:position']), 'already has a keyframe at frame 60'],
  [(file) => file.removeKeyframes(5, ['Harold:position']), 'no keyframe at frame 5'],
])('%s is refused, and changes nothing', async (edit, message) => {
  const { file } = await open(UNTIDY);
  expect(() => edit(file)).toThrow(InputError);
  expect(() => edit(file)).toThrow(message);
  expect(textOf(file)).toBe(UNTIDY);
});

test('what another file declares is not edited from this one', async () => {
  const box = sandbox({ 'movie.anim': anim('<include src="set.anim"/>'), 'set.anim': anim('<basket/>') });
  const file = await SceneFile.open(box.path('movie.anim'));
  expect(() => file.set('Basket', { x: 1 })).toThrow(/set\.anim:2:1: .* edit it there/);
});

test('a file that has changed since it was opened is not overwritten', async () => {
  const { box, file } = await open(UNTIDY);
  box.write('movie.anim', 'theirs');
  await expect(file.set('Oak', { seed: 2 }).save()).rejects.toMatchObject({ problems: [{ code: 'changed-on-disk' }] });
  expect([box.list(), box.read('movie.anim', 'utf8')]).toEqual([['movie.anim'], 'theirs']);
});

test('saving replaces the file in one step, through a link, and keeps its mode', async () => {
  const box = sandbox({ 'real.anim': anim() });
  symlinkSync('real.anim', box.path('link.anim'));
  chmodSync(box.path('real.anim'), 0o640);
  const before = statSync(box.path('real.anim'));
  await (await SceneFile.open(box.path('link.anim'))).setMovie({ numframes: 5 }).save();
  const after = statSync(box.path('real.anim'));
  expect(box.read('real.anim', 'utf8')).toBe(anim('', { numframes: 5 }));
  expect([after.mode, after.ino === before.ino, lstatSync(box.path('link.anim')).isSymbolicLink()]).toEqual([
    before.mode,
    false,
    true,
  ]);
});
