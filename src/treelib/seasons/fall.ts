import type { Painter, Sprite } from '../../drawing/index.js';
import { type Box, lerp, type Point, type Random, smoothstep } from '../../geometry/index.js';
import { eitherSide } from '../choice.js';
import { TURN } from '../trig.js';

/** Where a sprite is drawn, as arguments for `Painter.image`. */
export interface Placement extends Point {
  readonly angle: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

/** Pixels that a wind of 1 carries a leaf for each pixel that it drops. */
const CARRY = 1.5;
/** Pixels a second, and the seconds that a leaf takes to gather that speed. */
const SPEED = 135;
const SETTING_OFF = 0.7;
/** The share of its width that a leaf on the ground shows. */
const FLAT = 0.58;

/** One leaf's way from its twig to the ground. */
export class Fall {
  readonly seconds: number;
  readonly #floor: Box;
  readonly #x: number;
  readonly #y: number;
  readonly #carry: number;
  readonly #angle: number;
  readonly #phase: number;
  readonly #swings: number;
  readonly #sway: number;

  /** It hangs at `rest` on the mature tree, and lands in `floor`: beyond the trunk, if it hangs behind the wood. */
  constructor(rest: Point, floor: Box, isBehind: boolean, random: Random) {
    const height = Math.max(20, -rest.y);
    const middle = lerp(floor.top, floor.bottom, 0.55);
    this.seconds = (SETTING_OFF + height / SPEED) * random.real(0.85, 1.2);
    this.#floor = floor;
    this.#x = rest.x * random.real(0.75, 1.1) + random.real(-110, 110) * random.real();
    const out = Math.min(1, Math.abs(this.#x) / Math.max(-floor.left, floor.right));
    const depth = random.real() * Math.sqrt(1 - out * out * 0.9);
    this.#y = isBehind ? lerp(middle, floor.top, depth) : lerp(middle, floor.bottom, 1.3 * depth - 0.3);
    this.#carry = CARRY * height * random.real(0.3, 1);
    this.#angle = (eitherSide(random) * Math.PI) / 2 + random.real(-0.45, 0.45);
    this.#phase = random.real(0, TURN);
    this.#swings = this.seconds * random.real(0.45, 0.8) * TURN;
    this.#sway = random.real(9, 24);
  }

  /** Draws it `progress` of the way from `from`, in a `wind` and under a tree that has `scale` of its full size. */
  draw(
    painter: Painter,
    sprite: Sprite,
    from: Placement,
    progress: number,
    wind: number,
    scale: number,
    size = 1,
  ): void {
    const x = this.#landing(wind) * scale;
    const y = this.#y * scale;
    const [scaleX, scaleY] = [from.scaleX * size, from.scaleY * size];
    // The wind stretches what hangs on the tree, but not what has left it.
    const length = Math.sign(scaleY) * Math.abs(scaleX);
    if (progress >= 1) {
      painter.image(sprite, x, y, this.#angle, scaleX * FLAT, length);
      return;
    }
    const down = (1.15 * progress * progress) / (progress + 0.15);
    const settled = smoothstep(0.82, 1, progress);
    const loose = smoothstep(0, 0.2, progress) * (1 - settled);
    const swing = this.#phase + this.#swings * progress;
    const tumble = lerp(1, 0.62 + 0.38 * Math.cos(1.5 * swing), loose);
    painter.image(
      sprite,
      lerp(from.x, x, down) + loose * this.#sway * scale * Math.sin(swing),
      // It rises a little at each end of a swing, as a pendulum does.
      lerp(from.y, y, down) + loose * this.#sway * scale * 0.22 * Math.cos(2 * swing),
      lerp(from.angle, this.#angle, smoothstep(0, 0.5, progress)) + loose * 0.85 * Math.sin(swing),
      scaleX * lerp(tumble, FLAT, settled),
      lerp(scaleY, length, down),
    );
  }

  /** The further it is blown the less more wind adds, so that it stays on the floor. */
  #landing(wind: number): number {
    const x = this.#x + wind * this.#carry;
    const edge = x < 0 ? -this.#floor.left : this.#floor.right;
    return edge > 0 ? x / (1 + (x / edge) ** 4) ** 0.25 : 0;
  }
}
