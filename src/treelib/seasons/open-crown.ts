import type { Painter } from '../../drawing/index.js';
import type { Box, Point } from '../../geometry/index.js';
import { boxOf } from '../heading.js';
import type { Look } from '../look.js';
import { SUMMER } from '../season.js';
import { snowAt } from './calendar.js';
import { Canopy } from './canopy.js';
import type { Placement } from './fall.js';
import type { Bearer } from './leafage.js';
import { drawSnowdrift } from './snow.js';
import type { Weather } from './weather.js';
import { Windfall } from './windfall.js';

/** Pixels: from the back of the floor to its front, and how far it reaches to each side at least. */
const FLOOR = { depth: 14, leastReach: 70 };

/** The seasons of a plant whose leaves hang one by one, as those of a rule or a grammar do. */
export class OpenCrown {
  /** Where what falls comes to lie. */
  readonly floor: Box;
  readonly windfall: Windfall;
  readonly #bearers: readonly Bearer[];
  readonly #makeCanopy: () => Canopy;
  #canopy: Canopy | undefined;

  /** `bottom` is the y of the floor's front edge. */
  constructor(look: Look, bearers: readonly Bearer[], spurs: readonly Point[], bottom: number, seed: number) {
    const { left, right } = boxOf(bearers.map(({ rest }) => rest));
    const { depth, leastReach } = FLOOR;
    this.#bearers = bearers;
    this.floor = { left: Math.min(left, -leastReach), top: bottom - depth, right: Math.max(right, leastReach), bottom };
    this.#makeCanopy = () => new Canopy(look, bearers, this.floor, seed);
    this.windfall = new Windfall(look, spurs, this.floor, seed);
  }

  has(leaf: number, season: number): boolean {
    return season === SUMMER || this.#canopyOf().countAt(leaf, season) > 0;
  }

  drawGround(painter: Painter, { calendar, scale }: Weather): void {
    drawSnowdrift(painter, this.floor, snowAt(calendar.season), scale);
  }

  drawLeaf(painter: Painter, leaf: number, place: Placement, weather: Weather): void {
    const sprite = this.#bearers[leaf]?.sprite;
    if (weather.calendar.season !== SUMMER || !sprite?.isWhole) this.#canopyOf().draw(painter, leaf, place, weather);
    else painter.image(sprite, place.x, place.y, place.angle, place.scaleX, place.scaleY);
  }

  #canopyOf(): Canopy {
    this.#canopy ??= this.#makeCanopy();
    return this.#canopy;
  }
}
