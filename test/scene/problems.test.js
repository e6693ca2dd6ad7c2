import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { channel, codes, open, scene } from './scenes.js';

/** Takes the `|` out of a text, and says at which line and column it stood. */
function marked(text) {
  const lines = text.slice(0, text.indexOf('|')).split('\n');
  return { text: text.replace('|', ''), place: { line: lines.length, column: lines.at(-1).length + 1 } };
}

async function expectOnly(kind, source, code, words, files) {
  const { text, place } = marked(source);
  const { errors, warnings } = await open(text, files).problems();
  const problem = expect.objectContaining({ code, ...place, message: expect.stringContaining(words) });
  expect({ errors, warnings }).toEqual({ errors: [], warnings: [], [kind]: [problem] });
}

test.each([
  ['|', 'the file is empty'],
  ['|{"anim": 1}', 'this is not XML'],
  ['|{\\rtf1 <anim/>}', 'rich text'],
  ['|version https://git-lfs.github.com/spec/v1\n', 'Git LFS pointer'],
  ['|<?xml version="1.0">\n<anim/>', 'the declaration is damaged'],
  ['|<?xml version="1.0?>\n<anim/>', 'the declaration is damaged'],
  ['|<svg/>', 'the root element is <svg>'],
  ['<anim>\n<channel name="a">\n<keyframe frame="1|', 'truncated'],
  ['<anim>\n<channel name="a">|\n', 'inside <channel> from line 2'],
  ['<anim>\n<tree>\n|</anim>', '<tree> from line 2 is still open'],
  ['<anim/>\n|<anim/>', 'after the end of the root'],
  ['<anim numframes="3" |Machine1 number="1"/>', '"Machine1 number" has a space'],
  ['<anim width="3" |WIDTH="4"/>', 'twice'],
  ['<anim width=|3/>', 'in quotes'],
  ['<anim width=|“3”/>', 'curly quotes'],
  ['<anim width="|3” height="4"/>', 'curly quote'],
  ['<anim><title text="Tom |& Jerry"/></anim>', 'bare "&"'],
  ['<anim><title>caf|&eacute;</title></anim>', 'no character &eacute;'],
  ['<anim>|<!- remark -></anim>', 'starts with <!--'],
  ['<anim>\n|<<<<<<< HEAD\n<tree/>\n=======\n>>>>>>> theirs\n</anim>', 'merge-conflict'],
])('%j is not well-formed: %s', (text, words) => expectOnly('errors', text, 'bad-xml', words));

test.each([
  ['<tree |x="1,5"/>', 'bad-value', 'decimal comma as a point (1.5)'],
  ['<tree |x="−5"/>', 'bad-value', 'typographic dash'],
  ['<tree |x="NaN"/>', 'bad-value', 'expected a number'],
  ['<tree |seed="4294967296"/>', 'bad-value', '4,294,967,295'],
  ['<tree |species="aple"/>', 'bad-value', 'did you mean "apple"?'],
  ['<title |color="blurple"/>', 'bad-value', 'CSS colour'],
  ['<channel name="wind"><keyframe frame="0" |value="70"/></channel>', 'bad-value', 'from -1 to 1'],
  ['<channel name="wind"><keyframe frame="0" value="0" |ease="in-qaud"/></channel>', 'bad-value', '"in-quad"?'],
  ['<rig name="unworn"><part name="P" |x="far"/></rig>', 'bad-value', '"x" of <part>'],
  ['<tree/><channel name="Tree:position">|<keyframe frame="0" x="1"/></channel>', 'missing-attribute', 'needs "y"'],
  ['|<prop/>', 'missing-attribute', 'needs "image"'],
  ['<prop |image="art/gone.png"/>', 'bad-image', 'no such file'],
  ['<prop |image="mugg"/>', 'bad-image', 'did you mean "mug"?'],
  ['<prop |image="movie.anim"/>', 'bad-image', 'it is not a PNG'],
  ['<prop |image="https://example.invalid/a.png"/>', 'bad-image', 'downloads nothing'],
  ['<title |font="movie.anim"/>', 'bad-font', 'TrueType'],
  ['<audio |src="gone.wav"/>', 'bad-sound', 'no such file'],
  ['<actor |rig="harald"/>', 'unknown-name', 'did you mean "harold"?'],
  ['<actor/><play actor="Actor" |clip="wlak"/>', 'unknown-name', 'did you mean "walk"?'],
  ['<tree |basket="Hamper"/>', 'unknown-name', 'no basket named "Hamper"'],
  ['<actor rig="harold"/><basket |holder="Actor:Left Hnd"/>', 'unknown-name', 'did you mean "Left Hand"?'],
  ['<tree name="A"/><basket |name="A"/>', 'repeated-name', 'already a thing named "A"'],
  ['<actor><part name="Arm"/><part name="B"><part |name="arm"/></part></actor>', 'repeated-name', 'already a part'],
  ['<tree |name="Wind"/>', 'bad-name', 'cannot name a thing'],
  ['<actor><part |name="Scale"/></actor>', 'bad-name', 'cannot name a part'],
])('%s is an error: %s', (body, code, words) => expectOnly('errors', anim(body), code, words));

test.each([
  ['|<tre/>', 'unknown-element', 'did you mean "tree"?'],
  ['<tree>|old</tree>', 'unknown-element', 'takes no text'],
  ['<tree |sead="1"/>', 'unknown-attribute', 'did you mean "seed"?'],
  ['<tree/>|<channel name="Three:scale"/>', 'unknown-channel', 'did you mean "Tree"?'],
  ['<tree/>|<channel name="Tree:postion"/>', 'unknown-channel', 'did you mean "position"?'],
  ['<actor rig="harold"/>|<channel name="Actor:Left Amr"/>', 'unknown-part', 'did you mean "Left Arm"?'],
  ['<tree |harvest="5"/>', 'no-effect', 'no fruit yet'],
  ['|<title start="5" end="5"/>', 'no-effect', 'never shows'],
  ['|<audio src="pop" start="10"/>', 'no-effect', 'never heard'],
])('%s is a warning: %s', (body, code, words) => expectOnly('warnings', anim(body), code, words));

test('a newer version is refused by name, and nothing else is said of it', () =>
  expectOnly('errors', '<anim |version="2"><hologram/></anim>', 'newer-version', 'version 2'));

test('one reading reports every problem, in file order', async () => {
  const { errors } = await scene(`${channel('wind', { 0: 'gale' })}\n<prop/>\n<tree seed="-1"/>`).problems();
  expect([codes(errors), errors.map(({ line }) => line)]).toEqual([
    ['bad-value', 'missing-attribute', 'bad-value'],
    [2, 3, 4],
  ]);
});

test('a bad scene gives one line and exit 2, and the old output is left as it was', async () => {
  const box = sandbox({ 'movie.anim': '<anim>\n<tree', 'out.png': 'old' });
  const { code, stderr } = await box.run('render movie.anim -o out.png');
  expect([code, box.list(), box.read('out.png', 'utf8')]).toEqual([2, ['movie.anim', 'out.png'], 'old']);
  expect(stderr).toBe('movie.anim:2:6: error: the file ends inside a tag; it seems to be truncated\n');
});
