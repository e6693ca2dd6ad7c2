import { clamp, type Point, type Size, smoothstep } from '../../geometry/index.js';
import { FRAME_WIDTH } from '../booth.js';
import { ageAt, type Cell, type Course, type Entrant, type Grid, STEPS } from './course.js';
import type { Direction } from './elements.js';
import { type Race, TRIP_TICKS } from './rules.js';

/** Pixels. A cell that is partly out of sight must fit behind the frame. */
const SMALLEST_CELL = FRAME_WIDTH - 2;
const LARGEST_CELL = 72;
/** The share of a trip in which a car turns to face its way. */
const STEERING = 0.3;
/** Cells that a car goes on into what it bumps, before it springs back. */
const LUNGE = 0.22;

const ANGLES: Readonly<Record<Direction, number>> = { right: 0, up: Math.PI / 2, left: Math.PI, down: -Math.PI / 2 };

/** A car as it is drawn, which lags behind the rules during a trip. Its row and column may lie between cells. */
export interface DrawnCar {
  readonly entrant: Entrant;
  row: number;
  column: number;
  angle: number;
  fuel: number;
}

/** Subtracts the part of each trip that is still to be shown. Trips that overlap add up, so a car never jumps. */
export function drawnCars(course: Course, { cars, trips }: Race, time: number): DrawnCar[] {
  const seen = cars.map(({ heading, ...car }) => ({ ...car, angle: ANGLES[heading] }));
  for (const { entrant, direction, heading, cells, tick, bump } of trips) {
    const car = seen[entrant.index];
    if (!car) continue;
    const share = (time - tick) / TRIP_TICKS;
    const toGo = cells * (1 - smoothstep(0, 1, share));
    const lunge = bump ? LUNGE * (smoothstep(0.6, 1, share) - smoothstep(1, 1.4, share)) : 0;
    const turn = ANGLES[direction] - ANGLES[heading];
    car.row += STEPS[direction].row * (lunge - toGo);
    car.column += STEPS[direction].column * (lunge - toGo);
    car.angle -= Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - smoothstep(0, STEERING, share));
    car.fuel += Math.round(toGo);
    if (!bump || share >= 1) continue;
    car.fuel -= bump.fuel;
    const other = bump.other && seen[bump.other.index];
    if (other) other.fuel += bump.fuel;
  }
  return seen
    .filter(({ entrant }) => ageAt(course, entrant, time) >= 0)
    .map((car) => ({ ...car, fuel: Math.max(0, car.fuel) }));
}

/** The side of a cell in pixels, and the board: as large as the grid needs, up to `most`. */
export function fitBoard({ rows, columns }: Grid, most: Size, least: Size): { cell: number; board: Size } {
  const cell = clamp(Math.floor(Math.min(most.width / columns, most.height / rows)), SMALLEST_CELL, LARGEST_CELL);
  const width = clamp(cell * columns, least.width, most.width);
  return { cell, board: { width, height: clamp(cell * rows, least.height, most.height) } };
}

/** The part of a grid that a board shows: all of it if it fits, or else what lies around one cell. */
export class Viewport {
  readonly cell: number;
  readonly isWhole: boolean;
  readonly first: Cell;
  readonly last: Cell;
  readonly #corner: Point;

  constructor({ rows, columns }: Grid, board: Size, cell: number, centre: Cell) {
    const start = (room: number, cells: number, middle: number) =>
      cells * cell <= room
        ? (room - cells * cell) / 2
        : clamp(room / 2 - (middle + 0.5) * cell, room - cells * cell, 0);
    const [x, y] = [start(board.width, columns, centre.column), start(board.height, rows, centre.row)];
    this.cell = cell;
    this.isWhole = columns * cell <= board.width && rows * cell <= board.height;
    this.first = { row: Math.max(0, Math.floor(-y / cell)), column: Math.max(0, Math.floor(-x / cell)) };
    this.last = {
      row: Math.min(rows, Math.ceil((board.height - y) / cell)) - 1,
      column: Math.min(columns, Math.ceil((board.width - x) / cell)) - 1,
    };
    this.#corner = { x, y };
  }

  /** The middle of a cell, on the board. */
  pointOf({ row, column }: Cell): Point {
    return { x: this.#corner.x + (column + 0.5) * this.cell, y: this.#corner.y + (row + 0.5) * this.cell };
  }

  shows({ row, column }: Cell): boolean {
    const within = (value: number, low: number, high: number) => value >= low - LUNGE && value <= high + LUNGE;
    return (
      this.isWhole ||
      (within(row, this.first.row, this.last.row) && within(column, this.first.column, this.last.column))
    );
  }
}
