import { fadedColor, type Painter, type Sprite, withTint } from '../../drawing/index.js';
import { type Box, clamp, lerp, type Point, Random, smoothstep } from '../../geometry/index.js';
import { boxOf } from '../heading.js';
import { isTuft } from '../leaves/leaf-art.js';
import { HUES } from '../leaves/palette.js';
import { isEvergreen, type Look } from '../look.js';
import { sin, TURN } from '../trig.js';
import { springBloomAt } from './calendar.js';
import type { Placement } from './fall.js';
import { Flurry } from './flurry.js';
import { type Bearer, Leafage, type Schedule } from './leafage.js';
import { SNOW_CAP, snowCapsOn } from './snow.js';
import type { Weather } from './weather.js';

interface Flower {
  readonly sprite: Sprite;
  /** Pixels from its bearer's pivot down to the middle of the leaves. */
  readonly offset: number;
  readonly angle: number;
  readonly size: number;
  /** Seasons by which it is later than the rest. */
  readonly lag: number;
}

/** The generator's stream for seasons, so that they take nothing from the sequence that shapes a tree. */
const STREAM = 101;
/** How strongly blossom is shaded among leaves of each tone. */
const BLOSSOM_SHADE = [0.55, 0.44, 0.28, 0.12];

/** All of a tree's leaves through the year, with the blossom and the snow on them. */
export class Canopy {
  readonly #bearers: readonly Bearer[];
  readonly #leafage: readonly Leafage[];
  readonly #flowers: readonly (Flower | undefined)[];
  readonly #caps: readonly (number | undefined)[];
  readonly #flurry: Flurry;

  /** `bearers` are in the order of painting. Fallen leaves lie in `floor`. */
  constructor(look: Look, bearers: readonly Bearer[], floor: Box, seed: number) {
    const random = new Random(seed, STREAM);
    const scheduleOf = scheduler(look, bearers, random);
    this.#bearers = bearers;
    this.#leafage = bearers.map(
      (bearer) => new Leafage(look.leaves, bearer, scheduleOf(bearer), floor, random.whole(0, 2 ** 32 - 1)),
    );
    this.#flowers = bearers.map((bearer) => flowerOn(look, bearer, random));
    this.#caps = isEvergreen(look) ? snowCapsOn(bearers) : [];
    this.#flurry = new Flurry(look, bearers, this.#leafage, floor, random);
  }

  /** How many leaves of a bearer are on the tree. */
  countAt(index: number, season: number): number {
    return Math.round((this.#bearers[index]?.sprite.leaves ?? 0) * (this.#leafage[index]?.shareAt(season) ?? 0));
  }

  /** Draws one bearer, whose sprite would be at `place` in summer. Its fallen leaves keep its place in the order. */
  draw(painter: Painter, index: number, place: Placement, weather: Weather): void {
    const { calendar, breeze, scale, maturity } = weather;
    const [flower, size] = [this.#flowers[index], Math.abs(place.scaleX)];
    this.#flurry.draw(painter, index, place, weather);
    this.#leafage[index]?.draw(painter, place, calendar, scale);
    const bloom = flower ? springBloomAt(calendar.season - flower.lag) * maturity * flower.size * size : 0;
    if (flower && bloom > 0) {
      const along = flower.offset * place.scaleY;
      const [x, y] = [place.x + along * Math.sin(place.angle), place.y + along * Math.cos(place.angle)];
      painter.image(flower.sprite, x, y, flower.angle + 0.12 * breeze.flutter(flower.angle), bloom);
    }
  }

  /** The snow on one of an evergreen's bearers. It goes over all the leaves. `depth` is from 0 to 1. */
  drawSnow(painter: Painter, index: number, { x, y, scaleX }: Placement, depth: number): void {
    const slope = this.#caps[index];
    if (slope !== undefined) painter.image(SNOW_CAP, x, y, slope, scaleX * depth, Math.abs(scaleX) * depth);
  }
}

/** Autumn comes to the top and the outside first, and in patches. */
function scheduler(look: Look, bearers: readonly Bearer[], random: Random): (bearer: Bearer) => Schedule | undefined {
  if (isEvergreen(look)) return () => undefined;
  const { left, top, right, bottom } = boxOf(bearers.map(({ rest }) => rest));
  const [early, warm] = [patches(random), patches(random)];
  return ({ rest, isBehind, sprite }) => {
    const across = (2 * rest.x - left - right) / Math.max(1, right - left);
    const up = (bottom - rest.y) / Math.max(1, bottom - top);
    const exposure = 0.75 * up + 0.45 * across * across + (isBehind ? 0 : 0.1);
    const lateness = clamp(1 - exposure + 0.25 * early(rest) + random.real(-0.08, 0.08), 0, 1);
    const warmth = 0.2 + 0.55 * exposure + 0.42 * warm(rest) + random.real(-0.07, 0.07);
    const isOutermost = sprite.cluster?.stalk !== undefined;
    return {
      opens: -0.44 + (look.blossom.lead ?? 0) + random.real(0, 0.1),
      turns: lerp(1.12, 1.72, lateness),
      sheds: clamp(lerp(1.97, isOutermost ? 2.25 : 2.44, lerp(lateness, random.real(), 0.45)), 2.01, 2.38),
      hue: clamp(Math.floor(warmth * HUES), 0, HUES - 1),
    };
  };
}

/** A smooth pattern from -1 to 1, whose patches are about as large as a bough's leaves. */
function patches(random: Random): (at: Point) => number {
  const [one, other] = [random.real(0, TURN), random.real(0, TURN)];
  return ({ x, y }) => (sin(one + x * 0.019 + y * 0.011) + sin(other - x * 0.012 + y * 0.023)) / 2;
}

function flowerOn({ blossom }: Look, bearer: Bearer, random: Random): Flower | undefined {
  const { tone = 3, leaves, height, pivotY } = bearer.sprite;
  const isLarge = isTuft(bearer);
  if (!random.chance(blossom.share * (isLarge || leaves === 1 ? 1 : 0.6))) return undefined;
  const sprite = (isLarge && blossom.cloud) || blossom.sprite;
  const shade = BLOSSOM_SHADE[tone];
  return {
    sprite: shade && !sprite.tint ? withTint(sprite, fadedColor(blossom.shade, shade)) : sprite,
    offset: 0.6 * (height / 2 - pivotY),
    angle: blossom.isUpright ? random.real(-0.15, 0.15) : random.real(0, TURN),
    size: random.real(0.85, 1.1) * lerp(0.7, 1, smoothstep(1, 8, leaves)),
    lag: random.real(-0.08, 0.08),
  };
}
