import type { Painter } from '../../drawing/index.js';
import { boxOfSize } from '../../drawing/index.js';
import { boxAround, clamp, type Point, padded, Random, type Size } from '../../geometry/index.js';
import { drawBooth, FRAME_WIDTH, middleOf, roomForScores } from '../booth.js';
import { seconds } from '../clock.js';
import { confetti } from '../confetti.js';
import { banner, floatingText, label, PALETTE, panel, springUp, sprite, star } from '../signs.js';
import { ageAt, ahead, type Cell, type Course, type Entrant, STEPS } from './course.js';
import { type Race, stockLeft, TRIP_TICKS, type Trip } from './rules.js';
import { type DrawnCar, drawnCars, Viewport } from './viewport.js';

/** The side of a cell, in the units that its artwork is drawn in. */
const TILE = 48;
const TILES = {
  wall: sprite('race-wall', TILE, TILE),
  goal: sprite('race-goal', TILE, TILE),
  pit: sprite('race-pit', TILE, TILE),
};
const WHEELS = sprite('race-wheels', TILE, TILE);
const TRIM = sprite('race-trim', TILE, TILE);
/** The painted body, between the wheels and the trim. */
const BODY = [-21, -13, -4, -14, 12, -12, 22, -9, 22, 9, 12, 12, -4, 14, -21, 13];
const ROAD_COLORS = ['#f6e2b4', '#efd6a0'] as const;
const VERGE_COLOR = '#86bd55';
const SIGNS = { waiting: 'Get ready', started: 'Go!', finished: 'Finished' } as const;
const SPARK_TICKS = seconds(0.25);
const OVERVIEW_SIDE = 96;

/** What stays the same in every picture of a race. */
export interface RaceSetup {
  readonly course: Course;
  readonly board: Size;
  readonly cell: number;
  /** The car that a board too small for the course follows. */
  readonly followed: Entrant | undefined;
  /** The goals that the overview of a scrolling course marks. */
  readonly goals: readonly Cell[];
  readonly seed: number;
}

export function drawRace(painter: Painter, setup: RaceSetup, state: Race, time: number): void {
  const { course, board } = setup;
  const cars = drawnCars(course, state, time);
  const centre = cars.find(({ entrant }) => entrant === setup.followed) ?? setup.followed ?? { row: 0, column: 0 };
  const viewport = new Viewport(course.grid, board, setup.cell, centre);
  const scores = cars.map(({ entrant, fuel }) => ({
    heading: `${entrant.name}: fuel`,
    figure: fuel,
    color: entrant.color,
  }));
  const sinceFinish = state.status === 'finished' ? time - state.since - (state.winner ? TRIP_TICKS : 0) : -1;
  const sign = SIGNS[state.status === 'finished' && sinceFinish < 0 ? 'started' : state.status];
  const inside = () => {
    drawGround(painter, setup, viewport, state, time);
    cars.forEach((car, index) => {
      const age = ageAt(course, car.entrant, time);
      if (viewport.shows(car))
        onCell(painter, viewport, car, age, () => drawCar(painter, car, index >= roomForScores(board)));
    });
    if (!viewport.isWhole) drawOverview(painter, setup, cars, time);
  };
  drawBooth(painter, { board, color: PALETTE.red, sign, scores }, inside, () => {
    for (const trip of state.trips) drawBump(painter, viewport, trip, time - trip.tick - TRIP_TICKS);
    if (sinceFinish < 0) return;
    const { winner } = state;
    const at = { x: board.width / 2, y: -FRAME_WIDTH / 2 };
    if (winner) confetti(painter, middleOf(board), sinceFinish, board.width / 2, new Random(setup.seed));
    const text = winner ? `${winner.name} wins!` : 'No winner';
    banner(painter, at, text, winner?.color ?? PALETTE.bark, springUp(sinceFinish));
  });
}

/** Draws in a cell's own units. A thing that has just been added springs up. */
function onCell(painter: Painter, viewport: Viewport, cell: Cell, age: number, draw: () => void): void {
  if (age >= 0) painter.within({ ...viewport.pointOf(cell), scale: (viewport.cell / TILE) * springUp(age) }, draw);
}

function drawGround(
  painter: Painter,
  { course, board }: RaceSetup,
  viewport: Viewport,
  state: Race,
  time: number,
): void {
  const { first, last, cell: side } = viewport;
  const cells: Cell[] = [];
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) cells.push({ row, column });
  }
  const [from, to] = [viewport.pointOf(first), viewport.pointOf(last)];
  panel(painter, boxOfSize(board), 0, VERGE_COLOR);
  panel(painter, padded({ left: from.x, top: from.y, right: to.x, bottom: to.y }, side / 2), 0, ROAD_COLORS[0]);
  for (const cell of cells.filter(({ row, column }) => (row + column) % 2 === 1)) {
    const { left, top, right, bottom } = boxAround(viewport.pointOf(cell), { width: side, height: side });
    painter.shape([left, top, right, top, right, bottom, left, bottom], { fill: ROAD_COLORS[1] });
  }
  for (const cell of cells) {
    const ground = course.grid.at(cell) ?? 'road';
    if (ground === 'road') continue;
    onCell(painter, viewport, cell, ageAt(course, cell, time), () => {
      painter.image(TILES[ground], 0, 0);
      if (ground === 'pit')
        label(painter, String(drawnStock(course, state, cell, time)), { x: -4, y: -5 }, 17, PALETTE.darkBrown, 24);
    });
  }
}

/** A pit stop's stock as drawn: fuel is subtracted only when the car is seen to arrive. */
function drawnStock(course: Course, state: Race, cell: Cell, time: number): number {
  const isOnItsWay = ({ bump, tick }: Trip) =>
    bump?.row === cell.row && bump.column === cell.column && time < tick + TRIP_TICKS;
  return state.trips
    .filter(isOnItsWay)
    .reduce((sum, { bump }) => sum + (bump?.fuel ?? 0), stockLeft(course, state, cell));
}

/** A car with no score plaque on the counter shows its fuel instead of its letter. */
function drawCar(painter: Painter, { entrant, angle, fuel }: DrawnCar, showsFuel: boolean): void {
  painter.within({ angle }, () => {
    painter.image(WHEELS, 0, 0);
    painter.shape(BODY, { fill: entrant.color, stroke: '#3b2a2699', width: 1.3, smooth: true });
    painter.image(TRIM, 0, 0);
  });
  const roof = { x: -5 * Math.cos(angle), y: 5 * Math.sin(angle) };
  label(painter, showsFuel ? String(fuel) : entrant.symbol, roof, 13, PALETTE.darkBrown, 16);
  if (fuel > 0) return;
  panel(painter, boxAround({ x: 0, y: -17 }, { width: 40, height: 14 }), 7, PALETTE.darkBrown);
  label(painter, 'empty', { x: 0, y: -18 }, 11.5, PALETTE.cream);
}

function drawBump(painter: Painter, viewport: Viewport, { bump, direction }: Trip, age: number): void {
  if (!bump || age < 0 || !viewport.shows(bump)) return;
  const back = (cells: number): Point => viewport.pointOf(ahead(bump, direction, -cells));
  if (age < SPARK_TICKS) {
    const radius = 0.4 * viewport.cell * Math.sin(Math.PI * Math.sqrt(age / SPARK_TICKS));
    painter.shape(star(back(0.5), radius, 7, 0.5), { fill: PALETTE.cream, stroke: PALETTE.gold, width: 2.5 });
  }
  const size = clamp(0.55 * viewport.cell, 18, 30);
  // Two cars in a column would hide each other's figure, so it goes beside them.
  const aside = STEPS[direction].row === 0 ? { x: 0, y: 0 } : { x: 0.75 * viewport.cell, y: 0.6 * viewport.cell };
  const showChange = ({ x, y }: Point, fuel: number) => {
    const [text, color] = fuel > 0 ? [`+${fuel}`, PALETTE.deepGreen] : [`−${-fuel}`, PALETTE.red];
    floatingText(painter, text, { x: x + aside.x, y: y + aside.y }, age, color, size);
  };
  if (bump.fuel !== 0) showChange(back(1), bump.fuel);
  if (bump.into === 'car') showChange(back(0), -bump.fuel);
}

/** A minimap of the whole course, with its goals and cars. */
function drawOverview(
  painter: Painter,
  { course, board, goals }: RaceSetup,
  cars: readonly DrawnCar[],
  time: number,
): void {
  const { rows, columns } = course.grid;
  const side = (cells: number) => Math.max(12, (OVERVIEW_SIDE * cells) / Math.max(rows, columns));
  const [width, height] = [side(columns), side(rows)];
  const box = boxAround({ x: board.width - 18 - width / 2, y: board.height - 18 - height / 2 }, { width, height });
  const pointOf = ({ row, column }: Cell) => ({
    x: box.left + (width * (column + 0.5)) / columns,
    y: box.top + (height * (row + 0.5)) / rows,
  });
  panel(painter, padded(box, 10), 9, PALETTE.bark);
  panel(painter, padded(box, 7), 6, PALETTE.cream);
  for (const goal of goals.filter((cell) => ageAt(course, cell, time) >= 0)) {
    painter.shape(star(pointOf(goal), 6, 5, 0.5), { fill: PALETTE.darkBrown });
  }
  for (const car of cars) {
    const { x, y } = pointOf(car);
    painter.ellipse(x, y, 3.5, 3.5, { fill: car.entrant.color });
  }
}
