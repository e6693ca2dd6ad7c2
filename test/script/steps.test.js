import { describe, expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { tone, wav } from '../support/scenes.js';
import { distance, framesOf, handOf, missOf, SIDES } from './measure.js';
import { BALL, GUS, MIA, movieOf, PUPPET, play, read, readIn, scripted, TREE, tag } from './scenes.js';

const timesOf = ({ steps }) => steps.map(({ kind, start, end }) => `${kind} ${start}-${end}`);
const whole = (movie) => framesOf({ start: 0, end: movie.frames });
const heightOf = (movie, part, frame) => 670 - movie.part(part, frame).y;

describe('time', () => {
  test('steps follow each other, a <together> lasts as long as its longest, and the film as long as its script', () => {
    const movie = play(MIA, [
      '<wait length="1s"/>',
      '<together><walk actor="Mia" to="500,670" length="40"/><script><wait length="5"/><wait length="50"/></script></together>',
      '<together length="3"><wait length="4"/></together>',
      '<audio src="pop"/><script start="2"><feel actor="Mia" mood="sad" length="10"/></script>',
    ]);
    expect(timesOf(movie).join(', ')).toBe(
      'wait 0-30, walk 30-70, wait 30-35, wait 35-85, wait 85-89, audio 88-88, feel 90-100',
    );
    expect(movie.frames).toBe(100);
    expect(movie.film.sounds()).toMatchObject([{ start: 88 }]);
  });

  test('scripts side by side run from their own starts', () => {
    const movie = play(`${MIA}<script start="1s"><wait length="2s"/></script>`, '<wait length="10"/>');
    expect([timesOf(movie), movie.frames]).toEqual([['wait 0-10', 'wait 30-90'], 90]);
  });
});

describe('going', () => {
  test('a walk to an actor stops beside it and faces it, and a run is quicker', () => {
    const [walk, run] = ['walk', 'run'].map((gait) => play(MIA + GUS, `<${gait} actor="Gus" to="Mia"/>`));
    for (const movie of [walk, run]) {
      expect(movie.thing('Gus')).toMatchObject({ y: 670, mirror: true });
      expect(movie.thing('Gus').x - 300).toSatisfy((gap) => gap > 80 && gap < 200);
    }
    expect(run.frames).toBeLessThan(0.7 * walk.frames);
  });

  test('a walk goes round someone in the way', () => {
    const movie = play(MIA + GUS, '<walk actor="Mia" to="1100,670"/>');
    const passing = whole(movie).find((frame) => movie.thing('Mia', frame).x >= 700);
    expect(Math.abs(movie.thing('Mia', passing).y - 670)).toBeGreaterThan(10);
  });

  test('two who walk to each other meet half way, and two who reach shake hands', () => {
    const both = (step) => `<together><${step} actor="Mia" to="Gus"/><${step} actor="Gus" to="Mia"/></together>`;
    const met = play(MIA + GUS, both('walk'));
    expect((met.thing('Mia').x + met.thing('Gus').x) / 2).toBeCloseTo(500, -1);
    expect([met.thing('Mia').mirror, met.thing('Gus').mirror]).toEqual([false, true]);
    const shaken = play(MIA + GUS, both('reach'));
    const gaps = SIDES.map((side) => missOf(shaken, 'Gus', handOf(shaken, 'Mia', side, shaken.frames), shaken.frames));
    expect(Math.min(...gaps)).toBeLessThan(3);
  });

  test.each([
    ['', 300],
    ['to="420,670"', 420],
    ['to="1000,670"', 1000],
  ])('<jump %s> takes both feet off the ground, and lands there', (to, x) => {
    const movie = play(MIA, `<jump actor="Mia" ${to}/>`);
    const lifts = whole(movie).map((at) => Math.min(...SIDES.map((side) => heightOf(movie, `Mia:${side} Foot`, at))));
    expect(Math.max(...lifts)).toBeGreaterThan(lifts[0] + 30);
    expect([movie.thing('Mia').x, lifts.at(-1)]).toEqual([x, expect.closeTo(lifts[0])]);
  });

  test('an actor in a scaled and mirrored group ends on a point of the stage, and takes what is there', () => {
    const group = `<group name="Cart" x="1200" y="335" scale="0.5" mirror="true">${MIA}</group>`;
    const movie = play(group + BALL, ['<walk actor="Mia" to="800,670"/>', '<take actor="Mia" what="Ball"/>']);
    expect(movie.thing('Mia', movie.steps[0].end)).toMatchObject({ x: 800, y: 670, mirror: true });
    const taken = framesOf(movie.steps[1]).find((frame) => movie.thing('Ball', frame).holder);
    expect(missOf(movie, 'Mia', { x: 500, y: 655 }, taken)).toBeLessThan(2);
  });
});

describe('attending', () => {
  test('a look turns the eyes before the body, and follows what moves', () => {
    const flight = '<animate channel="Ball:position" x="1200" y="300" length="3s"/>';
    const movie = play(GUS + BALL, [
      '<look actor="Gus" at="Ball"/>',
      `<together>${flight}<look actor="Gus" at="Ball" length="3s"/></together>`,
    ]);
    const { acting } = movie.member('Gus').thing;
    const early = acting.actAt(2, movie.thing('Gus', 2), false);
    expect([early.posture.gazeX < -0.3, movie.thing('Gus', 2).mirror]).toEqual([true, false]);
    expect([movie.thing('Gus', movie.steps[0].end).mirror, movie.thing('Gus').mirror]).toEqual([true, false]);
  });

  test.each(['1200,100', '100,600'])('a point at %s aims the arm there until its <together> ends', (at) => {
    const pointing = `<together><point actor="Gus" at="${at}" hand="left"/><wait length="3s"/></together>`;
    const movie = play(GUS, [pointing, '<wait length="1s"/>']);
    const [x, y] = at.split(',').map(Number);
    const [shoulder, hand] = ['Arm', 'Hand'].map((part) => movie.part(`Gus:Left ${part}`, 89));
    const bearingOf = (to) => Math.atan2(to.y - shoulder.y, to.x - shoulder.x);
    expect(bearingOf(hand)).toBeCloseTo(bearingOf({ x, y }), 1);
    expect(heightOf(movie, 'Gus:Left Hand')).toBeCloseTo(heightOf(movie, 'Gus:Left Hand', 0), -1);
  });

  test('a hand that has reached stays until its actor moves', () => {
    const steps = ['<reach actor="Mia" to="450,560"/>', '<wait length="2s"/>', '<walk actor="Mia" to="100,670"/>'];
    const movie = play(MIA, steps);
    expect(missOf(movie, 'Mia', { x: 450, y: 560 }, movie.steps[1].end)).toBeLessThan(2);
    for (const side of SIDES) expect(Math.abs(movie.part(`Mia:${side} Hand`).x - 100)).toBeLessThan(45);
  });
});

describe('handling', () => {
  const TAKE = '<take actor="Mia" what="Ball"/>';

  test.each([
    ['at="900,600"', { x: 900, y: 600 }],
    ['at="Table"', { y: expect.closeTo(570 - 15, -0.5) }],
    ['', { y: expect.closeTo(670 - 15, 0) }],
  ])('<put %s> leaves a thing there', (at, place) => {
    const table = '<rect name="Table" x="900" y="620" width="160" height="100" fill="brown"/>';
    const movie = play(MIA + BALL + table, [TAKE, `<put actor="Mia" what="Ball" ${at}/>`, '<jump actor="Mia"/>']);
    expect(movie.thing('Ball', movie.steps[0].end).holder).toMatch(/^Mia:.* Hand$/);
    expect(movie.thing('Ball')).toMatchObject(place);
    expect(movie.thing('Ball').holder).toBeUndefined();
  });

  test('what is put in a basket goes where the basket goes', () => {
    const movie = play(`${MIA + BALL}<basket name="Basket" x="700" y="670"/>`, [
      TAKE,
      '<put actor="Mia" what="Ball" at="Basket"/>',
      '<take actor="Mia" what="Basket"/>',
      '<walk actor="Mia" to="200,670"/>',
    ]);
    expect(movie.thing('Ball').holder).toBe('Basket');
    expect(distance(movie.thing('Ball'), movie.thing('Basket'))).toBeLessThan(70);
    expect(movie.thing('Ball').x).toBeLessThan(300);
  });

  test('a thing with a holder starts in the hand, and can be given', () => {
    const mug = '<prop name="Mug" image="mug" holder="Mia:Left Hand"/>';
    const movie = play(MIA + GUS + mug, '<give actor="Mia" what="Mug" to="Gus"/>');
    expect(missOf(movie, 'Mia', movie.thing('Mug', 0), 0)).toBeLessThan(0.01);
    expect(movie.thing('Mug').holder).toMatch(/^Gus:/);
  });

  test('what is high is taken with a jump', () => {
    const movie = play(MIA + BALL.replace('655', '450'), TAKE);
    const taken = whole(movie).find((frame) => movie.thing('Ball', frame).holder);
    expect(missOf(movie, 'Mia', { x: 500, y: 450 }, taken)).toBeLessThan(2);
    expect(heightOf(movie, 'Mia:Left Foot', taken)).toBeGreaterThan(30);
  });
});

describe('gardening', () => {
  const treeAt = (movie, frame = movie.frames) => movie.film.inspect(frame).trees[0];

  test.each([MIA, GUS])('a pick takes one fruit off the tree, into the hand (%#)', (picker) => {
    const name = /name="(\w+)"/.exec(picker)[1];
    const movie = play(picker + TREE, `<pick actor="${name}" from="Tree" as="Apple"/>`);
    const picked = whole(movie).find((frame) => movie.member('Apple').holder.at(frame).name);
    expect([picked - 1, picked].map((frame) => movie.thing('Apple', frame).opacity)).toEqual([0, 1]);
    expect(treeAt(movie, picked - 1).fruit - treeAt(movie, picked).fruit).toBe(1);
    expect(missOf(movie, name, movie.thing('Apple', picked), picked)).toBeLessThan(2);
  });

  test('a tree starts when it is planted, and its harvest fills the basket', () => {
    const garden = '<tree name="Tree" x="900" y="650" scale="0.7" grow="2s"/><basket x="1100" y="680"/>';
    const movie = play(GUS + garden, [
      '<plant actor="Gus" tree="Tree"/>',
      '<wait length="2s"/>',
      '<harvest actor="Gus" tree="Tree"/>',
    ]);
    const [plant, , harvest] = movie.steps;
    expect(treeAt(movie).start).toSatisfy((start) => start > plant.start + 30 && start < plant.end);
    expect([treeAt(movie, plant.start).limbs, treeAt(movie).fruit]).toEqual([0, 0]);
    expect(treeAt(movie, harvest.start).fruit).toBeGreaterThan(0);
    expect(movie.film.inspect(movie.frames).baskets[0].fruit).toBe(treeAt(movie, harvest.start).fruit);
  });
});

describe('speaking and feeling', () => {
  const mouthsOf = (movie, name, step) =>
    framesOf(step)
      .map((frame) => movie.thing(name, frame).mouth)
      .join('');

  test("a silent line lasts its reading time, moves only its speaker's lips, and turns the two to each other", () => {
    const movie = play(MIA + GUS, ['<say actor="Mia" mood="glad">Mama, buy a pie</say>', '<wait length="9"/>']);
    expect(movie.steps[0]).toMatchObject({ actor: 'Mia', text: 'Mama, buy a pie', start: 0, end: 60 });
    expect(mouthsOf(movie, 'Mia', movie.steps[0])).toMatch(/(A+[^A]+){4}/);
    expect(mouthsOf(movie, 'Gus', movie.steps[0]) + mouthsOf(movie, 'Mia', movie.steps[1])).toMatch(/^X+$/);
    expect([movie.thing('Mia'), movie.thing('Gus')]).toMatchObject([
      { mirror: false, mood: 'glad' },
      { mirror: true, mood: 'calm' },
    ]);
  });

  test('a recording sets the length, and its cues the mouth that is drawn on each frame', async () => {
    const cues = '0\tX\n0.2\tA\n0.4\tD\n0.6\tX\n';
    const box = sandbox({ 'puppet.svg': PUPPET, 'hi.wav': wav(1, tone(0.3)), 'hi.tsv': cues });
    const girl = '<actor name="Girl" rig="puppet" x="300" y="670"/>';
    const steps = [
      '<wait length="3"/>',
      '<say actor="Girl" mood="glad" src="hi.wav" cues="hi.tsv"/><wait length="9"/>',
    ];
    const movie = movieOf(await readIn(box, scripted(girl, steps)));
    expect(movie.film.sounds()).toMatchObject([{ start: 3, end: 33 }]);
    expect(mouthsOf(movie, 'Girl', movie.steps[1])).toMatch(/^X{6}A{6}D{6}X{13}$/);
    const layers = [5, 11, 17, 40].map((frame) => movie.thing('Girl', frame).images.Mouth.split('#')[1]);
    expect(layers).toEqual(['Mouth shut', 'Mouth shut', 'Mouth open', 'Mouth shut']);
  });

  test('a mood lasts until the next', () => {
    const feel = (mood) => `<feel actor="Mia" mood="${mood}"/><wait length="1s"/>`;
    const movie = play(MIA, ['<wait length="1s"/>', feel('sad'), feel('amazed')]);
    expect([29, 30, 74, 75].map((frame) => movie.thing('Mia', frame).mood)).toEqual(['calm', 'sad', 'sad', 'amazed']);
  });
});

describe('clips and channels', () => {
  test('a gesture lasts its loops, and one who sits stays down until a step needs its legs', () => {
    const movie = play(GUS, [
      '<play actor="Gus" clip="wave"/><play actor="Gus" clip="wave" loops="2"/>',
      '<play actor="Gus" clip="sit"/><say actor="Gus">Ah.</say><walk actor="Gus" to="800,670"/>',
    ]);
    const [once, twice, , said] = movie.steps;
    expect(twice.end - twice.start).toBeCloseTo(2 * once.end, -0.5);
    expect(movie.thing('Gus', 20).clips).toEqual(['wave']);
    const hips = [0, said.end, movie.frames].map((frame) => heightOf(movie, 'Gus:Hips', frame));
    expect([hips[1] < hips[0] / 2, hips[2]]).toEqual([true, expect.closeTo(hips[0], -1)]);
  });

  test('<animate> tweens from where a channel is', () => {
    const movie = play(BALL, [
      '<animate channel="Ball:position" x="600" y="555"/>',
      '<animate channel="Ball:position" x="0" y="555" length="2s"/>',
      '<animate channel="wind" value="1" length="10"/>',
    ]);
    expect([15, 60].map((frame) => movie.thing('Ball', frame))).toMatchObject([
      { x: 550, y: 605 },
      { x: 300, y: 555 },
    ]);
    expect([90, 95, 100].map((frame) => movie.film.inspect(frame).wind)).toEqual([0, 0.5, 1]);
  });

  test("a part's angle channel adds to the pose that a script gives", () => {
    const nod = '<channel name="Gus:Head"><keyframe frame="0" angle="0.5"/></channel>';
    const [plain, keyed] = ['', nod].map((channel) => play(GUS + channel, '<play actor="Gus" clip="bow"/>'));
    expect(keyed.part('Gus:Head', 20).angle - plain.part('Gus:Head', 20).angle).toBeCloseTo(0.5);
  });
});

test("a puppet's shadow stays on the ground while it bends", () => {
  const svg = `${PUPPET}`.replace(/<svg[^>]*>/, '$&<g id="Shadow"><ellipse cx="100" cy="300" rx="40" ry="6"/></g>');
  const text = scripted('<actor name="P" rig="puppet" x="300" y="670"/>', '<play actor="P" clip="bow"/>');
  const movie = movieOf(read(text, { 'puppet.svg': Buffer.from(svg) }), text);
  expect(Math.abs(movie.part('P:Body', 24).angle)).toBeGreaterThan(0.5);
  expect(movie.part('P:Shadow', 24)).toEqual(movie.part('P:Shadow', 0));
});

test('a voice hurries to fit a length', async () => {
  const say = (length) => tag('say', { actor: 'Mia', voice: 'alto', length }, 'Happy birthday to you, dear friend.');
  const text = scripted(MIA, [say(undefined), say('1.5s')]);
  const [natural, hurried] = movieOf(await readIn(sandbox(), text), text)
    .film.lines()
    .map(({ words }) => words);
  expect([natural.at(-1).end > 1.9, hurried.at(-1).end < 1.5, hurried.length]).toEqual([true, true, 6]);
});
