import type { Painter, Sprite } from '../../drawing/index.js';
import { type Breeze, steadyBreeze } from '../breeze.js';
import { Fruit, fruitArt } from '../fruit.js';
import { type Fruiting, MATURE, type Plant, type SpurClock } from '../plant.js';
import { growth, type Organ, RULE, spawnAll } from './rule.js';

const BARK = 'rgb(139,69,19)';
const LEAF: Sprite = { image: 'leaf3', width: 19, height: 38, pivotX: 9.5, pivotY: 38 };
const ORANGE = fruitArt('orange', 30, 33.6, 19);
/** Pixels from the root to the highest limb's end, when mature. */
const HEIGHT = 490;
/** In steps. A spur sets this much before its fruit is born, so that the fruit shows on the step of its birth. */
const INSTANT = 1e-6;

/** A limb, and where it was last posed. `heading` is clockwise from straight up. */
interface Limb extends Organ {
  x: number;
  y: number;
  heading: number;
  width: number;
}

const GROUND = { x: 0, y: 0, heading: 0 };

/** The course's tree. Its life counts steps of the rule, and any step is reached without taking those before it. */
export class ClassicPlant implements Plant {
  readonly fruiting: Fruiting;
  readonly #limbs: readonly Limb[];
  readonly #leaves: readonly Organ[];
  readonly #fruit: readonly Organ[];
  /** Pixels to a unit of the rule, which makes every seed's tree equally tall. */
  readonly #unit: number = 1;

  constructor(seed: number) {
    const { limbs, leaves, fruit } = spawnAll(seed);
    this.#limbs = limbs.map(({ parent, angle, born }) => ({ parent, angle, born, x: 0, y: 0, heading: 0, width: 0 }));
    this.#leaves = leaves;
    this.#fruit = fruit;
    const sets = fruit.map(({ born }) => born - INSTANT);
    this.fruiting = { opens: Math.min(MATURE, ...sets) - 1, sets };
    this.#pose(MATURE, steadyBreeze(0));
    this.#unit = HEIGHT / Math.max(...this.#limbs.map(({ y }) => -y));
  }

  count(life: number): { limbs: number; leaves: number } {
    const isBorn = ({ born }: Organ) => born <= life;
    return { limbs: this.#limbs.filter(isBorn).length, leaves: this.#leaves.filter(isBorn).length };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock): void {
    const fruit = this.fruit(life, breeze, clock);
    for (const limb of this.#limbs) {
      if (limb.born > life) break;
      const { x, y } = this.#endOf(limb.parent);
      painter.line(x, y, limb.x, limb.y, limb.width, BARK);
    }
    for (const { parent, angle, born } of this.#leaves) {
      if (born > life) break;
      const { x, y, heading } = this.#endOf(parent);
      painter.image(LEAF, x, y, -(heading + angle), budSize(life - born));
    }
    for (const one of fruit) one.draw(painter);
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    this.#pose(life, breeze);
    return this.#fruit.flatMap(({ parent, angle, born }, spur) =>
      clock(spur) > born - INSTANT
        ? new Fruit(ORANGE, spur, this.#endOf(parent), -angle, budSize(clock(spur) - born), 1)
        : [],
    );
  }

  #pose(life: number, breeze: Breeze): void {
    const bend = RULE.windBend * breeze.push();
    let born = -1;
    let size = 0;
    for (const limb of this.#limbs) {
      if (limb.born > life) break;
      if (limb.born !== born) size = this.#unit * growth(RULE.limb.rate, life - limb.born);
      born = limb.born;
      const { x, y, heading } = this.#endOf(limb.parent);
      // Wind turns a limb by as much as it stands across the wind, so a hanging one turns the other way.
      limb.heading = heading + limb.angle + bend * Math.cos(heading + limb.angle);
      limb.x = x + Math.sin(limb.heading) * RULE.limb.length * size;
      limb.y = y - Math.cos(limb.heading) * RULE.limb.length * size;
      limb.width = RULE.limb.width * size;
    }
  }

  #endOf(limb: number) {
    return limb < 0 ? GROUND : (this.#limbs[limb] ?? GROUND);
  }
}

const budSize = (steps: number): number => Math.min(1, RULE.bud.size * growth(RULE.bud.rate, steps));
