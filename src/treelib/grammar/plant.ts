import type { Painter } from '../../drawing/index.js';
import { type Box, clamp, padded, Random, smoothstep, union } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import type { Fruit } from '../fruit.js';
import { boxOf } from '../heading.js';
import { TONES } from '../leaves/palette.js';
import type { Look } from '../look.js';
import { growthAt, lifeAtReach, maturityAt } from '../orchard/growth.js';
import { sunlightAt } from '../orchard/light.js';
import { BLOOMING, fruitAt, openAt, SETTING } from '../orchard/ripening.js';
import type { Fruiting, Plant, SpurClock } from '../plant.js';
import { type Calendar, floweringAt, snowAt } from '../seasons/calendar.js';
import { OpenCrown } from '../seasons/open-crown.js';
import { TURN } from '../trig.js';
import { expand, type Grammar } from './grammar.js';
import { Limbs } from './limbs.js';
import { type Organ, walk } from './turtle.js';

const STREAM = 9;
/** In units of `life`. */
const UNFOLDING = 18;
/** Up to this many leaves, or fruit, have their full size. More are drawn smaller, so that the limbs still show. */
const ROOM = { leaves: 400, fruit: 40 };
const SMALLEST = 0.45;
/** Pixels: the y at which fallen leaves end, and how far they and blossom reach past the wood and the floor. */
const [FLOOR, SEASONAL_MARGIN] = [4, 40];
/** Radians that a wind of 1 swings a leaf, and makes it flutter. */
const [SWING, FLUTTER] = [0.7, 0.2];

interface Bud extends Organ {
  /** The life at which a leaf starts to unfold, or a fruit sets. */
  readonly born: number;
  readonly size: number;
  readonly phase: number;
}

/** The plant of a Lindenmayer grammar. It grows outward from its root, and the seed decides its rules' chances. */
export class GrammarPlant implements Plant {
  readonly fruiting: Fruiting;
  readonly driftBounds: Box;
  readonly #look: Look;
  readonly #limbs: Limbs;
  readonly #leaves: readonly Bud[];
  readonly #spurs: readonly Bud[];
  readonly #crown: OpenCrown;

  constructor(grammar: Grammar, look: Look, seed: number) {
    const random = new Random(seed, STREAM);
    const walked = walk(expand(grammar, random), grammar.angle);
    const limbs = new Limbs(walked);
    const buds = (organs: readonly Organ[], room: number, bornOf: (organ: Organ) => number) =>
      organs.map((organ) => {
        const size = clamp(Math.sqrt(room / organs.length), SMALLEST, 1) * random.real(0.88, 1.1);
        return { ...organ, born: bornOf(organ), size, phase: random.real(0, TURN) };
      });
    this.#look = look;
    this.#limbs = limbs;
    this.#leaves = buds(walked.leaves, ROOM.leaves, ({ step }) => lifeAtReach(step.depth / limbs.depth));
    this.#spurs = buds(walked.fruit, ROOM.fruit, () => random.real(...SETTING));
    const { left, top, right, bottom } = boxOf(walked.steps.map(({ rest }) => rest));
    const bearers = this.#leaves.map(({ step: { rest } }) => {
      const sun = sunlightAt(
        (2 * rest.x - left - right) / (right - left + 1),
        (2 * rest.y - top - bottom) / (bottom - top + 1),
      );
      const tone = clamp(Math.round(2.6 + 1.2 * sun + random.real(-1.1, 1.1)), 0, TONES - 1);
      return { sprite: look.leaves.single(tone), rest, isBehind: false };
    });
    this.#crown = new OpenCrown(
      look,
      bearers,
      this.#spurs.map(({ step }) => step.rest),
      FLOOR,
      seed,
    );
    this.driftBounds = union(
      padded(this.#crown.floor, SEASONAL_MARGIN),
      padded({ left, top, right, bottom }, SEASONAL_MARGIN),
    );
    const sets = this.#spurs.map(({ born }) => born);
    this.fruiting = { opens: SETTING[0] - BLOOMING, sets, firstSets: SETTING[0], drops: this.#crown.windfall.drops };
  }

  count(life: number, season: number): { limbs: number; leaves: number } {
    const leaves = this.#leaves.filter(({ born }, index) => life > born && this.#crown.has(index, season));
    return { limbs: this.#limbs.countAt(growthAt(life)), leaves: leaves.length };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock, calendar: Calendar): void {
    const growth = growthAt(life);
    const fruit = this.fruit(life, breeze, clock);
    const weather = { calendar, breeze, scale: growth.reach * growth.size, maturity: maturityAt(life) };
    const { bark, blossom } = this.#look;
    this.#crown.drawGround(painter, weather);
    this.#limbs.draw(painter, growth, bark, snowAt(calendar.season));
    const push = breeze.push();
    for (const [index, { step, heading, born, size, phase }] of this.#leaves.entries()) {
      const scale = size * growth.leafSize * smoothstep(born, born + UNFOLDING, life);
      const angle = -(heading + step.turn + SWING * push * Math.cos(heading) + FLUTTER * breeze.flutter(phase));
      if (scale > 0)
        this.#crown.drawLeaf(painter, index, { x: step.x, y: step.y, angle, scaleX: scale, scaleY: scale }, weather);
    }
    for (const one of fruit) this.#crown.windfall.draw(painter, one, calendar);
    for (const [spur, { step, born, size, phase }] of this.#spurs.entries()) {
      const hasGrown = growth.reach * this.#limbs.depth - step.depth + 1;
      const open = size * clamp(hasGrown, 0, 1) * openAt(born, clock(spur)) * floweringAt(calendar.season);
      if (open > 0) painter.image(blossom.sprite, step.x, step.y, blossom.isUpright ? 0 : phase, open);
    }
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    this.#limbs.pose(growthAt(life), breeze);
    return this.#spurs.flatMap(({ step, born: sets, size, phase }, spur) =>
      clock(spur) > sets
        ? fruitAt(this.#look.fruit, spur, step, { sets, tilt: 0, size, phase }, clock(spur), breeze)
        : [],
    );
  }
}
