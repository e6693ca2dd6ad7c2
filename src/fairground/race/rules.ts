import { Random } from '../../geometry/index.js';
import { nextBeat, seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Now, Rules } from '../playback.js';
import { NOTICE_TICKS } from '../signs.js';
import { ahead, type Cell, type Course, type Entry, type Ground } from './course.js';
import { DIRECTIONS, type Direction } from './elements.js';

/** The fuel that a car takes from one that bumps it. */
const BUMP_FUEL = 5;
/** A move counts at once; this is how long the picture takes to show it. */
export const TRIP_TICKS = seconds(0.4);
/** Between the moves of a random driver. */
const TURN_TICKS = seconds(0.5);
const MOST_RANDOM_CELLS = 4;
/** The work of one move, besides 1 for each cell that it covers. */
const MOVE_WORK = 80;

export interface Move {
  readonly entry: Entry;
  readonly direction: Direction;
  readonly cells: number;
}

export type Cue = Timed & ({ readonly kind: 'add' | 'start' | 'stop' } | ({ readonly kind: 'move' } & Move));

export interface Car extends Cell {
  readonly entry: Entry;
  readonly fuel: number;
  readonly heading: Direction;
}

export interface Bump extends Cell {
  readonly into: Exclude<Ground, 'road'> | 'car';
  /** What the bumper gained, which the other lost. Negative for a loss. */
  readonly fuel: number;
  readonly other?: Entry;
}

/** A move as it turned out. */
export interface Trip extends Move {
  readonly tick: number;
  /** Which way the car pointed before. */
  readonly heading: Direction;
  readonly bump: Bump | undefined;
}

export interface Race {
  status: 'waiting' | 'started' | 'finished';
  /** When the status was set. */
  since: number;
  winner: Entry | undefined;
  readonly cars: Car[];
  /** The index of the car on a cell, by the cell's. */
  readonly parked: Map<number, number>;
  /** What each pit stop has handed over, by the index of its cell. */
  readonly served: Map<number, number>;
  /** Those that still show, oldest first. The first `arrived` of them are over. */
  trips: Trip[];
  arrived: number;
  /** A random driver may be able to move. */
  restless: boolean;
}

export const stockLeft = (course: Course, { served }: Race, cell: Cell): number =>
  course.stockAt(cell) - (served.get(course.grid.indexOf(cell)) ?? 0);

/** Written out, because a spread of the cell would take most of the time of a long race. */
const carOn = ({ row, column }: Cell, entry: Entry, fuel: number, heading: Direction): Car => ({
  row,
  column,
  entry,
  fuel,
  heading,
});

const BUMP_SOUNDS = { wall: 'bump', car: 'bump', pit: 'glug', goal: 'fanfare' } as const;

export const rulesOf = (course: Course, seed: number): Rules<Race, Cue> => ({
  begin: () => ({
    status: 'waiting',
    since: -Infinity,
    winner: undefined,
    cars: course.entries.map((entry) => carOn(entry, entry, entry.fuel, 'right')),
    parked: new Map(course.entries.map((entry) => [course.grid.indexOf(entry), entry.index])),
    served: new Map(),
    trips: [],
    arrived: 0,
    restless: true,
  }),

  copy: (state) => ({
    ...state,
    cars: state.cars.slice(),
    parked: new Map(state.parked),
    served: new Map(state.served),
    trips: state.trips.slice(),
  }),

  obey(state, cue, now) {
    const { tick, sound } = now;
    if (cue.kind === 'move') drive(course, state, cue, now);
    else if (cue.kind === 'add') sound('pop');
    else if (state.status === (cue.kind === 'start' ? 'waiting' : 'started')) {
      state.status = cue.kind === 'start' ? 'started' : 'finished';
      state.since = tick;
      sound('horn');
    }
  },

  nextStep: (state, tick) =>
    Math.min(nextTurn(state, tick), (state.trips[state.arrived]?.tick ?? Infinity) + TRIP_TICKS),

  step(state, now) {
    arrive(state, now);
    if (nextTurn(state, now.tick) === now.tick)
      driveAtRandom(course, state, new Random(seed, now.tick - state.since), now);
  },

  bounds(ticks, cues) {
    const { grid, entries } = course;
    const drivers = entries.filter(({ isRandom }) => isRandom).length;
    // With no random driver, one turn after the start and after each move finds that nothing is left to do.
    const turns = drivers > 0 ? ticks / TURN_TICKS + 1 : cues;
    const scripted = cues * (MOVE_WORK + Math.max(grid.rows, grid.columns));
    const random = turns * (entries.length + drivers * (MOVE_WORK + MOST_RANDOM_CELLS));
    return { steps: 2 * turns + cues, work: scripted + random };
  },
});

const nextTurn = ({ status, restless, since }: Race, tick: number) =>
  status === 'started' && restless ? since + nextBeat(Math.max(1, tick - since), TURN_TICKS) : Infinity;

/** Sounds the bumps of the trips that end now, and forgets those that no longer show. */
function arrive(state: Race, { tick, sound }: Now): void {
  const endedBy = (when: number) => state.trips.findLastIndex((trip) => trip.tick + TRIP_TICKS <= when) + 1;
  const [arrived, stale] = [endedBy(tick), endedBy(tick - NOTICE_TICKS)];
  for (const { bump } of state.trips.slice(state.arrived, arrived)) {
    if (bump) sound(bump.into === 'pit' && bump.fuel === 0 ? 'bump' : BUMP_SOUNDS[bump.into]);
  }
  state.trips = state.trips.slice(stale);
  state.arrived = arrived - stale;
}

/** Each random driver picks a way that is not walled off, and a distance. */
function driveAtRandom(course: Course, state: Race, random: Random, now: Now): void {
  now.spend?.(course.entries.length);
  state.restless = false;
  for (const entry of course.entries) {
    const car = state.cars[entry.index];
    if (!car || !entry.isRandom || car.fuel === 0) continue;
    const ways = DIRECTIONS.filter((way) => (course.grid.at(ahead(car, way, 1)) ?? 'wall') !== 'wall');
    const direction = ways[random.whole(0, ways.length - 1)];
    if (direction) drive(course, state, { entry, direction, cells: random.whole(1, MOST_RANDOM_CELLS) }, now);
  }
}

function drive(course: Course, state: Race, { entry, direction, cells: asked }: Move, { tick, spend }: Now): void {
  const { grid } = course;
  const car = state.cars[entry.index];
  if (!car || car.fuel === 0 || state.status !== 'started') return;
  const reach = Math.min(asked, car.fuel);
  const isFree = (cell: Cell) => grid.at(cell) === 'road' && !state.parked.has(grid.indexOf(cell));
  let cells = 0;
  while (cells < reach && isFree(ahead(car, direction, cells + 1))) cells++;
  spend?.(MOVE_WORK + cells);
  const end = ahead(car, direction, cells);
  const left = car.fuel - cells;
  const bump = cells < reach ? encounter(course, state, ahead(end, direction, 1), left) : undefined;
  state.parked.delete(grid.indexOf(car));
  state.parked.set(grid.indexOf(end), entry.index);
  state.cars[entry.index] = carOn(end, entry, left + (bump?.fuel ?? 0), direction);
  state.trips.push({ entry, direction, cells, tick, heading: car.heading, bump });
  state.restless = true;
  if (bump?.into === 'goal') Object.assign(state, { status: 'finished', since: tick, winner: entry });
}

/** Lets the thing on a cell answer a bump from a car with `fuel`. Beyond the edge there is nothing to bump. */
function encounter(course: Course, state: Race, cell: Cell, fuel: number): Bump | undefined {
  const { row, column } = cell;
  const ground = course.grid.at(cell);
  const index = course.grid.indexOf(cell);
  if (ground === 'wall' || ground === 'goal') return { row, column, into: ground, fuel: 0 };
  if (ground === 'pit') {
    const given = Math.min(course.serving, stockLeft(course, state, cell));
    state.served.set(index, (state.served.get(index) ?? 0) + given);
    return { row, column, into: 'pit', fuel: given };
  }
  const other = ground && state.cars[state.parked.get(index) ?? -1];
  if (!other) return undefined;
  const taken = Math.min(BUMP_FUEL, fuel);
  state.cars[other.entry.index] = carOn(other, other.entry, other.fuel + taken, other.heading);
  return { row, column, into: 'car', fuel: -taken, other: other.entry };
}
