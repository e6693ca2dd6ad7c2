import type { Painter, Sprite } from '../drawing/index.js';
import { type Box, boxAround, clamp, type Point, padded, roundedBox } from '../geometry/index.js';
import { seconds } from './clock.js';

export const PALETTE = {
  darkBrown: '#3b2a26',
  bark: '#7a4f33',
  wood: '#c48c48',
  paleWood: '#e6b267',
  green: '#4f9448',
  deepGreen: '#2f6b3f',
  red: '#d9402f',
  gold: '#f2b441',
  cream: '#fff4dc',
  teal: '#3caeb8',
  plum: '#9a5fb0',
  pink: '#f08aa0',
  shade: '#3b2a2630',
  shine: '#ffffff59',
} as const;

/** For things that come in many colours. */
const FESTIVE = [PALETTE.red, PALETTE.teal, PALETTE.gold, PALETTE.plum, PALETTE.green, PALETTE.pink];

export const festiveColor = (index: number): string => FESTIVE[index % FESTIVE.length] ?? PALETTE.red;

/** Luma, from 0 to 255. Cream text is hard to read on anything brighter. */
const BRIGHT_LUMA = 165;

/** A text colour that is readable on a `#rrggbb` background. */
function textColorOn(background: string): string {
  const channel = (start: number) => Number.parseInt(background.slice(start, start + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > BRIGHT_LUMA ? PALETTE.darkBrown : PALETTE.cream;
}

/** A bundled image with its pivot in the middle, unless another is given. */
export function sprite(image: string, width: number, height: number, pivotX = width / 2, pivotY = height / 2): Sprite {
  return { image, width, height, pivotX, pivotY };
}

export function panel(painter: Painter, box: Box, radius: number, fill: string): void {
  painter.shape(roundedBox(box, radius), { fill });
}

/** Ems. A painter cannot measure text, so these two stand in for the bundled font's metrics. */
const LETTER_WIDTH = 0.6;
const HALF_CAP_HEIGHT = 0.35;

/** Text centred on a point, and made smaller if it would be wider than `room`. */
export function label(painter: Painter, text: string, { x, y }: Point, size: number, color: string, room = Infinity) {
  const fitted = Math.min(size, room / (text.length * LETTER_WIDTH));
  painter.text(text, x, y + fitted * HALF_CAP_HEIGHT, { size: fitted, color, align: 'center' });
}

/** A little board with a heading over a figure. */
export function plaque(painter: Painter, at: Point, width: number, heading: string, figure: string, color: string) {
  const box = boxAround(at, { width, height: 58 });
  panel(painter, { ...box, bottom: box.bottom + 4 }, 13, PALETTE.shade);
  panel(painter, box, 13, color);
  panel(painter, { ...padded(box, -4), top: box.top + 21 }, 9, PALETTE.cream);
  label(painter, heading, { x: at.x, y: box.top + 11.5 }, 14, textColorOn(color), width - 12);
  label(painter, figure, { x: at.x, y: at.y + 8.5 }, 27, PALETTE.darkBrown, width - 16);
}

const UNFURL_TICKS = seconds(0.25);

/** The scale of a sign that appeared `age` ticks ago: from 0 to 1, with a little overshoot. */
export function springUp(age: number): number {
  const left = clamp(age / UNFURL_TICKS, 0, 1) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** A ribbon with a message. */
export function banner(painter: Painter, at: Point, text: string, color: string, scale = 1): void {
  const half = clamp(text.length * 10 + 30, 80, 230);
  painter.within({ ...at, scale }, () => {
    for (const side of [-1, 1]) {
      const [root, notch, tip] = [side * (half - 24), side * (half + 20), side * (half + 38)];
      const tail = [root, -16, tip, -16, notch, 13, tip, 42, root, 42];
      painter.shape(tail, { fill: color });
      painter.shape(tail, { fill: PALETTE.shade });
      painter.shape([root, 30, side * half, 30, root, 42], { fill: '#3b2a2680' });
    }
    const box = boxAround({ x: 0, y: 0 }, { width: 2 * half, height: 62 });
    panel(painter, box, 7, color);
    painter.shape(roundedBox(padded(box, -5), 4), { stroke: '#fff4dc99', width: 1.5 });
    label(painter, text, { x: 0, y: 0 }, 34, textColorOn(color), 2 * half - 20);
  });
}

export const FLOATING_TEXT_TICKS = seconds(0.9);

/** A few characters, such as "+1", that rise from a point and fade. `age` is in ticks. */
export function floatingText(
  painter: Painter,
  text: string,
  { x, y }: Point,
  age: number,
  color: string,
  size = 30,
): void {
  const share = age / FLOATING_TEXT_TICKS;
  if (share >= 1) return;
  const pose = { x, y: y - size * 1.3 * Math.sqrt(share), scale: springUp(age), opacity: 4 * (1 - share) };
  painter.within(pose, () => painter.text(text, 0, 0, { size, color, align: 'center', outline: PALETTE.cream }));
}

/** A star with `points` tips, as x, y pairs. `waist` is the inner radius as a share of the outer. */
export function star({ x, y }: Point, radius: number, points: number, waist: number, turn = 0): number[] {
  const outline: number[] = [];
  for (let index = 0; index < 2 * points; index++) {
    const angle = turn + (Math.PI * index) / points;
    const reach = index % 2 === 0 ? radius : radius * waist;
    outline.push(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  return outline;
}
