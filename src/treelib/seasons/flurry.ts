import type { Painter, Sprite } from '../../drawing/index.js';
import { type Box, type Random, smoothstep } from '../../geometry/index.js';
import { isEvergreen, type Look } from '../look.js';
import { springBloomAt } from './calendar.js';
import { Fall, type Placement } from './fall.js';
import type { Bearer, Leafage } from './leafage.js';
import type { Weather } from './weather.js';

interface Route {
  readonly order: number;
  readonly fall: Fall;
  /** The share of a round that it has done at time 0. */
  readonly lead: number;
  readonly leafage: Leafage;
}

/** At most this many leaves or petals are on their way, and no more than one for each few sprites. */
const ROUTES = 24;
const SPRITES_PER_ROUTE = 6;
/** A round is this many falls long. In the rest of it, the leaf lies on the ground and sinks into the grass. */
const ROUND = 1.3;
const GOLDEN_RATIO = 0.618;

/** The leaves that keep falling while it stays autumn, and the petals while it stays spring. The tree loses none by it. */
export class Flurry {
  readonly #routes = new Map<number, Route>();
  readonly #petal: Sprite | undefined;
  readonly #sheds: boolean;

  constructor(look: Look, bearers: readonly Bearer[], leafage: readonly Leafage[], floor: Box, random: Random) {
    this.#petal = look.blossom.petal;
    this.#sheds = !isEvergreen(look);
    for (let order = 0; order < Math.min(ROUTES, bearers.length / SPRITES_PER_ROUTE); order++) {
      const index = random.whole(0, bearers.length - 1);
      const [bearer, leaves] = [bearers[index], leafage[index]];
      if (!bearer || !leaves) continue;
      const fall = new Fall(bearer.rest, floor, bearer.isBehind, random);
      this.#routes.set(index, { order, fall, lead: order * GOLDEN_RATIO, leafage: leaves });
    }
  }

  /** Draws what falls from one bearer. It goes before that bearer, so that it comes out from behind it. */
  draw(
    painter: Painter,
    index: number,
    from: Placement,
    { calendar: { season }, breeze, scale, maturity }: Weather,
  ): void {
    const route = this.#routes.get(index);
    if (!route) return;
    const { order, fall, lead, leafage } = route;
    const petals = this.#petal ? springBloomAt(season - 0.08) * maturity : 0;
    const leaves = this.#sheds ? smoothstep(1.65, 1.95, season) * (1 - smoothstep(2.05, 2.3, season)) : 0;
    const amount = Math.max(petals, leaves);
    if (amount === 0) return;
    const sprite = (petals > 0 && this.#petal) || leafage.leafAt(season);
    // In a short loop one fall takes several loops, with a leaf setting off in each, and there are fewer routes.
    const seconds = ROUND * fall.seconds;
    const copies = breeze.loop ? Math.min(ROUTES, Math.max(1, Math.round(seconds / breeze.loop))) : 1;
    if (order % copies !== 0) return;
    const rounds = breeze.cycles(copies / seconds);
    for (let copy = 0; copy < copies; copy++) {
      const share = (((lead + (rounds + copy) / copies) % 1) + 1) % 1;
      const size = amount * smoothstep(0, 0.05, share) * (1 - smoothstep(0.86, 1, share));
      if (size > 0) fall.draw(painter, sprite, from, share * ROUND, breeze.wind, scale, size);
    }
  }
}
