import type { Painter } from '../../drawing/index.js';
import { smoothstep } from '../../geometry/index.js';
import { type Breeze, steadyBreeze } from '../breeze.js';
import { Fruit, fruitArt } from '../fruit.js';
import { between } from '../heading.js';
import { CUSHION, SPRIG } from '../leaves/clusters.js';
import { leafArt } from '../leaves/leaf-art.js';
import { GOLD, LEMON } from '../leaves/ramps.js';
import { centred, type Look, standing } from '../look.js';
import { type Fruiting, MATURE, type Plant, type SpurClock } from '../plant.js';
import { type Calendar, snowAt } from '../seasons/calendar.js';
import { OpenCrown } from '../seasons/open-crown.js';
import { drawSnowOn } from '../seasons/snow.js';
import { growth, type Organ, RULE, spawnAll } from './rule.js';

export const CLASSIC: Look = {
  bark: { shade: '#6e3610', body: '#8b4513', light: '#a55c26' },
  leaves: leafArt({
    name: 'orange',
    tuft: CUSHION,
    sprig: SPRIG,
    leaf: standing('leaf3', 19, 38),
    colors: { summer: ['#28532f', '#4f9448', '#92c660'], autumn: [LEMON, LEMON, GOLD] },
  }),
  blossom: { sprite: centred('blossom-orange', 34), shade: '#6f8f70', petal: centred('petal', 10, 12), share: 0.35 },
  fruit: fruitArt('orange', 30, 33.6, 19),
  drop: [2.06, 2.4],
};
/** The same colour as its bark's body, spelled as stored baselines have it. */
const BARK = 'rgb(139,69,19)';
/** Pixels from the root to the highest limb's end, when mature. */
const HEIGHT = 490;
/** The y at which fallen leaves end. The bounds of this tree stop at its foot, so they lie behind it. */
const FLOOR = -10;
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
  readonly #look: Look;
  readonly #crown: OpenCrown;
  readonly #limbs: readonly Limb[];
  readonly #leaves: readonly Organ[];
  readonly #fruit: readonly Organ[];
  /** Pixels to a unit of the rule, which makes every seed's tree equally tall. */
  readonly #unit: number = 1;

  constructor(look: Look, seed: number) {
    const { limbs, leaves, fruit } = spawnAll(seed);
    this.#limbs = limbs.map(({ parent, angle, born }) => ({ parent, angle, born, x: 0, y: 0, heading: 0, width: 0 }));
    this.#look = look;
    this.#leaves = leaves;
    this.#fruit = fruit;
    const sets = fruit.map(({ born }) => born - INSTANT);
    this.#pose(MATURE, steadyBreeze(0));
    this.#unit = HEIGHT / Math.max(...this.#limbs.map(({ y }) => -y));
    const restOf = ({ parent }: Organ) => ({
      x: this.#endOf(parent).x * this.#unit,
      y: this.#endOf(parent).y * this.#unit,
    });
    const bearers = leaves.map((leaf) => ({ sprite: look.leaves.leaf, rest: restOf(leaf), isBehind: false }));
    this.#crown = new OpenCrown(look, bearers, fruit.map(restOf), FLOOR, seed);
    const firstSets = Math.min(MATURE, ...sets);
    this.fruiting = { opens: firstSets - 1, sets, firstSets, drops: this.#crown.windfall.drops };
  }

  count(life: number, season: number): { limbs: number; leaves: number } {
    const isBorn = ({ born }: Organ) => born <= life;
    const leaves = this.#leaves.filter((leaf, index) => isBorn(leaf) && this.#crown.has(index, season));
    return { limbs: this.#limbs.filter(isBorn).length, leaves: leaves.length };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock, calendar: Calendar): void {
    const fruit = this.fruit(life, breeze, clock);
    const weather = {
      calendar,
      breeze,
      scale: growth(RULE.limb.rate, life - MATURE),
      maturity: smoothstep(220, 260, life),
    };
    const bark = this.#look.bark === CLASSIC.bark ? BARK : this.#look.bark.body;
    const snow = snowAt(calendar.season);
    this.#crown.drawGround(painter, weather);
    for (const limb of this.#limbs) {
      if (limb.born > life) break;
      const { x, y } = this.#endOf(limb.parent);
      painter.line(x, y, limb.x, limb.y, limb.width, bark);
      if (snow === 0) continue;
      const along = (share: number) => ({ ...between({ x, y }, limb, share), width: limb.width });
      drawSnowOn(painter, [0, 0.3, 0.7, 1].map(along), snow);
    }
    for (const [index, { parent, angle, born }] of this.#leaves.entries()) {
      if (born > life) break;
      const { x, y, heading } = this.#endOf(parent);
      const size = budSize(life - born);
      this.#crown.drawLeaf(painter, index, { x, y, angle: -(heading + angle), scaleX: size, scaleY: size }, weather);
    }
    for (const one of fruit) this.#crown.windfall.draw(painter, one, calendar);
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    this.#pose(life, breeze);
    return this.#fruit.flatMap(({ parent, angle, born }, spur) =>
      clock(spur) > born - INSTANT
        ? new Fruit(this.#look.fruit, spur, this.#endOf(parent), -angle, budSize(clock(spur) - born), 1)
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
