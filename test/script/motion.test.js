import { expect, test } from 'vitest';
import { actor, anyRig, choose, faultsIn, story } from './cast.js';
import { distance, footOf, framesOf, handOf, leapsIn, missOf, pointOf, SIDES, unless } from './measure.js';
import { GUS, play, tag } from './scenes.js';

const stageOf = (size) => ({ width: 1280 * size, height: 720 * size });

/** Whether a figure is in the middle of a turn, in which its toes swing round, or it is turned over like a card. */
const isTurning = (movie, frame) => Math.abs(movie.member('A').thing.acting.performer.headingAt(frame)) < 1;

/** How far a foot goes between two frames. */
function slipOf(movie, side, frame) {
  const [from, to] = [frame, frame + 1].map((at) => footOf(movie, 'A', side, at));
  return Math.min(...from.map((point, index) => distance(point, to[index])));
}

test('a walk at any angle always has a foot that stays within 1 px, and ends exactly on its point', () => {
  const faults = faultsIn(18, (random, rig, size) => {
    const from = { x: 640 * size, y: 640 * size };
    const [angle, far] = [random.real(0, 2 * Math.PI), choose(random, [8, 40, 150, 400]) * size];
    const to = { x: from.x + far * Math.cos(angle), y: from.y + (far * Math.sin(angle)) / 3 };
    const walk = tag('walk', {
      actor: 'A',
      to: `${to.x},${to.y}`,
      length: choose(random, [undefined, undefined, '4s']),
    });
    const movie = play(actor(random, 'A', rig, size, from), walk, stageOf(size));
    const slips = framesOf({ start: 0, end: movie.frames })
      .filter((frame) => !isTurning(movie, frame) && !isTurning(movie, frame + 1))
      .map((frame) => Math.min(...SIDES.map((side) => slipOf(movie, side, frame))));
    const [slid, missed] = [slips.reduce((sum, slip) => sum + slip), distance(movie.thing('A'), to)];
    return unless(slid < 1 && missed < 1e-5, movie, { slid, missed });
  });
  expect(faults).toEqual([]);
});

test('a foot that is on the ground moves under 1 px, whatever the body does', () => {
  const faults = faultsIn(18, (random, rig, size) => {
    const x = (640 + random.real(-400, 400)) * size;
    const [ground, ball] = [640 * size, { name: 'Ball', x, y: 625 * size, width: 30 * size, height: 30 * size }];
    const steps = [
      ...['walk', 'run', 'jump'].map((name) => tag(name, { actor: 'A', to: `${x},${ground}` })),
      '<take actor="A" what="Ball"/>',
      `<play actor="A" clip="${choose(random, ['bow', 'laugh', 'shrug'])}"/><say actor="A" mood="sad">Oh, no!</say>`,
    ];
    const things = actor(random, 'A', rig, size, { x: 640 * size, y: ground }) + tag('ellipse', ball);
    const movie = play(things, choose(random, steps), stageOf(size));
    return SIDES.flatMap((side) => {
      const rest = footOf(movie, 'A', side, 0);
      const isDown = (frame) =>
        !isTurning(movie, frame) && footOf(movie, 'A', side, frame).some(({ y }, at) => y > rest[at].y - 0.01);
      let [slid, most] = [0, { slid: 0 }];
      for (const frame of framesOf({ start: 0, end: movie.frames })) {
        slid = isDown(frame) && isDown(frame + 1) ? slid + slipOf(movie, side, frame) : 0;
        if (slid > most.slid) most = { slid, side, frame };
      }
      return unless(most.slid < 1, movie, most);
    });
  });
  expect(faults).toEqual([]);
});

/** How far a limb's middle joint is ahead of the line between its ends, for a limb that hangs down. */
function bendOf(movie, side, names, frame) {
  const [root, middle, tip] = names.map((name) => pointOf(movie, 'A', frame, `${side} ${name}`));
  const ahead = (middle.x - root.x) * (tip.y - root.y) - (middle.y - root.y) * (tip.x - root.x);
  return (ahead / distance(root, tip)) * (root.mirror ? -1 : 1);
}

test('a reach ends within 2 px of a point or a moving thing, with the elbow under and the knees ahead', () => {
  const faults = faultsIn(72, (random, rig, size) => {
    const place = () => ({ x: random.real(250, 1030) * size, y: (660 - random.real(0, 130)) * size });
    const keyframes = [0, 300].map((frame) => tag('keyframe', { frame, ...place() })).join('');
    const things = [
      actor(random, 'A', rig, size, { x: 640 * size, y: 660 * size }),
      tag('ellipse', { name: 'Fly', ...place(), width: 8, height: 8 }),
      random.chance(0.5) ? tag('channel', { name: 'Fly:position' }, keyframes) : '',
    ];
    const [point, side] = [random.chance(0.3) ? place() : undefined, choose(random, SIDES)];
    const to = point ? `${point.x},${point.y}` : 'Fly';
    const reach = tag('reach', { actor: 'A', to, hand: side.toLowerCase(), length: choose(random, [undefined, '2s']) });
    const movie = play(things.join(''), reach, stageOf(size));
    const end = movie.frames;
    const missed = distance(handOf(movie, 'A', side, end), point ?? movie.thing('Fly'));
    if (!movie.part('A:Left Knee')) return unless(missed < 2, movie, { missed });
    const elbow = bendOf(movie, side, ['Arm', 'Elbow', 'Hand'], end);
    const knee = Math.min(...SIDES.map((leg) => bendOf(movie, leg, ['Leg', 'Knee', 'Foot'], end)));
    return unless(missed < 2 && elbow < 0.5 && knee > -0.5, movie, { missed, elbow, knee });
  });
  expect(faults).toEqual([]);
});

/** The first frame at which a thing is in an actor's hand. */
const frameHeld = (movie, name, step) =>
  framesOf(step).find((frame) => movie.member('Ball').holder.at(frame).name.startsWith(`${name}:`));

test('a hand is within 2 px of what it takes, and two hands within 3 px at a hand-over', () => {
  const faults = faultsIn(48, (random, rig, size) => {
    const place = () => ({ x: random.real(250, 1030) * size, y: random.real(600, 690) * size });
    const [feet, y] = [place(), random.real(480, 680) * size];
    const rolling = [0, 300].map((frame) => tag('keyframe', { frame, ...place(), y })).join('');
    const things = [
      actor(random, 'A', rig, size, feet),
      actor(random, 'B', anyRig(random), size, place()),
      tag('ellipse', { name: 'Ball', ...place(), y, width: 30 * size, height: 30 * size }),
      random.chance(0.5) ? tag('channel', { name: 'Ball:position' }, rolling) : '',
    ];
    const handOver = choose(random, ['<give actor="A" what="Ball" to="B"/>', '<take actor="B" what="Ball"/>']);
    const movie = play(things.join(''), ['<take actor="A" what="Ball"/>', handOver], stageOf(size));
    const [taken, given] = [frameHeld(movie, 'A', movie.steps[0]), frameHeld(movie, 'B', movie.steps[1])];
    const missed = missOf(movie, 'A', pointOf(movie, 'Ball', taken - 1e-6), taken);
    const apart = Math.min(...SIDES.map((side) => missOf(movie, 'B', handOf(movie, 'A', side, given), given)));
    const dropped = missOf(movie, 'B', pointOf(movie, 'Ball', movie.frames), movie.frames);
    return unless(missed < 2 && apart < 3 && dropped < 0.01, movie, { missed, apart, dropped });
  });
  expect(faults).toEqual([]);
});

test('no joint and no held thing leaps, from one step to the next or within any', () => {
  const faults = faultsIn(6, (random, rig, size) => {
    const movie = play(...story(random, rig, size, 7));
    // A cut-out is turned over like a card, and is a sliver when it changes sides.
    const isTurnedOver = (name, frame, all) => {
      const owner = (movie.member(name)?.holder.at(frame).name || name).split(':')[0];
      return (
        movie.member(owner).thing.acting?.anatomy.isCutOut &&
        all[frame].get(owner).mirror !== all[frame + 1].get(owner).mirror
      );
    };
    const { leaps, fastest } = leapsIn(movie, isTurnedOver);
    return unless(leaps.length === 0 && fastest.pixels < 100 * size, movie, { leaps, fastest });
  });
  expect(faults).toEqual([]);
});

test.each([
  '<point actor="Gus" at="820,0"/><walk actor="Gus" to="600,670"/>',
  '<together><point actor="Gus" at="900,0" length="2s"/><script start="1s"><walk actor="Gus" to="900,670"/></script></together>',
  '<together><run actor="Gus" to="500,670"/><point actor="Gus" at="490,0"/></together>',
  '<together><point actor="Gus" at="0,600"/><script start="6"><walk actor="Gus" to="900,670"/></script></together>',
  '<reach actor="Gus" to="780,420"/><run actor="Gus" to="900,670"/>',
  '<together><walk actor="Gus" to="600,670"/><look actor="Gus" at="700,0"/></together>',
])('nothing leaps as an actor turns from what is above it, or goes under it (%#)', (steps) => {
  expect(leapsIn(play(GUS, steps)).leaps).toEqual([]);
});

test.each(['harold', 'sparty', 'puppet'])('nothing leaps as %s puts a hand to its chin', (rig) => {
  expect(leapsIn(play(tag('actor', { name: 'A', rig }), '<play actor="A" clip="think"/>')).leaps).toEqual([]);
});

test('nothing leaps in a garden', () => {
  const garden = '<tree name="Tree" x="850" y="650" scale="0.7" grow="1"/><basket name="Basket" x="600" y="680"/>';
  const movie = play(GUS + garden, [
    '<plant actor="Gus" tree="Tree"/><pick actor="Gus" from="Tree"/><put actor="Gus" what="Fruit" at="Basket"/>',
    '<take actor="Gus" what="Basket"/><harvest actor="Gus" tree="Tree"/>',
  ]);
  expect(leapsIn(movie).leaps).toEqual([]);
});

test('a hand meets a thing that is coming toward it', () => {
  const keyframes = '<keyframe frame="0" x="407" y="323"/><keyframe frame="300" x="192.5" y="321.5"/>';
  const fly = `<ellipse name="Fly" width="8" height="8"/><channel name="Fly:position">${keyframes}</channel>`;
  const harold = '<actor name="A" rig="harold" x="384" y="396" scale="0.4" mirror="true"/>';
  const movie = play(harold + fly, '<reach actor="A" to="Fly" hand="left"/>', stageOf(0.6));
  expect(missOf(movie, 'A', movie.thing('Fly'), movie.frames)).toBeLessThan(2);
});

test.each(['harold', 'sparty', 'puppet'])('either hand of %s gets to the ground', (rig) => {
  for (const side of SIDES) {
    const reach = tag('reach', { actor: 'A', to: '900,658', hand: side.toLowerCase() });
    const movie = play(tag('actor', { name: 'A', rig, x: 600, y: 660 }), reach);
    expect(distance(handOf(movie, 'A', side, movie.frames), { x: 900, y: 658 })).toBeLessThan(2);
  }
});
