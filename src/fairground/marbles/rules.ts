import { nextBeat, seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Now, Rules } from '../playback.js';
import { festive } from '../signs.js';
import { otherSide, type Side } from './geometry.js';
import type { Bucket, Machine, Part, Place, Row, Switch, Tube } from './machine.js';

/** A marble moves one place a beat. */
export const BEAT_TICKS = seconds(0.1);
export const TURN_TICKS = 4 * BEAT_TICKS;
/** How many of a bucket's marbles show above its rim. */
export const PILE_SIZE = 7;
/** The work of one beat, for each marble and for each switch or queue. */
const MARBLE_WORK = 7;
const PART_WORK = 25;

export interface Drop extends Timed {
  readonly tube: Tube;
  readonly count: number;
  readonly color: string | undefined;
  /** How many marbles were dropped before it, into any tube. */
  readonly serial: number;
  /** The tube's next drop. With these, a queue of any length is two numbers and a pointer. */
  readonly next: Drop | undefined;
}

/** The marbles that wait above a tube. The first is the one after `taken` of `drop`. */
export interface Queue {
  readonly waiting: number;
  readonly drop: Drop;
  readonly taken: number;
}

export interface Marble<Where = Place> {
  readonly color: string;
  readonly at: Where;
  /** Its latest move set off on the tick `moved`, from a place or from a queue. */
  readonly from: Place | undefined;
  readonly moved: number;
}

export interface Wheel {
  /** The pocket that is on top, or on its way there. */
  readonly top: Side;
  /** When its turn began, while it turns. */
  readonly turning: number | undefined;
}

export interface Catch {
  readonly count: number;
  /** The latest ones, oldest first. */
  readonly pile: readonly Marble<Bucket>[];
}

export interface Marbles {
  dropped: number;
  /** Oldest first, which is the order in which they move. */
  rolling: readonly Marble[];
  /** 1 for each place that holds a marble. */
  readonly taken: Uint8Array;
  readonly queues: Map<Tube, Queue>;
  readonly wheels: Wheel[];
  readonly catches: Catch[];
  /** Nothing can move until the next drop. */
  resting: boolean;
}

export const wheelOf = ({ wheels }: Marbles, { index, first }: Switch): Wheel =>
  wheels[index] ?? { top: first, turning: undefined };

export const catchOf = ({ catches }: Marbles, { index }: Bucket): Catch => catches[index] ?? { count: 0, pile: [] };

export const firstColor = ({ drop, taken }: Queue): string => drop.color ?? festive(drop.serial + taken);

/** A queue without its first marble, unless that was its last. */
export function shortened({ waiting, drop, taken }: Queue): Queue | undefined {
  if (waiting === 1) return undefined;
  if (taken + 1 < drop.count) return { waiting: waiting - 1, drop, taken: taken + 1 };
  return drop.next && { waiting: waiting - 1, drop: drop.next, taken: 0 };
}

export const countIn = ({ taken }: Marbles, { firstPlace, size }: Row): number =>
  taken.subarray(firstPlace, firstPlace + size).reduce((sum, one) => sum + one, 0);

export const rulesOf = (machine: Machine): Rules<Marbles, Drop> => ({
  begin: () => ({
    dropped: 0,
    rolling: [],
    taken: new Uint8Array(machine.places.length),
    queues: new Map(),
    wheels: [],
    catches: [],
    resting: true,
  }),

  copy: (state) => ({
    ...state,
    taken: state.taken.slice(),
    queues: new Map(state.queues),
    wheels: state.wheels.slice(),
    catches: state.catches.slice(),
  }),

  obey(state, drop) {
    const queue = state.queues.get(drop.tube) ?? { waiting: 0, drop, taken: 0 };
    state.queues.set(drop.tube, { ...queue, waiting: queue.waiting + drop.count });
    state.dropped += drop.count;
    state.resting = false;
  },

  nextStep: ({ resting }, tick) => (resting ? Infinity : nextBeat(tick, BEAT_TICKS)),

  step(state, now) {
    now.spend?.(state.rolling.length * MARBLE_WORK + (machine.switches.length + state.queues.size) * PART_WORK);
    state.resting = true;
    for (const part of machine.switches) turn(state, part, now);
    const rolled = state.rolling.map((marble) => roll(machine, state, marble, now));
    state.rolling = rolled.filter((marble) => marble !== undefined);
    if (state.queues.size > 0) state.rolling = state.rolling.concat(feed(machine, state, now));
  },

  bounds(ticks, cues) {
    const steps = cues === 0 ? 0 : ticks / BEAT_TICKS + 1;
    return {
      steps,
      work:
        steps * (machine.places.length * MARBLE_WORK + (machine.switches.length + machine.tubes.length) * PART_WORK),
    };
  },
});

function turn(state: Marbles, part: Switch, { tick, sound }: Now): void {
  const { top, turning } = wheelOf(state, part);
  const [upper, lower] = [part.pockets[top], part.pockets[otherSide(top)]];
  if (turning !== undefined) {
    if (tick - turning >= TURN_TICKS) state.wheels[part.index] = { top, turning: undefined };
    state.resting = false;
  } else if (countIn(state, upper) === upper.size && countIn(state, lower) === 0) {
    state.wheels[part.index] = { top: otherSide(top), turning: tick };
    state.resting = false;
    sound('ratchet');
  }
}

/** The marble after its move or its wait, unless it fell into a bucket. */
function roll(machine: Machine, state: Marbles, marble: Marble, { tick, sound }: Now): Marble | undefined {
  const next = after(machine, state, marble.at);
  if (!next || ('number' in next && state.taken[next.number])) return marble;
  state.taken[marble.at.number] = 0;
  state.resting = false;
  const { color, at: from } = marble;
  if ('number' in next) {
    state.taken[next.number] = 1;
    return { color, at: next, from, moved: tick };
  }
  const { count, pile } = catchOf(state, next);
  state.catches[next.index] = {
    count: count + 1,
    pile: [...pile.slice(-PILE_SIZE), { color, at: next, from, moved: tick }],
  };
  sound('plink');
  return undefined;
}

/** Where a marble goes next. Nowhere from the floor of a top pocket, and nowhere in or into a turning switch. */
function after(machine: Machine, state: Marbles, place: Place): Place | Bucket | undefined {
  const leave = ({ outlet }: Row) => entranceOf(machine, state, machine.parts.get(outlet));
  if (!('side' in place))
    return place.depth + 1 < place.part.size ? machine.places[place.number + 1] : leave(place.part);
  const { top, turning } = wheelOf(state, place.part);
  const pocket = place.part.pockets[place.side];
  if (turning !== undefined) return undefined;
  if (place.side === top) return place.depth + 1 < pocket.size ? machine.places[place.number + 1] : undefined;
  return place.depth > 0 ? machine.places[place.number - 1] : leave(pocket);
}

function entranceOf({ places }: Machine, state: Marbles, part: Part | undefined): Place | Bucket | undefined {
  if (part?.kind !== 'switch') return part?.kind === 'tube' ? places[part.firstPlace] : part;
  const { top, turning } = wheelOf(state, part);
  return turning === undefined ? places[part.pockets[top].firstPlace] : undefined;
}

/** Lets the first marble of each queue into its tube, if there is room. */
function feed({ places }: Machine, state: Marbles, { tick }: Now): Marble[] {
  return [...state.queues]
    .sort(([one], [other]) => one.index - other.index)
    .flatMap(([tube, queue]) => {
      const mouth = places[tube.firstPlace];
      if (!mouth || state.taken[mouth.number]) return [];
      const rest = shortened(queue);
      if (rest) state.queues.set(tube, rest);
      else state.queues.delete(tube);
      state.taken[mouth.number] = 1;
      state.resting = false;
      return { color: firstColor(queue), at: mouth, from: undefined, moved: tick };
    });
}
