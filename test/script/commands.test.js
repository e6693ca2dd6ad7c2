import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { snapshot } from '../../dist/index.js';
import { renderIn, sandboxWithBaselines } from '../support/api.js';
import { repo, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { tone, wav } from '../support/scenes.js';
import { distance, framesOf, handOf, missOf, SIDES } from './measure.js';
import { BALL, GUS, MIA, movieOf, PUPPET, readIn, scripted } from './scenes.js';

describe('a whole film', () => {
  const EXAMPLE = readFileSync(repo('test/script/example.anim'), 'utf8');
  const thanks = wav(1.5, (time) => (time > 0.2 && time < 1.2 ? tone(0.4, 200)(time) : 0));
  const box = sandbox({ 'a.anim': EXAMPLE, 'thanks.wav': thanks, 'puppet.svg': PUPPET }, afterAll);

  test('is rendered, and inspected with its steps, mouths and moods', async () => {
    const { stderr } = await box.ok('render a.anim --contact 4 --width 160 -o a.png --strict --quiet');
    expect([stderr, (await readPicture(box.path('a.png'))).width]).toEqual(['', 160]);
    const { steps, frames, things } = await box.json('inspect a.anim --frame 10');
    expect(steps).toMatchObject([
      { kind: 'say', actor: 'Mia', text: "Look, they're ripe!", start: 0, file: 'a.anim', line: 7 },
      { kind: 'pick', actor: 'Mia', start: steps[0].end, line: 8 },
      { kind: 'give', actor: 'Mia', start: steps[1].end, line: 10 },
      { kind: 'camera', start: steps[1].end, line: 11 },
      { kind: 'say', actor: 'Gus', start: steps[2].end, end: steps[2].end + 45, line: 13 },
      { kind: 'animate', start: frames - 60, end: frames, line: 14 },
    ]);
    expect(things.filter(({ kind }) => kind === 'actor')).toMatchObject([
      { name: 'Mia', mouth: expect.stringMatching(/^[A-H]$/), mood: 'glad' },
      { name: 'Gus', mouth: 'X', mood: 'calm' },
    ]);
  });

  test.each(['Mia', 'Gus'])('plays with a layered drawing in place of %s', async (name) => {
    const recast = EXAMPLE.replace(
      new RegExp(`<actor name="${name}" rig="person" seed="\\d+" age="\\w+"`),
      `<rig name="puppet" src="puppet.svg"/><actor name="${name}" rig="puppet"`,
    );
    const movie = movieOf(await readIn(box, recast));
    const given = framesOf(movie.steps[2]).find((frame) => movie.member('Apple').holder.at(frame).name.includes('Gus'));
    const gaps = SIDES.map((side) => missOf(movie, 'Gus', handOf(movie, 'Mia', side, given), given));
    expect(Math.min(...gaps)).toBeLessThan(3);
    expect(distance(movie.thing('Apple', given - 1), movie.thing('Apple', given + 1))).toBeLessThan(3);
    const line = movie.steps.find(({ kind, actor }) => kind === 'say' && actor === name);
    const mouths = framesOf(line, 2).map((frame) => movie.thing(name, frame).images.Mouth);
    expect(new Set(mouths).size).toBeGreaterThan(1);
  });
});

const short = (mood = 'glad', to = 'Ball') =>
  scripted(MIA + GUS + BALL, [
    `<together><run actor="Mia" to="${to}" length="8"/><camera on="Mia" length="8"/></together>`,
    `<feel actor="Gus" mood="${mood}" length="4"/>`,
  ]);

test('a frame is the same at another --fps, and those between are new', async () => {
  const box = sandbox({ 'a.anim': short() });
  for (const fps of [30, 60]) await renderIn(box, 'a.anim', `${fps}/`, { fps, width: 160, frames: '0-5' });
  const [own, many] = [30, 60].map((fps) => box.list(`${fps}`).map((file) => box.read(`${fps}/${file}`, 'hex')));
  expect(many.filter((_, frame) => frame % 2 === 0)).toEqual(own);
  expect(new Set(many).size).toBe(12);
});

test("a snapshot blames a changed step's actor, from that step on", async () => {
  const still = (mood) => short(mood).replace('<camera on="Mia" length="8"/>', '');
  const box = await sandboxWithBaselines({ 'a.anim': still('glad') }, { frames: [0], scale: 0.1 });
  box.write('a.anim', still('sad'));
  const { changes } = (await snapshot(box.dir, { report: false })).files[0];
  expect(new Set(changes.map(({ name }) => name.split(':')[0]))).toEqual(new Set(['Gus']));
  expect(Math.min(...changes.map(({ frames }) => frames[0][0]))).toBe(9);
});

test('scripts of as many steps as the limit are read within a heap of 256 MB, and one more is refused', async () => {
  const most = '<feel actor="Mia" mood="sad"/><animate channel="wind" value="1"/>'.repeat(10_000);
  const box = sandbox({ 'most.anim': scripted(MIA + GUS, most), 'past.anim': scripted(MIA + GUS, [most, '<wait/>']) });
  const { code, stdout } = await box.run('check . --json', { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  expect([code, ...JSON.parse(stdout).files.map(({ errors }) => errors)]).toMatchObject([
    2,
    [],
    [{ code: 'limit', line: 3, message: expect.stringContaining('more steps than the limit of 20,000') }],
  ]);
});
