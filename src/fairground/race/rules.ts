import { Random } from '../../geometry/index.js';
import { nextBeat, seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Rules, TickContext } from '../playback.js';
import { FLOATING_TEXT_TICKS } from '../signs.js';
import { ahead, type Cell, type Course, type Entrant, type Ground } from './course.js';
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
  readonly entrant: Entrant;
  readonly direction: Direction;
  readonly cells: number;
}

export type Cue = Timed & ({ readonly kind: 'add' | 'start' | 'stop' } | ({ readonly kind: 'move' } & Move));

export interface Car extends Cell {
  readonly entrant: Entrant;
  readonly fuel: number;
  readonly heading: Direction;
}

export interface Bump extends Cell {
  readonly into: Exclude<Ground, 'road'> | 'car';
  /** What the bumper gained, which the other lost. Negative for a loss. */
  readonly fuel: number;
  readonly other?: Entrant;
}

/** A move that has been made, with its outcome. */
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
  winner: Entrant | undefined;
  readonly cars: Car[];
  /** The index of the car on a cell, by the cell's. */
  readonly parked: Map<number, number>;
  /** What each pit stop has handed over, by the index of its cell. */
  readonly served: Map<number, number>;
  /** The trips that are still on screen, oldest first. The first `arrived` of them have ended. */
  trips: Trip[];
  arrived: number;
  /** A random driver may be able to move. */
  mayDriveAtRandom: boolean;
}

export const stockLeft = (course: Course, { served }: Race, cell: Cell): number =>
  course.stockAt(cell) - (served.get(course.grid.indexOf(cell)) ?? 0);

/** Written out, because a spread of the cell would take most of the time of a long race. */
const carOn = ({ row, column }: Cell, entrant: Entrant, fuel: number, heading: Direction): Car => ({
  row,
  column,
  entrant,
  fuel,
  heading,
});

const BUMP_SOUNDS = { wall: 'bump', car: 'bump', pit: 'glug', goal: 'fanfare' } as const;

export const rulesOf = (course: Course, seed: number): Rules<Race, Cue> => ({
  begin: () => ({
    status: 'waiting',
    since: -Infinity,
    winner: undefined,
    cars: course.entrants.map((entrant) => carOn(entrant, entrant, entrant.fuel, 'right')),
    parked: new Map(course.entrants.map((entrant) => [course.grid.indexOf(entrant), entrant.index])),
    served: new Map(),
    trips: [],
    arrived: 0,
    mayDriveAtRandom: true,
  }),

  copy: (state) => ({
    ...state,
    cars: state.cars.slice(),
    parked: new Map(state.parked),
    served: new Map(state.served),
    trips: state.trips.slice(),
  }),

  applyCue(state, cue, now) {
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
    const { grid, entrants } = course;
    const drivers = entrants.filter(({ isRandom }) => isRandom).length;
    // With no random driver, one turn after the start and after each move finds that nothing is left to do.
    const turns = drivers > 0 ? ticks / TURN_TICKS + 1 : cues;
    const scripted = cues * (MOVE_WORK + Math.max(grid.rows, grid.columns));
    const random = turns * (entrants.length + drivers * (MOVE_WORK + MOST_RANDOM_CELLS));
    return { steps: 2 * turns + cues, work: scripted + random };
  },
});

const nextTurn = ({ status, mayDriveAtRandom, since }: Race, tick: number) =>
  status === 'started' && mayDriveAtRandom ? since + nextBeat(Math.max(1, tick - since), TURN_TICKS) : Infinity;

/** Sounds the bumps of the trips that end now, and forgets those that no longer show. */
function arrive(state: Race, { tick, sound }: TickContext): void {
  const endedBy = (when: number) => state.trips.findLastIndex((trip) => trip.tick + TRIP_TICKS <= when) + 1;
  const [arrived, stale] = [endedBy(tick), endedBy(tick - FLOATING_TEXT_TICKS)];
  for (const { bump } of state.trips.slice(state.arrived, arrived)) {
    if (bump) sound(bump.into === 'pit' && bump.fuel === 0 ? 'bump' : BUMP_SOUNDS[bump.into]);
  }
  state.trips = state.trips.slice(stale);
  state.arrived = arrived - stale;
}

/** Each random driver picks a way that is not walled off, and a distance. */
function driveAtRandom(course: Course, state: Race, random: Random, now: TickContext): void {
  now.spend?.(course.entrants.length);
  state.mayDriveAtRandom = false;
  for (const entrant of course.entrants) {
    const car = state.cars[entrant.index];
    if (!car || !entrant.isRandom || car.fuel === 0) continue;
    const ways = DIRECTIONS.filter((way) => (course.grid.at(ahead(car, way, 1)) ?? 'wall') !== 'wall');
    const direction = ways[random.whole(0, ways.length - 1)];
    if (direction) drive(course, state, { entrant, direction, cells: random.whole(1, MOST_RANDOM_CELLS) }, now);
  }
}

function drive(
  course: Course,
  state: Race,
  { entrant, direction, cells: asked }: Move,
  { tick, spend }: TickContext,
): void {
  const { grid } = course;
  const car = state.cars[entrant.index];
  if (!car || car.fuel === 0 || state.status !== 'started') return;
  const reach = Math.min(asked, car.fuel);
  const isFree = (cell: Cell) => grid.at(cell) === 'road' && !state.parked.has(grid.indexOf(cell));
  let cells = 0;
  while (cells < reach && isFree(ahead(car, direction, cells + 1))) cells++;
  spend?.(MOVE_WORK + cells);
  const end = ahead(car, direction, cells);
  const left = car.fuel - cells;
  const bump = cells < reach ? bumpInto(course, state, ahead(end, direction, 1), left) : undefined;
  state.parked.delete(grid.indexOf(car));
  state.parked.set(grid.indexOf(end), entrant.index);
  state.cars[entrant.index] = carOn(end, entrant, left + (bump?.fuel ?? 0), direction);
  state.trips.push({ entrant, direction, cells, tick, heading: car.heading, bump });
  state.mayDriveAtRandom = true;
  if (bump?.into === 'goal') Object.assign(state, { status: 'finished', since: tick, winner: entrant });
}

/** Applies a bump on a cell by a car with `fuel`. Beyond the edge there is nothing to bump. */
function bumpInto(course: Course, state: Race, cell: Cell, fuel: number): Bump | undefined {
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
  state.cars[other.entrant.index] = carOn(other, other.entrant, other.fuel + taken, other.heading);
  return { row, column, into: 'car', fuel: -taken, other: other.entrant };
}
