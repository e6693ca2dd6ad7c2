import { colorValue, defineElement, frameValue, oneOf, someText, wholeIn } from '../../schema/index.js';
import { CUE_ATTRIBUTES } from '../context.js';

export const fuelValue = wholeIn(0, 1_000_000_000);
export const carName = someText("a car's name");
const cellValue = wholeIn(0, 1_000_000_000);

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];

const PLACEMENT_ATTRIBUTES = {
  frame: { type: frameValue, doc: 'When it is added, which must be before the start. By default it is always there.' },
  row: { type: cellValue, required: true, doc: 'Counted from 0, at the top.' },
  column: { type: cellValue, required: true, doc: 'Counted from 0, at the left.' },
} as const;

export const MAP = defineElement({
  doc: 'The grid, of any size.',
  text: 'A line for each row: `.` is road, `#` a wall, `*` a goal, `+` a pit stop, and a letter or digit a car.',
  attributes: {},
});

export const CAR = defineElement({
  doc: "Adds a car. Without `row` and `column`, it describes the map's car whose letter begins its name.",
  attributes: {
    name: { type: carName, required: true, doc: 'What moves call it.' },
    frame: PLACEMENT_ATTRIBUTES.frame,
    row: { type: cellValue, doc: PLACEMENT_ATTRIBUTES.row.doc },
    column: { type: cellValue, doc: PLACEMENT_ATTRIBUTES.column.doc },
    fuel: { type: fuelValue, doc: "What it starts with. By default, the race's `fuel`." },
    color: { type: colorValue, doc: "By default, the next of the fairground's colours." },
    driver: {
      type: oneOf(['scripted', 'random']),
      default: 'scripted',
      doc: "A random driver also moves by itself twice a second, from the race's seed.",
    },
  },
});

export const WALL = defineElement({ doc: 'Adds a wall.', attributes: PLACEMENT_ATTRIBUTES });

export const GOAL = defineElement({
  doc: 'Adds a goal. The first car to bump one wins.',
  attributes: PLACEMENT_ATTRIBUTES,
});

export const PIT = defineElement({
  doc: 'Adds a pit stop, which gives fuel to a car that bumps it.',
  attributes: {
    ...PLACEMENT_ATTRIBUTES,
    stock: { type: fuelValue, doc: "All the fuel it has. By default, the race's `stock`." },
  },
});

export const START = defineElement({ doc: 'Starts a race that is waiting.', attributes: CUE_ATTRIBUTES });

export const STOP = defineElement({
  doc: 'Finishes a race that has started, with no winner.',
  attributes: CUE_ATTRIBUTES,
});

export const MOVE = defineElement({
  doc: 'Drives a car straight, at 1 fuel a cell. It stops next to whatever is in the way.',
  attributes: {
    ...CUE_ATTRIBUTES,
    car: { type: carName, required: true, doc: 'Which car.' },
    direction: { type: oneOf(DIRECTIONS), required: true, doc: 'Which way, on the map.' },
    cells: { type: wholeIn(1, 1_000_000_000), doc: 'How far at most. By default, as far as it can.' },
  },
});
