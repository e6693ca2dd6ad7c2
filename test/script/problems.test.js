import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { tone, wav } from '../support/scenes.js';
import { BALL, GUS, MIA, read, readIn, scripted, TREE } from './scenes.js';

const MORE = '<prop name="Mug" image="mug" x="400" y="650"/><prop name="Pin" image="pin" x="450" y="650"/>';
const KITE = '<ellipse name="Kite" x="500" y="100" width="30" height="30" fill="red"/>';
const take = (what, actor = 'Mia') => `<take actor="${actor}" what="${what}"/>`;
const give = (what, to = 'Gus') => `<give actor="Mia" what="${what}" to="${to}"/>`;
const keyed = (name, values) => `<channel name="${name}"><keyframe frame="0" ${values}/></channel>`;
const together = (...steps) => `<together>${steps.join('\n')}</together>`;
const PICK = '<pick actor="Mia" from="Tree" as="Apple"/>';
const WALK = '<walk actor="Mia" to="100,670"/>';

/** Steps are one to a line, from line 2 on. */
function problemsOf(steps, things = '', root = {}) {
  const text = scripted(MIA + GUS + BALL + MORE + KITE + things, steps, root);
  const { errors, warnings } = read(text);
  const told = ({ line, code, message }) => `${line} ${code}: ${message}`;
  return { errors: errors.map(told), warnings: warnings.map(told) };
}

// Where more steps follow the one that cannot be done, they must add no error of their own.
test.each([
  [/^2 impossible-step: the lowest fruit .* \d+ px higher .*"scale"/, [PICK, give('Apple')], TREE.replace('0.7', '3')],
  [/^2 impossible-step: "Tree" has no fruit .* ripe at .*start="-300"/, [PICK], TREE.replace('-300', '0')],
  [/^2 impossible-step: .* put its <plant> first/, [PICK, '<plant tree="Tree"/>'], '<tree name="Tree"/>'],
  [/^2 impossible-step: "Apple" has not been picked yet/, [give('Apple'), PICK], TREE],
  [/^2 impossible-step: .* not a <tree>; use <take>/, [PICK.replace('Tree', 'Ball'), give('Apple')]],
  [/^2 unknown-name: nothing is named "Mai".*"Mia"/, [PICK.replace('Mia', 'Mai'), give('Apple')], TREE],
  [/^3 impossible-step: .* planted already/, ['<plant tree="Tree"/>', '<plant tree="Tree"/>'], '<tree name="Tree"/>'],
  [/^2 impossible-step: "Kite" is \d+ px higher than "Mia" can jump/, [take('Kite'), give('Kite')]],
  [/^3 impossible-step: that place is \d+ px higher/, [take('Ball'), '<put actor="Mia" what="Ball" at="500,0"/>']],
  [/^2 impossible-step: "Mia" is not holding "Ball"; put <take/, [give('Ball'), '<put actor="Gus" what="Ball"/>']],
  [/^3 impossible-step: "Mia" is not holding "Ball", since "Gus" is/, [take('Ball', 'Gus'), give('Ball')]],
  [/^3 impossible-step: "Ball" cannot be given to "Mia"/, [take('Ball'), give('Ball', 'Mia')]],
  [/^4 impossible-step: "Mia" has no hand free.*<put> one down/, [take('Ball'), take('Mug'), take('Pin'), give('Pin')]],
  [/^3 impossible-step: .* cannot be put on itself/, [take('Ball'), '<put actor="Mia" what="Ball" at="Ball"/>']],
  [/^2 impossible-step: "Mia" cannot take "Mia"/, [take('Mia')]],
  [/^2 impossible-step: "Mia" cannot go to itself/, ['<walk actor="Mia" to="Mia"/>']],
  [/^3 impossible-step: the <take> at line 2 is still busy/, together(take('Ball'), take('Ball', 'Gus'))],
  [/^3 impossible-step: this <jump> needs the legs .* <walk> at line 2/, together(WALK, '<jump actor="Mia"/>')],
  [
    /^3 impossible-step: this <reach> needs the left hand .* <reach> at line 2 .* different "hand"s/,
    together('<reach actor="Mia" to="Ball" hand="left"/>', '<reach actor="Mia" to="Mug" hand="left"/>'),
  ],
  [/^3 impossible-step: .* needs the voice/, together('<say actor="Mia">A</say>', '<say actor="Mia">B</say>')],
  [/^2 impossible-step: .* goes somewhere with <walk/, ['<play actor="Mia" clip="walk"/>']],
  [/^2 unknown-name: .*"wave"/, ['<play actor="Mia" clip="wav"/>']],
  [/^2 unknown-name: "Gus" has no part "Haed".*"Head"/, ['<look actor="Mia" at="Gus:Haed"/>']],
  [/^2 unknown-name: there is no channel "Ball:positon".*"position"/, ['<animate channel="Ball:positon" x="1"/>']],
  [/^2 bad-value: .* move other things with <animate>/, ['<walk actor="Ball" to="Mia"/>']],
  [/^2 bad-value: a step takes no "start"/, ['<jump actor="Mia" start="5"/>']],
  [/^2 missing-attribute: <wait> needs "length"/, ['<wait/>']],
  [/^2 missing-attribute: <say> needs words/, ['<say actor="Mia"/>']],
  [/^1002 limit: more steps are under way at once .* 1,000/, together(...Array(1001).fill('<wait length="1"/>'))],
  [/^\d limit: .*more frames.*1,000,000/, ['<wait length="900000"/>', '<wait length="900000"/>']],
])('one error: %s', (error, steps, things) => {
  expect(problemsOf(steps, things).errors).toEqual([expect.stringMatching(error)]);
});

test.each([
  [/^2 no-effect: this <walk> is overridden by .*"Mia:position"/, WALK, keyed('Mia:position', 'x="300" y="670"')],
  [/^2 no-effect: this <walk> is overridden by .*"Mia:mirror"/, WALK, keyed('Mia:mirror', 'value="false"')],
  [/^2 no-effect: this <take> is overridden by .*"Ball:holder"/, take('Ball'), keyed('Ball:holder', 'value=""')],
  [/^2 no-effect: this <camera> is overridden/, '<camera on="Mia"/>', keyed('camera:zoom', 'value="2"')],
  [/^2 no-effect: this <animate> is overridden/, '<animate channel="wind" value="1"/>', keyed('wind', 'value="0"')],
  [/^3 no-effect: "Mia" is already holding "Ball"/, [take('Ball'), take('Ball')]],
  [/^3 no-effect: "Ball" is being held/, [take('Ball'), '<animate channel="Ball:position" x="0" y="0"/>']],
  [/^2 no-effect: "Tree" has no fruit/, '<harvest tree="Tree"/>', '<tree name="Tree"/>'],
  [/^2 no-effect: .* its own "start" does nothing/, '<plant tree="Tree"/>', TREE],
  [/^2 no-effect: "mood" is for an <actor>/, '<say actor="Ball" mood="sad">Oh.</say>'],
  [/^1 no-effect: the film ends at frame 5, and its script at 30/, '<wait length="1s"/>', '', { numframes: 5 }],
  [/^2 out-of-reach: "Mia" cannot reach "Kite": it is too high/, '<reach actor="Mia" to="Kite"/>'],
  [/^3 out-of-reach: .* cannot walk up to it/, together(WALK, '<reach actor="Mia" to="900,600"/>')],
])('one warning: %s', (warning, steps, things, root) => {
  expect(problemsOf(steps, things, root)).toEqual({ errors: [], warnings: [expect.stringMatching(warning)] });
});

test('a length that cuts a recording off is warned of', async () => {
  const box = sandbox({ 'hi.wav': wav(2, tone(0.3)) });
  const { warnings } = await readIn(box, scripted('', '<say src="hi.wav" length="1s"/>'));
  expect(warnings).toMatchObject([{ line: 2, code: 'no-effect', message: expect.stringContaining('takes 2.0 s') }]);
});
