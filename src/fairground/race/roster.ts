import { type Element, placeOf, quote } from '../../schema/index.js';
import type { AttractionContext, Child } from '../context.js';
import { festiveColor } from '../signs.js';
import type { Cell, Entrant, Grid } from './course.js';
import type { CAR } from './elements.js';
import { isCarSymbol, type RaceMap } from './map.js';

const NOUNS = { wall: 'a wall', goal: 'a goal', pit: 'a pit stop' } as const;

/** The cars of a race, and which cells are still free. */
export class Roster {
  readonly entrants: Entrant[];
  readonly #context: AttractionContext;
  readonly #grid: Grid;
  readonly #fuel: number;
  /** The map's cars that no `<car>` has described yet, by letter. */
  readonly #plain: Map<string, Entrant>;
  readonly #byCell: Map<number, Entrant>;
  readonly #names: Set<string>;

  constructor(context: AttractionContext, { grid, cars }: RaceMap, fuel: number) {
    this.entrants = [...cars].map(([symbol, cell], index) => {
      return { ...cell, index, name: symbol, symbol, color: festiveColor(index), fuel, isRandom: false };
    });
    this.#context = context;
    this.#grid = grid;
    this.#fuel = fuel;
    this.#plain = new Map(this.entrants.map((entrant) => [entrant.symbol, entrant]));
    this.#byCell = new Map(this.entrants.map((entrant) => [grid.indexOf(entrant), entrant]));
    this.#names = new Set(cars.keys());
  }

  /** Returns the car's cell, or undefined after reporting why it has none. */
  enter(car: Omit<Child<typeof CAR>, 'frame'>): Cell | undefined {
    const { element, name, row, column } = car;
    const isInMap = row === undefined && column === undefined;
    const described = isInMap ? this.#describe(element, name) : undefined;
    const cell = isInMap ? described : this.#cellOf(element, row, column);
    if (!cell) return undefined;
    if (this.#names.has(name)) {
      this.#context.problems.error(
        placeOf(element, 'name'),
        'repeated-name',
        `two cars are named ${quote(name)}; rename one`,
      );
    }
    const index = described?.index ?? this.entrants.length;
    const initial = name.normalize('NFD').charAt(0);
    const entrant = {
      row: cell.row,
      column: cell.column,
      index,
      name,
      symbol: described?.symbol ?? (isCarSymbol(initial) ? initial : '@'),
      color: car.color ?? festiveColor(index),
      fuel: car.fuel ?? this.#fuel,
      isRandom: car.driver === 'random',
    };
    this.entrants[index] = entrant;
    this.#byCell.set(this.#grid.indexOf(entrant), entrant);
    this.#names.add(name);
    return entrant;
  }

  /** Returns the cell, or undefined after reporting that it is taken or off the map. */
  vacant(element: Element, cell: Cell): Cell | undefined {
    const { rows, columns } = this.#grid;
    const ground = this.#grid.at(cell);
    const car = this.#byCell.get(this.#grid.indexOf(cell));
    if (ground === 'road' && !car) return cell;
    const fault = ground
      ? `on ${ground === 'road' ? `the car ${quote(car?.name ?? '')}` : NOUNS[ground]}; choose a cell of empty road`
      : `off the map, whose rows are 0 to ${rows - 1} and whose columns are 0 to ${columns - 1}`;
    const message = `<${element.name}> at row ${cell.row}, column ${cell.column} is ${fault}`;
    this.#context.problems.error(element, 'bad-cell', message);
    return undefined;
  }

  #cellOf(element: Element, row: number | undefined, column: number | undefined): Cell | undefined {
    if (row !== undefined && column !== undefined) return this.vacant(element, { row, column });
    const lacking = row === undefined ? 'row' : 'column';
    // If it is there, it has been reported as a bad value.
    if (!element.attributes.has(lacking)) {
      this.#context.problems.error(
        element,
        'missing-attribute',
        `<car> needs "${lacking}" too, or neither "row" nor "column"`,
      );
    }
    return undefined;
  }

  #describe(element: Element, name: string): Entrant | undefined {
    const letter = name.normalize('NFD').charAt(0);
    const entrant = this.#plain.get(letter);
    if (entrant) {
      this.#plain.delete(letter);
      this.#names.delete(letter);
    } else if (!element.attributes.has('row') && !element.attributes.has('column')) {
      const message = `the map has no car ${quote(letter)} left for ${quote(name)}; type one in it, or give "row" and "column"`;
      this.#context.problems.error(element, 'unknown-name', message);
    }
    return entrant;
  }
}
