import type { Painter } from '../../drawing/index.js';
import { Random } from '../../geometry/index.js';
import { seconds } from '../clock.js';
import { confetti } from '../confetti.js';
import { banner, floatingText, PALETTE, plaque, springUp, sprite, star } from '../signs.js';
import { BAT_LENGTH, BAT_PIVOT, BAT_READY_ANGLE, HOOK, pinataCentre } from './geometry.js';
import { batAngle, batPhase, clockOf, type Pinata, pinataAngle } from './rules.js';

const STAND = sprite('pinata-stand', 640, 540, 320, 520);
const BAT = sprite('pinata-bat', 210, 40, 26, 20);
const SMILING = sprite('pinata', 200, 200);
const STARTLED = sprite('pinata-startled', 200, 200);

const FLASH_TICKS = seconds(0.2);
const STARTLED_TICKS = seconds(0.5);
const MESSAGE_TICKS = seconds(1.6);
const MESSAGE_AT = { x: 0, y: -408 };
/** Radians of the bat's path that stay blurred behind it. */
const TRAIL_ANGLE = 0.7;

export function drawPinata(painter: Painter, state: Pinata, time: number, seed: number): void {
  const clock = clockOf(state, time);
  const { hit, miss } = state;
  painter.image(STAND, 0, 0);
  plaque(painter, { x: 10, y: -38 }, 116, 'SCORE', String(state.score), PALETTE.red);
  plaque(painter, { x: 140, y: -38 }, 116, 'BEST', String(state.highScore), PALETTE.teal);
  drawBat(painter, state, clock);
  drawDonkey(painter, pinataAngle(state, clock), hit ? clock - hit.time : Infinity);
  if (hit) {
    const age = clock - hit.time;
    const flash = 46 * Math.sin(Math.PI * Math.sqrt(Math.min(1, age / FLASH_TICKS)));
    if (age < FLASH_TICKS)
      painter.shape(star(hit.at, flash, 8, 0.5), { fill: PALETTE.cream, stroke: PALETTE.gold, width: 4 });
    confetti(painter, hit.at, age, 130, new Random(seed, Math.floor(hit.time)));
    floatingText(painter, '+1', { x: hit.at.x - 30, y: hit.at.y - 50 }, age, PALETTE.red, 44);
  }
  if (state.pausedAt !== undefined) {
    banner(painter, MESSAGE_AT, 'Paused', PALETTE.teal, springUp(time - state.pausedAt));
  } else if (miss && clock < miss.time + MESSAGE_TICKS) {
    const size = springUp(Math.min(clock - miss.time, miss.time + MESSAGE_TICKS - clock));
    banner(painter, MESSAGE_AT, `Miss! You scored ${miss.score}`, PALETTE.red, size);
  }
}

function drawBat(painter: Painter, state: Pinata, clock: number): void {
  const angle = batAngle(state, clock);
  if (batPhase(state, clock) === 'forward') {
    const trail = Math.min(TRAIL_ANGLE, BAT_READY_ANGLE - angle);
    for (const reach of [0.97, 0.82, 0.67].map((share) => share * BAT_LENGTH)) {
      const arc = [0, 1, 2, 3, 4].map((point) => angle + (trail * point) / 4);
      const points = arc.flatMap((turn) => [
        BAT_PIVOT.x + reach * Math.cos(turn),
        BAT_PIVOT.y - reach * Math.sin(turn),
      ]);
      painter.shape(points, { stroke: '#fff4dccc', width: 6, open: true, smooth: true });
    }
  }
  painter.image(BAT, BAT_PIVOT.x, BAT_PIVOT.y, angle);
}

function drawDonkey(painter: Painter, angle: number, sinceHit: number): void {
  const { x, y } = pinataCentre(angle);
  const isStartled = sinceHit < STARTLED_TICKS;
  const wobble = isStartled ? (1 - sinceHit / STARTLED_TICKS) * Math.sin((5 * Math.PI * sinceHit) / STARTLED_TICKS) : 0;
  painter.line(HOOK.x, HOOK.y, x, y, 4, PALETTE.bark);
  painter.ellipse(HOOK.x, HOOK.y, 7, 7, { fill: PALETTE.gold, stroke: PALETTE.bark, width: 3 });
  painter.image(isStartled ? STARTLED : SMILING, x, y, 0.4 * angle + 0.2 * wobble, 1 - 0.1 * wobble, 1 + 0.1 * wobble);
}
