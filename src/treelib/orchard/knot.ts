import type { Painter } from '../../drawing/index.js';
import { lerp, type Random, smoothstep } from '../../geometry/index.js';
import type { Growth } from './growth.js';
import type { Habit } from './habit.js';
import type { Joint } from './joint.js';

const HOLLOW = '#3b2a26';
/** The indices of the trunk's joints between which it lies. */
const BELOW = 4;
const ABOVE = 6;
/** In trunk widths, outermost first: each ring's colour, its centre and its radii. */
const RINGS = [
  ['shade', 0.015, 0.02, 0.2, 0.3],
  ['light', -0.01, 0, 0.175, 0.26],
  ['hollow', 0, 0, 0.11, 0.185],
] as const;

/** The hollow that a lost limb leaves in an old trunk. */
export class Knot {
  readonly #colors: Record<(typeof RINGS)[number][0], string>;
  readonly #trunk: readonly Joint[];
  readonly #along: number;
  /** Trunk widths from the middle. */
  readonly #across: number;

  constructor({ bark }: Habit, trunk: readonly Joint[], random: Random) {
    this.#colors = { shade: bark.shade, light: bark.light, hollow: HOLLOW };
    this.#trunk = trunk;
    this.#along = random.real(0.35, 0.65);
    this.#across = random.real(-0.1, 0.1);
  }

  draw(painter: Painter, { life }: Growth): void {
    const [below, above] = [this.#trunk[BELOW], this.#trunk[ABOVE]];
    if (!below || !above) return;
    const pose = {
      x: lerp(below.x, above.x, this.#along) + this.#across * above.width,
      y: lerp(below.y, above.y, this.#along),
      angle: Math.atan2(below.x - above.x, below.y - above.y),
      scale: above.width * smoothstep(110, 220, life),
    };
    painter.within(pose, () => {
      for (const [color, x, y, radiusX, radiusY] of RINGS) {
        painter.ellipse(x, y, radiusX, radiusY, { fill: this.#colors[color] });
      }
    });
  }
}
