import type { Direction } from './elements.js';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** What can stand still on a course, by its character in a map. */
export const SYMBOLS = { road: '.', wall: '#', goal: '*', pit: '+' } as const;

export type Ground = keyof typeof SYMBOLS;

const GROUNDS = new Map(Object.entries(SYMBOLS).map(([ground, symbol]) => [symbol.charCodeAt(0), ground as Ground]));

export const groundOf = (code: number | undefined): Ground | undefined => GROUNDS.get(code ?? 0);

export const STEPS: Readonly<Record<Direction, Cell>> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};

export const ahead = ({ row, column }: Cell, direction: Direction, cells: number): Cell => ({
  row: row + STEPS[direction].row * cells,
  column: column + STEPS[direction].column * cells,
});

/** The ground of every cell, at one byte a cell. */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  readonly #codes: Uint8Array;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.#codes = new Uint8Array(rows * columns).fill(SYMBOLS.road.charCodeAt(0));
  }

  indexOf({ row, column }: Cell): number {
    return row * this.columns + column;
  }

  /** Undefined beyond the edge. */
  at(cell: Cell): Ground | undefined {
    return cell.column >= 0 && cell.column < this.columns ? groundOf(this.#codes[this.indexOf(cell)]) : undefined;
  }

  set(cell: Cell, ground: Ground): void {
    this.#codes[this.indexOf(cell)] = SYMBOLS[ground].charCodeAt(0);
  }

  /** The first `most` cells of one ground, in reading order. */
  find(ground: Ground, most: number): Cell[] {
    const cells: Cell[] = [];
    const next = (from: number) => this.#codes.indexOf(SYMBOLS[ground].charCodeAt(0), from);
    for (let index = next(0); index >= 0 && cells.length < most; index = next(index + 1)) {
      cells.push({ row: Math.floor(index / this.columns), column: index % this.columns });
    }
    return cells;
  }

  /** The rows as text, with some cells written over. */
  write(marks: readonly (Cell & { readonly symbol: string })[]): string[] {
    const codes = this.#codes.slice();
    for (const mark of marks) codes[this.indexOf(mark)] = mark.symbol.charCodeAt(0);
    const text = new TextDecoder().decode(codes);
    return Array.from({ length: this.rows }, (_, row) => text.slice(row * this.columns, (row + 1) * this.columns));
  }
}

/** A car as the scene declares it, on its starting cell. */
export interface Entrant extends Cell {
  readonly index: number;
  readonly name: string;
  /** Stands for it in the course's text. */
  readonly symbol: string;
  readonly color: string;
  readonly fuel: number;
  readonly isRandom: boolean;
}

/**
 * All that the race will ever hold. Nothing moves until the last thing has been added, so the rules can have the
 * whole course at once, and only pictures and reports need to know when each thing came.
 */
export interface Course {
  readonly grid: Grid;
  readonly entrants: readonly Entrant[];
  /** The things that cues add, by the index of their cell. */
  readonly additions: ReadonlyMap<number, Cell & { readonly tick: number }>;
  /** What a pit stop starts with. */
  stockAt(cell: Cell): number;
  /** The most that a pit stop gives for one bump. */
  readonly serving: number;
}

/** Ticks since the thing that starts in a cell was added. Negative until then, and infinite if it always was there. */
export const ageAt = ({ grid, additions }: Course, cell: Cell, time: number): number =>
  time - (additions.get(grid.indexOf(cell))?.tick ?? -Infinity);
