import type { Painter } from '../drawing/index.js';
import type { Point, Random } from '../geometry/index.js';
import { seconds, TICKS_PER_SECOND } from './clock.js';
import { festiveColor } from './signs.js';

const CONFETTI_TICKS = seconds(1.5);
/** A wider burst has more pieces. */
const PIECES_PER_PIXEL = 0.28;
/** Pixels a second, once the air has slowed a piece. */
const FALL_SPEED = 85;
/** How fast the air slows it, per second. */
const DRAG = 5;

/** A burst of paper, `age` ticks after it was thrown up to `reach` pixels from a point. */
export function confetti(painter: Painter, from: Point, age: number, reach: number, random: Random): void {
  if (age >= CONFETTI_TICKS) return;
  const time = age / TICKS_PER_SECOND;
  const spread = 1 - Math.exp(-DRAG * time);
  const scale = Math.min(1, 4 * (1 - age / CONFETTI_TICKS));
  for (let piece = 0; piece < reach * PIECES_PER_PIXEL; piece++) {
    const heading = random.real(0, 2 * Math.PI);
    const distance = reach * Math.sqrt(random.real(0.1, 1)) * spread;
    const spin = random.real(-9, 9) * time + heading;
    const x = from.x + distance * Math.cos(heading) + 5 * Math.sin(spin);
    const y = from.y + distance * Math.sin(heading) * 0.8 + FALL_SPEED * time * time;
    const tall = 1 + 3 * Math.abs(Math.cos(1.7 * spin));
    painter.within({ x, y, angle: spin, scale }, () =>
      painter.shape([-6, -tall, 6, -tall, 6, tall, -6, tall], { fill: festiveColor(piece) }),
    );
  }
}
