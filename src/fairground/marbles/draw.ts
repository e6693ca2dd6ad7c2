import type { Painter } from '../../drawing/index.js';
import { boxOfSize } from '../../drawing/index.js';
import { boxAround, type Point, roundedBox, type Size } from '../../geometry/index.js';
import { drawBooth } from '../booth.js';
import { label, PALETTE, panel, sprite, star } from '../signs.js';
import { around, MARBLE_RADIUS, PITCH, reachOf, SIDES } from './geometry.js';
import type { Bucket, Machine, Switch, Tube } from './machine.js';
import { chutePoint, entrancePoint, marblePoint, pocketAngle, progressOf, queuePoint } from './positions.js';
import { contentsOf, firstColor, type Marbles, PILE_SIZE, wheelOf, withoutFirst } from './rules.js';

const GLOSS = sprite('marble-gloss', 2 * MARBLE_RADIUS, 2 * MARBLE_RADIUS);
const BOARD_COLOR = '#fbe7bf';
const PEG_COLOR = '#ecd09a';
const GLASS_COLOR = '#e3f3f6';
const PEG_SPACING = 40;
/** Pixels across the inside of a tube or a pocket. */
const BORE = 2 * MARBLE_RADIUS + 3;
const TOOTH_SPACING = 15;
const CHUTE_STEPS = 8;
const QUEUE_SHOWN = 2;
/** The width at which a bucket is drawn before it is scaled. */
const BUCKET_WIDTH = 76;
/** Where a bucket's marbles lie, in marble radii from the middle of its rim. */
const PILE = [
  [-0.9, -0.1],
  [1, -0.2],
  [-2.5, 0.1],
  [2.5, 0.1],
  [0, -1.6],
  [-1.8, -1.4],
  [1.8, -1.4],
] as const;

function flat(points: readonly Point[]): number[] {
  const pairs: number[] = [];
  for (const { x, y } of points) pairs.push(x, y);
  return pairs;
}

export function drawMarbles(painter: Painter, machine: Machine, board: Size, state: Marbles, time: number): void {
  const caught = machine.buckets.reduce((sum, bucket) => sum + contentsOf(state, bucket).count, 0);
  const scores = [
    { heading: 'DROPPED', figure: state.dropped, color: PALETTE.red },
    { heading: 'ROLLING', figure: state.dropped - caught, color: PALETTE.plum },
    { heading: 'CAUGHT', figure: caught, color: PALETTE.green },
  ];
  drawBooth(painter, { board, color: PALETTE.teal, sign: 'Marbles', scores }, () => {
    drawPegboard(painter, board);
    for (const component of machine.switches) drawChutes(painter, machine, component);
    for (const tube of machine.tubes) drawTube(painter, tube);
    for (const component of machine.switches) drawSwitch(painter, state, component, time);
    for (const bucket of machine.buckets) drawPile(painter, state, bucket, time);
    for (const marble of state.rolling) drawMarble(painter, marblePoint(state, marble, time), marble.color);
    for (const tube of machine.tubes) drawCollars(painter, tube);
    for (const tube of machine.tubes) drawMouth(painter, state, tube, time);
    for (const bucket of machine.buckets) drawBucket(painter, bucket, contentsOf(state, bucket).count);
  });
}

function drawMarble(painter: Painter, { x, y }: Point, fill: string): void {
  painter.ellipse(x, y, MARBLE_RADIUS, MARBLE_RADIUS, { fill });
  painter.image(GLOSS, x, y);
}

/** Diagonal lines both ways, each cut off at the board's edge. */
function drawPegboard(painter: Painter, board: Size): void {
  const { width, height } = board;
  panel(painter, boxOfSize(board), 0, BOARD_COLOR);
  for (let start = PEG_SPACING - height; start < width; start += PEG_SPACING) {
    const [from, to] = [Math.max(0, -start), Math.min(height, width - start)];
    painter.line(start + from, from, start + to, to, 1.2, PEG_COLOR);
    painter.line(width - start - from, from, width - start - to, to, 1.2, PEG_COLOR);
  }
}

function drawChutes(painter: Painter, { components }: Machine, component: Switch): void {
  for (const side of SIDES) {
    const to = entrancePoint(components.get(component.pockets[side].outlet) ?? component);
    const way = Array.from({ length: CHUTE_STEPS + 1 }, (_, step) =>
      chutePoint(component, side, to, step / CHUTE_STEPS),
    );
    painter.shape(flat(way), { stroke: PALETTE.wood, width: BORE + 5, open: true });
    painter.shape(flat(way), { stroke: PALETTE.paleWood, width: BORE - 1, open: true });
  }
}

function drawTube(painter: Painter, { curve, color }: Tube): void {
  const points = flat(curve.points);
  const stroke = (stroke: string, width: number) => painter.shape(points, { stroke, width, open: true });
  painter.within({ x: 3, y: 4 }, () => stroke(PALETTE.shade, BORE + 7));
  stroke(color, BORE + 7);
  stroke(GLASS_COLOR, BORE);
  painter.within({ x: -5, y: -4 }, () => stroke('#ffffff', 3.5));
}

/** The brass rings near a tube's ends. */
function drawCollars(painter: Painter, { curve }: Tube): void {
  const share = Math.min(0.5, 4 / curve.length);
  for (const [end, near] of [
    [0, share],
    [1, 1 - share],
  ] as const) {
    const [at, toward] = [curve.at(end), curve.at(near)];
    painter.within({ ...at, angle: Math.atan2(toward.x - at.x, toward.y - at.y) }, () => {
      const ring = boxAround({ x: 0, y: -8 }, { width: BORE + 13, height: 10 });
      painter.shape(roundedBox(ring, 4), { fill: PALETTE.gold, stroke: PALETTE.wood, width: 1.5 });
    });
  }
}

function drawMouth(painter: Painter, state: Marbles, tube: Tube, time: number): void {
  const entering = state.rolling.findLast(({ at, from }) => !from && at.component === tube);
  const lag = entering ? 1 - progressOf(entering, time) : 0;
  let rest = state.queues.get(tube);
  for (let position = 0; rest && position < QUEUE_SHOWN; position++, rest = withoutFirst(rest)) {
    drawMarble(painter, queuePoint(tube, position + lag), firstColor(rest));
  }
  if (rest) {
    const { x, y } = queuePoint(tube, QUEUE_SHOWN - 1);
    painter.text(`+${rest.waiting}`, x + PITCH * 0.7, y + 3, {
      size: 19,
      color: PALETTE.darkBrown,
      outline: PALETTE.cream,
    });
  }
  if (!tube.hasFunnel) return;
  painter.within({ x: tube.x, y: tube.y }, () => {
    const cone = [-34, -38, 34, -38, 14, -14, -14, -14];
    painter.shape(cone, { fill: '#ffffff40', stroke: tube.color, width: 3.5 });
    painter.line(-35, -38, 35, -38, 7, tube.color);
  });
}

function drawSwitch(painter: Painter, state: Marbles, component: Switch, time: number): void {
  const { x, y, radius, color } = component;
  const spin = pocketAngle(state, component, 'left', time);
  const teeth = 3 * Math.round((2 * Math.PI * radius) / TOOTH_SPACING / 3);
  const isTurning = wheelOf(state, component).turning !== undefined;
  painter.ellipse(x + 3, y + 4, radius + 4, radius + 4, { fill: PALETTE.shade });
  if (isTurning) painter.ellipse(x, y, radius + 11, radius + 11, { fill: '#ffffffb0' });
  painter.shape(star(component, radius + 8, teeth, (radius - 3) / (radius + 8), spin), {
    fill: PALETTE.bark,
    smooth: true,
  });
  painter.ellipse(x, y, radius - 1, radius - 1, { fill: color });
  painter.ellipse(x, y, radius - 6, radius - 6, { stroke: PALETTE.shine, width: 2 });
  const emblem = around(component, spin - (2 * Math.PI) / 3, radius * 0.55);
  painter.shape(star(emblem, radius * 0.25, 5, 0.48, spin), { fill: PALETTE.cream });
  for (const side of SIDES) {
    const angle = pocketAngle(state, component, side, time);
    const floor = radius - reachOf(radius, component.pockets[side].size - 1);
    painter.within({ ...around(component, angle, radius), angle: -angle }, () => {
      const half = BORE / 2;
      painter.shape([-half, -5, half, -5, half, floor, -half, floor], { fill: PALETTE.cream });
      painter.ellipse(0, floor, half, half, { fill: PALETTE.cream });
      for (const edge of [-half, half]) painter.line(edge, -4, edge, 5, 3.5, PALETTE.bark);
    });
  }
  painter.ellipse(x, y, 4.5, 4.5, { fill: PALETTE.gold, stroke: PALETTE.bark, width: 2 });
}

function drawPile(painter: Painter, state: Marbles, bucket: Bucket, time: number): void {
  const { count, pile } = contentsOf(state, bucket);
  const { x, y, size } = bucket;
  const spread = MARBLE_RADIUS * Math.min(1, size / BUCKET_WIDTH);
  painter.ellipse(x, y, size / 2, size / 9, { fill: PALETTE.bark, stroke: bucket.color, width: 4 });
  // Each marble keeps its spot until a later one takes it.
  const spots = new Map<number, string>();
  pile.forEach((marble, index) => {
    if (progressOf(marble, time) === 1) spots.set((count - pile.length + index) % PILE_SIZE, marble.color);
  });
  for (const [spot, [across, down]] of [...PILE.entries()].reverse()) {
    const color = spots.get(spot);
    if (color) drawMarble(painter, { x: x + across * spread, y: y + down * spread }, color);
  }
  for (const marble of pile.filter((marble) => progressOf(marble, time) < 1)) {
    drawMarble(painter, marblePoint(state, marble, time), marble.color);
  }
}

function drawBucket(painter: Painter, { x, y, size, color }: Bucket, count: number): void {
  painter.within({ x, y, scale: size / BUCKET_WIDTH }, () => {
    const pail = [-38, 0, -38, 0, -24, 8, 24, 8, 38, 0, 38, 0, 31, 52, 29, 60, 0, 63, -29, 60, -31, 52];
    painter.within({ x: 3, y: 3 }, () => painter.shape(pail, { fill: PALETTE.shade, smooth: true }));
    painter.shape(pail, { fill: color, smooth: true });
    painter.shape([24, 7, 38, 0, 31, 52, 28, 58, 19, 61], { fill: PALETTE.shade });
    painter.shape([-38, 0, -24, 8, 24, 8, 38, 0], { stroke: PALETTE.cream, width: 5, smooth: true, open: true });
    panel(painter, boxAround({ x: 0, y: 35 }, { width: 42, height: 30 }), 10, PALETTE.cream);
    label(painter, String(count), { x: 0, y: 35 }, 23, PALETTE.darkBrown, 38);
  });
}
