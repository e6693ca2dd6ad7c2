// Seeded actors and stories. `npm run fuzz` makes many more of them, and `FUZZ_SEED` others.
import { Random } from '../../dist/geometry/index.js';
import { runs } from '../fuzz/inputs.js';
import { tag } from './scenes.js';

/** Half of the cast are people. Each other rig has the scale at which it is about as tall as they are. */
const RIGS = ['person', 'puppet', 'person', 'harold', 'person', 'sparty'];
const SCALES = { person: 1, puppet: 0.9, harold: 0.75, sparty: 0.6 };

export const choose = (random, choices) => choices[random.whole(0, choices.length - 1)];

/** The faults that `check` finds in so many cases. It is given a generator, a rig and a size for the whole scene. */
export function faultsIn(count, check) {
  const { seed, numRuns } = runs(count);
  return Array.from({ length: numRuns }, (_, index) => {
    const random = new Random(seed, index);
    return check(random, RIGS[index % RIGS.length], choose(random, [0.3, 0.6, 1, 1, 1.5, 2]));
  }).flat();
}

export const actor = (random, name, rig, size, { x, y }, more = {}) =>
  tag('actor', {
    name,
    rig,
    seed: rig === 'person' ? random.whole(1, 9999) : undefined,
    x,
    y,
    scale: (SCALES[rig] * size * random.real(0.85, 1.15)).toFixed(2),
    mirror: random.chance(0.5),
    ...more,
  });

export const anyRig = (random) => choose(random, RIGS);

const GESTURES = ['wave', 'cheer', 'nod', 'shake', 'shrug', 'clap', 'think', 'laugh', 'bow', 'dance', 'sit'];
const MOODS = ['calm', 'glad', 'sad', 'cross', 'amazed', 'worried'];

/** Two actors and two things on a stage of some size, and steps of every kind that can all be done. */
export function story(random, rig, size, length) {
  const place = () => ({ x: random.whole(300, 1000) * size, y: random.whole(620, 690) * size });
  const point = () => Object.values(place()).join();
  const things = [
    actor(random, 'A', rig, size, { ...place(), x: 450 * size }),
    actor(random, 'B', anyRig(random), size, { ...place(), x: 850 * size }),
    tag('ellipse', { name: 'Ball', ...place(), width: 30 * size, height: 30 * size, fill: 'red' }),
    tag('prop', { name: 'Can', image: 'watering-can', ...place(), scale: 0.6 * size }),
  ];
  const holders = {};
  const step = () => {
    const [actor, other] = random.chance(0.6) ? 'AB' : 'BA';
    const what = choose(random, ['Ball', 'Can']);
    const handle = (holder, name, values) => {
      holders[what] = holder;
      return tag(name, { actor, what, ...values });
    };
    const carry = () => {
      if (holders[what] !== actor) return handle(actor, 'take');
      return random.chance(0.5) ? handle(other, 'give', { to: other }) : handle(undefined, 'put', { at: point() });
    };
    const go = () => tag(choose(random, ['walk', 'run', 'jump']), { actor, to: choose(random, [other, point()]) });
    const sight = choose(random, [other, 'camera', point(), `${place().x},0`]);
    const attend = () => tag(choose(random, ['look', 'point']), { actor, at: sight });
    const say = () => tag('say', { actor, mood: choose(random, MOODS) }, 'Oh! Is it?');
    const gesture = () => tag('play', { actor, clip: choose(random, GESTURES) });
    const reach = () => tag('reach', { actor, to: `${random.whole(300, 1000) * size},${570 * size}` });
    const both = () => tag('together', {}, go() + choose(random, [attend, say])());
    const greet = (name = choose(random, ['reach', 'walk'])) =>
      tag('together', {}, tag(name, { actor, to: other }) + tag(name, { actor: other, to: actor }));
    const interrupt = () => tag('together', {}, attend() + tag('script', { start: random.whole(1, 30) }, go()));
    return choose(random, [carry, carry, carry, go, attend, say, gesture, reach, both, greet, interrupt])();
  };
  return [things.join(''), Array.from({ length }, step), { width: 1280 * size, height: 720 * size }];
}
