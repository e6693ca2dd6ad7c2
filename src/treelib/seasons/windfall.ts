import type { Painter } from '../../drawing/index.js';
import { type Box, lerp, type Point, Random, smoothstep } from '../../geometry/index.js';
import type { Fruit } from '../fruit.js';
import type { Look } from '../look.js';
import { YEAR } from '../season.js';
import { BUDDING, type Calendar } from './calendar.js';

const STREAM = 102;
/** Pixels a second squared. */
const GRAVITY = 1400;
/** A drop is over after this much of a season at the latest, and the fruit lies for this much before it is gone. */
const DROPPING = 0.06;
const LYING = 0.42;
/** Pixels. Fruit is drawn in front of the wood, so nearer the trunk than this it has to land in front. */
const CLEAR_OF_TRUNK = 90;
/** A bounce's time and height, as shares of the drop's. */
const BOUNCE = { time: 0.5, height: 0.06 };

/** The fruit that nobody picks: it drops, bounces, lies in the grass, and is gone before the next buds. */
export class Windfall {
  /** The season at which each spur lets go. */
  readonly drops: readonly number[];
  readonly #landings: readonly (Point & { readonly roll: number; readonly height: number })[];

  /** `spurs` are where the fruit hangs on the mature tree, in still air. */
  constructor({ drop }: Look, spurs: readonly Point[], floor: Box, seed: number) {
    const random = new Random(seed, STREAM);
    this.drops = spurs.map(() => random.real(...drop));
    this.#landings = spurs.map(({ x, y }) => ({
      x,
      y: lerp(floor.top, floor.bottom, random.real(Math.abs(x) < CLEAR_OF_TRUNK ? 0.8 : 0.2, 1)),
      roll: random.real(-1, 1),
      height: Math.max(1, -y),
    }));
  }

  /** Draws a fruit where it hangs, or else on its way down or on the ground. */
  draw(painter: Painter, fruit: Fruit, { season, passed }: Calendar): void {
    const [drops = Infinity, landing] = [this.drops[fruit.id], this.#landings[fruit.id]];
    if (season < drops || !landing) {
      fruit.draw(painter);
      return;
    }
    const gone = Math.min(drops + LYING, BUDDING + YEAR);
    const size = 1 - smoothstep(gone - 0.12, gone, season);
    if (size === 0) return;
    const progress = passed(drops).secondsAgo / Math.sqrt((2 * landing.height) / GRAVITY) + (season - drops) / DROPPING;
    const down = Math.min(1, progress) ** 2;
    const bounced = Math.min(1, Math.max(0, progress - 1) / BOUNCE.time);
    const hop = 4 * bounced * (1 - bounced) * BOUNCE.height * landing.height;
    const x = lerp(fruit.x, landing.x, down) + 16 * landing.roll * bounced;
    const y = lerp(fruit.y, landing.y - 0.8 * fruit.radius * size, down) - hop;
    // What is long, as a cone is, comes to rest on its side.
    const turn = Math.sign(landing.roll) * bounced * lerp(1.1, 1.7, Math.abs(landing.roll));
    fruit.draw(painter, x, y, fruit.angle * (1 - down) - turn, size);
  }
}
