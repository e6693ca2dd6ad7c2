import { nextBeat, seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Rules, TickContext } from '../playback.js';
import { festiveColor } from '../signs.js';
import { otherSide, type Side } from './geometry.js';
import type { Bucket, Component, Machine, Row, Slot, Switch, Tube } from './machine.js';

/** A marble moves one slot a beat. */
export const BEAT_TICKS = seconds(0.1);
export const TURN_TICKS = 4 * BEAT_TICKS;
/** How many of a bucket's marbles show above its rim. */
export const PILE_SIZE = 7;
/** The work of one beat, for each marble and for each switch or queue. */
const MARBLE_WORK = 7;
const COMPONENT_WORK = 25;

export interface Drop extends Timed {
  readonly tube: Tube;
  readonly count: number;
  readonly color: string | undefined;
  /** How many marbles were dropped before it, into any tube. */
  readonly serial: number;
  /** The tube's next drop. Drops form a linked list, so a queue of any length takes constant memory. */
  readonly next: Drop | undefined;
}

/** The marbles that wait above a tube. The first belongs to `drop`, of which `taken` have already left. */
export interface Queue {
  readonly waiting: number;
  readonly drop: Drop;
  readonly taken: number;
}

export interface Marble<Where = Slot> {
  readonly color: string;
  readonly at: Where;
  /** Where its latest move began: undefined for a queue. `moved` is the tick on which it began. */
  readonly from: Slot | undefined;
  readonly moved: number;
}

export interface Wheel {
  /** The pocket that is on top, or on its way there. */
  readonly top: Side;
  /** The tick on which its turn began, or undefined while it is still. */
  readonly turning: number | undefined;
}

export interface BucketContents {
  readonly count: number;
  /** The latest ones, oldest first. */
  readonly pile: readonly Marble<Bucket>[];
}

export interface Marbles {
  dropped: number;
  /** Oldest first, which is the order in which they move. */
  rolling: readonly Marble[];
  /** 1 for each slot that holds a marble. */
  readonly occupied: Uint8Array;
  readonly queues: Map<Tube, Queue>;
  readonly wheels: Wheel[];
  readonly contents: BucketContents[];
  /** Nothing can move until the next drop. */
  resting: boolean;
}

export const wheelOf = ({ wheels }: Marbles, { index, first }: Switch): Wheel =>
  wheels[index] ?? { top: first, turning: undefined };

export const contentsOf = ({ contents }: Marbles, { index }: Bucket): BucketContents =>
  contents[index] ?? { count: 0, pile: [] };

export const firstColor = ({ drop, taken }: Queue): string => drop.color ?? festiveColor(drop.serial + taken);

/** A queue without its first marble, unless that was its last. */
export function withoutFirst({ waiting, drop, taken }: Queue): Queue | undefined {
  if (waiting === 1) return undefined;
  if (taken + 1 < drop.count) return { waiting: waiting - 1, drop, taken: taken + 1 };
  return drop.next && { waiting: waiting - 1, drop: drop.next, taken: 0 };
}

export const countIn = ({ occupied }: Marbles, { firstSlot, size }: Row): number =>
  occupied.subarray(firstSlot, firstSlot + size).reduce((sum, one) => sum + one, 0);

export const rulesOf = (machine: Machine): Rules<Marbles, Drop> => ({
  begin: () => ({
    dropped: 0,
    rolling: [],
    occupied: new Uint8Array(machine.slots.length),
    queues: new Map(),
    wheels: [],
    contents: [],
    resting: true,
  }),

  copy: (state) => ({
    ...state,
    occupied: state.occupied.slice(),
    queues: new Map(state.queues),
    wheels: state.wheels.slice(),
    contents: state.contents.slice(),
  }),

  applyCue(state, drop) {
    const queue = state.queues.get(drop.tube) ?? { waiting: 0, drop, taken: 0 };
    state.queues.set(drop.tube, { ...queue, waiting: queue.waiting + drop.count });
    state.dropped += drop.count;
    state.resting = false;
  },

  nextStep: ({ resting }, tick) => (resting ? Infinity : nextBeat(tick, BEAT_TICKS)),

  step(state, now) {
    now.spend?.(state.rolling.length * MARBLE_WORK + (machine.switches.length + state.queues.size) * COMPONENT_WORK);
    state.resting = true;
    for (const component of machine.switches) turn(state, component, now);
    const rolled = state.rolling.map((marble) => roll(machine, state, marble, now));
    state.rolling = rolled.filter((marble) => marble !== undefined);
    if (state.queues.size > 0) state.rolling = state.rolling.concat(feed(machine, state, now));
  },

  bounds(ticks, cues) {
    const steps = cues === 0 ? 0 : ticks / BEAT_TICKS + 1;
    return {
      steps,
      work:
        steps *
        (machine.slots.length * MARBLE_WORK + (machine.switches.length + machine.tubes.length) * COMPONENT_WORK),
    };
  },
});

function turn(state: Marbles, component: Switch, { tick, sound }: TickContext): void {
  const { top, turning } = wheelOf(state, component);
  const [upper, lower] = [component.pockets[top], component.pockets[otherSide(top)]];
  if (turning !== undefined) {
    if (tick - turning >= TURN_TICKS) state.wheels[component.index] = { top, turning: undefined };
    state.resting = false;
  } else if (countIn(state, upper) === upper.size && countIn(state, lower) === 0) {
    state.wheels[component.index] = { top: otherSide(top), turning: tick };
    state.resting = false;
    sound('ratchet');
  }
}

/** The marble after its move or its wait, unless it fell into a bucket. */
function roll(machine: Machine, state: Marbles, marble: Marble, { tick, sound }: TickContext): Marble | undefined {
  const next = nextStop(machine, state, marble.at);
  if (!next || ('number' in next && state.occupied[next.number])) return marble;
  state.occupied[marble.at.number] = 0;
  state.resting = false;
  const { color, at: from } = marble;
  if ('number' in next) {
    state.occupied[next.number] = 1;
    return { color, at: next, from, moved: tick };
  }
  const { count, pile } = contentsOf(state, next);
  state.contents[next.index] = {
    count: count + 1,
    pile: [...pile.slice(-PILE_SIZE), { color, at: next, from, moved: tick }],
  };
  sound('plink');
  return undefined;
}

/** Where a marble goes next. Nowhere from the floor of a top pocket, and nowhere in or into a turning switch. */
function nextStop(machine: Machine, state: Marbles, slot: Slot): Slot | Bucket | undefined {
  const leave = ({ outlet }: Row) => entranceOf(machine, state, machine.components.get(outlet));
  if (!('side' in slot))
    return slot.depth + 1 < slot.component.size ? machine.slots[slot.number + 1] : leave(slot.component);
  const { top, turning } = wheelOf(state, slot.component);
  const pocket = slot.component.pockets[slot.side];
  if (turning !== undefined) return undefined;
  if (slot.side === top) return slot.depth + 1 < pocket.size ? machine.slots[slot.number + 1] : undefined;
  return slot.depth > 0 ? machine.slots[slot.number - 1] : leave(pocket);
}

function entranceOf({ slots }: Machine, state: Marbles, component: Component | undefined): Slot | Bucket | undefined {
  if (component?.kind !== 'switch') return component?.kind === 'tube' ? slots[component.firstSlot] : component;
  const { top, turning } = wheelOf(state, component);
  return turning === undefined ? slots[component.pockets[top].firstSlot] : undefined;
}

/** Lets the first marble of each queue into its tube, if there is room. */
function feed({ slots }: Machine, state: Marbles, { tick }: TickContext): Marble[] {
  return [...state.queues]
    .sort(([one], [other]) => one.index - other.index)
    .flatMap(([tube, queue]) => {
      const mouth = slots[tube.firstSlot];
      if (!mouth || state.occupied[mouth.number]) return [];
      const rest = withoutFirst(queue);
      if (rest) state.queues.set(tube, rest);
      else state.queues.delete(tube);
      state.occupied[mouth.number] = 1;
      state.resting = false;
      return { color: firstColor(queue), at: mouth, from: undefined, moved: tick };
    });
}
