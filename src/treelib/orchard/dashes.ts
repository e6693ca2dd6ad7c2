import type { Painter } from '../../drawing/index.js';
import { lerp, type Random, smoothstep } from '../../geometry/index.js';
import { eitherSide } from '../choice.js';
import type { Bark } from '../look.js';
import type { Growth } from './growth.js';
import type { Joint } from './joint.js';
import type { Bough } from './skeleton.js';

/** Pixels: the thinnest wood that is marked, and the mean distance between marks. */
const LEAST_WIDTH = 6;
const SPACING = 13;

interface Dash {
  readonly from: Joint;
  readonly to: Joint;
  readonly along: number;
  /** Its two ends, in widths from the middle of the wood. */
  readonly start: number;
  readonly end: number;
  readonly thickness: number;
}

/** The marks across the bark of a birch or a cherry. Each is widest near one edge, and tapers toward the other. */
export class Dashes {
  readonly #color: string;
  readonly #dashes: Dash[] = [];

  constructor({ color, thickness }: NonNullable<Bark['dashes']>, limbs: readonly Bough[], random: Random) {
    this.#color = color;
    for (const to of limbs.flatMap((limb) => limb.slice(2))) {
      const from = to.parent;
      if (!from || to.restWidth < LEAST_WIDTH) continue;
      const count = Math.floor(to.length / SPACING + random.real());
      for (let index = 0; index < count; index++) {
        const side = eitherSide(random);
        const isBold = random.chance(0.45);
        const start = isBold ? 0.47 : random.real(0.1, 0.4);
        this.#dashes.push({
          from,
          to,
          along: (index + random.real(0.2, 0.8)) / count,
          start: side * start,
          end: side * (start - random.real(0.35, 0.7)),
          thickness: thickness * (isBold ? random.real(0.8, 1.5) : 0.45),
        });
      }
    }
  }

  draw(painter: Painter, { life }: Growth): void {
    const age = smoothstep(80, 200, life);
    if (age === 0) return;
    for (const { from, to, along, start, end, thickness } of this.#dashes) {
      if (to.grown === 0) continue;
      const [x, y] = [lerp(from.x, to.x, along), lerp(from.y, to.y, along)];
      const width = lerp(from.width, to.width, along);
      const half = (age * to.grown * thickness * Math.min(1, width / 14)) / 2;
      const at = (across: number, up: number) => [
        x + to.cos * across * width + to.sin * up,
        y + to.sin * across * width - to.cos * up,
      ];
      const belly = lerp(start, end, 0.3);
      const outline = [at(start, half), at(belly, half * 0.8), at(end, 0), at(belly, -half), at(start, -half * 0.4)];
      painter.shape(outline.flat(), { fill: this.#color });
    }
  }
}
