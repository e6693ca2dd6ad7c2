import {
  childrenNamed,
  didYouMean,
  type Element,
  Names,
  placeOf,
  quote,
  seedValue,
  textOf,
} from '../../schema/index.js';
import { defineAttraction, type Game, type Outcome, type Report } from '../attraction.js';
import { boardAttributes, SMALLEST_BOARD } from '../booth.js';
import { type AttractionContext, orderOf, readCues, type Timed } from '../context.js';
import type { NewCue } from '../input.js';
import { ageAt, type Course, type Entrant, SYMBOLS } from './course.js';
import { drawRace } from './draw.js';
import { CAR, carName, DIRECTIONS, fuelValue, GOAL, MAP, MOVE, PIT, START, STOP, WALL } from './elements.js';
import { readCourse } from './layout.js';
import { type Cue, type Race, rulesOf } from './rules.js';
import { fitBoard } from './viewport.js';

const MOST_GOALS_MARKED = 50;

export const RACE = defineAttraction(
  {
    doc: 'A race on a grid. Its board shrinks to fit a small course, and scrolls over one that is too large.',
    attributes: {
      ...boardAttributes(780, 420),
      fuel: { type: fuelValue, default: '30', doc: 'What a car starts with.' },
      stock: { type: fuelValue, default: '20', doc: 'All the fuel that a pit stop has.' },
      serving: { type: fuelValue, default: '10', doc: 'The most that a pit stop gives for one bump.' },
      player: {
        type: carName,
        doc: 'The car that the arrow keys drive and a scrolling board follows. By default, the first scripted one.',
      },
      seed: { type: seedValue, default: '1', doc: 'Steers the random drivers.' },
    },
    children: () => ({ map: MAP, car: CAR, wall: WALL, goal: GOAL, pit: PIT, start: START, move: MOVE, stop: STOP }),
  },
  (values, context): Game<Race, Cue> | undefined => {
    const compare = orderOf(context);
    const starts = readCues(context, 'start', START).sort(compare);
    const isWaiting = (cue: Timed) => !starts[0] || compare(cue, starts[0]) < 0;
    const layout = readCourse(context, values, isWaiting);
    if (!layout) return undefined;
    const { course, added } = layout;
    const { grid, entrants } = course;
    context.addPieces(entrants.length);
    const carNamed = carFinder(context, entrants);
    const moves = readCues(context, 'move', MOVE).flatMap((move) => {
      const entrant = carNamed(move.element, 'car', move.car);
      return entrant ? { ...move, entrant, cells: move.cells ?? Infinity } : [];
    });
    const stops = readCues(context, 'stop', STOP);
    for (const { element, kind, frame } of [...moves, ...stops].filter(isWaiting)) {
      const message = `<${kind}> at frame ${frame} is ignored, because the race is waiting; put a <start> before it`;
      context.problems.warn(element, 'no-effect', message);
    }
    const player =
      values.player === undefined
        ? (entrants.find(({ isRandom }) => !isRandom) ?? entrants[0])
        : carNamed(context.element, 'player', values.player);
    const goals = grid.find('goal', MOST_GOALS_MARKED);
    const setup = { course, ...fitBoard(grid, values, SMALLEST_BOARD), followed: player, goals, seed: values.seed };
    // A first key starts the race, but a rival's moves and a stop count on the start that the file has.
    const ownsStart = stops.length === 0 && moves.every(({ entrant }) => entrant === player);
    const built = added.reduce((latest, { tick }) => Math.max(latest, tick), 0);
    return {
      cues: [...added.map((cue) => ({ ...cue, kind: 'add' as const })), ...starts, ...moves, ...stops],
      rules: rulesOf(course, values.seed),
      hint: player ? `The arrow keys drive ${player.name}, and the first one starts the race` : 'This race has no car',
      draw: (painter, state, time) => drawRace(painter, setup, state, time),
      report: (state, time) => report(course, state, time),
      isPlayers: (cue) => (cue.kind === 'move' ? cue.entrant === player : cue.kind === 'start' && ownsStart),
      outcome: (state) => outcome(state, player),
      // A race that started before its course was built would lose the rest of it.
      respond: (input, state, time) =>
        input.kind === 'key' && player && time >= built ? steer(input.key, player, state) : [],
    };
  },
);

/** Looks up the car that an attribute names, and reports one that is not there. */
function carFinder({ problems, element: race }: AttractionContext, entrants: readonly Entrant[]) {
  const names = new Names(entrants.map((entrant) => [entrant.name, entrant]));
  // A <car> that is not in the race has had its own error or warning.
  const written = new Names(childrenNamed(race, 'car').map((car) => [textOf(car, 'name') ?? '', true]));
  return (element: Element, attribute: string, name: string): Entrant | undefined => {
    const entrant = names.get(name);
    if (entrant || written.get(name)) return entrant;
    const message = `the race has no car named ${quote(name)}${didYouMean(name, names.keys())}`;
    problems.error(placeOf(element, attribute), 'unknown-name', message);
    return undefined;
  };
}

function steer(key: string, { name, index }: Entrant, { status, cars }: Race): NewCue[] {
  const direction = DIRECTIONS.find((way) => key.toLowerCase() === `arrow${way}`);
  if (!direction || status === 'finished') return [];
  const move = cars[index]?.fuel ? [{ name: 'move', attributes: { car: name, direction, cells: 1 } }] : [];
  return status === 'waiting' ? [{ name: 'start' }, ...move] : move;
}

function outcome({ status, winner, cars }: Race, player: Entrant | undefined): Outcome {
  if (status === 'finished') return { summary: `${winner?.name ?? 'Nobody'} wins`, isFinished: true };
  const car = player && cars[player.index];
  return { summary: car ? `${car.entrant.name} has ${car.fuel} fuel` : '', isFinished: false };
}

function report(course: Course, { status, winner, cars }: Race, time: number): Report {
  const present = cars.filter(({ entrant }) => ageAt(course, entrant, time) >= 0);
  const toCome = [...course.additions.values()].filter(({ tick }) => tick > time);
  return {
    status,
    winner: winner?.name ?? null,
    cars: present.map(({ entrant, row, column, fuel }) => ({ name: entrant.name, row, column, fuel })),
    course: course.grid.write([
      ...toCome.map(({ row, column }) => ({ row, column, symbol: SYMBOLS.road })),
      ...present.map(({ row, column, entrant }) => ({ row, column, symbol: entrant.symbol })),
    ]),
  };
}
