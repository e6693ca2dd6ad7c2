import type { Painter } from '../../drawing/index.js';
import { type Box, Random, smoothstep } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import type { Fruit } from '../fruit.js';
import { isEvergreen } from '../look.js';
import type { Fruiting, Plant, SpurClock } from '../plant.js';
import { SUMMER } from '../season.js';
import { type Calendar, leafinessAt, snowAt } from '../seasons/calendar.js';
import { Canopy } from '../seasons/canopy.js';
import { drawSnowdrift, drawSnowOn } from '../seasons/snow.js';
import { Crop } from './crop.js';
import { Drift } from './drift.js';
import { dome } from './forms/dome.js';
import type { Form, Structure } from './forms/form.js';
import { stems } from './forms/stems.js';
import { tiers } from './forms/tiers.js';
import { weeping } from './forms/weeping.js';
import { Ground } from './ground.js';
import { growthAt, maturityAt } from './growth.js';
import type { Habit } from './habit.js';
import { type Posture, poseSkeleton } from './posture.js';
import { saplingLeaves } from './sapling.js';
import { openness, placeShoot, type Shoot } from './shoot.js';
import { Twigs } from './twigs.js';
import { Wood } from './wood.js';

const FORMS: Readonly<Record<Habit['form'], Form>> = { dome, stems, tiers, weeping };
/** Pixels: how far past the crown's edge leaves are blown, and how far beyond and before the trunk they lie. */
const FLOOR = { reach: 110, top: -26, bottom: 9 };
const TWIG_STREAM = 103;

/** A tree with a habit: its form gives wood and leaves, and fruit, wind and seasons are the same for all. */
export class OrchardPlant implements Plant {
  readonly fruiting: Fruiting;
  readonly driftBounds: Box;
  readonly #habit: Habit;
  readonly #seed: number;
  readonly #structure: Structure;
  readonly #floor: Box;
  readonly #wood: Wood;
  /** In the order of painting: behind the wood, in front of it, and over the fruit. */
  readonly #shoots: readonly Shoot[];
  readonly #firstInFront: number;
  readonly #firstOverFruit: number;
  readonly #crop: Crop;
  readonly #ground: Ground;
  readonly #drift: Drift;
  /** A tree that is only ever seen in summer needs neither. */
  #canopy: Canopy | undefined;
  #twigs: Twigs | undefined;

  constructor(habit: Habit, seed: number) {
    const random = new Random(seed, habit.stream);
    const structure = FORMS[habit.form](habit, random);
    const { crown, skeleton, foliage, boughs, open } = structure;
    const reach = crown.halfWidth + FLOOR.reach;
    this.#habit = habit;
    this.#seed = seed;
    this.#structure = structure;
    this.#floor = { left: -reach, top: FLOOR.top, right: reach, bottom: FLOOR.bottom };
    const hidden = skeleton.boughs.filter((bough) => !boughs.includes(bough));
    this.#wood = new Wood(habit, { boughs, hidden }, skeleton.trunk, open, random);
    this.#crop = new Crop(habit, crown, foliage, skeleton, random, { floor: this.#floor, seed });
    const behind = [...foliage.backing, ...foliage.far];
    this.#shoots = [...behind, ...saplingLeaves(habit, skeleton, random), ...foliage.near, ...this.#crop.leaves];
    this.#firstInFront = behind.length;
    this.#firstOverFruit = this.#shoots.length - this.#crop.leaves.length;
    this.#ground = new Ground(crown, skeleton.trunkWidth, random);
    this.#drift = new Drift(habit, crown, random);
    this.driftBounds = this.#drift.bounds;
    this.fruiting = this.#crop.fruiting;
  }

  count(life: number, season: number): { limbs: number; leaves: number } {
    const { reach } = growthAt(life);
    const leavesOf = (shoot: Shoot, index: number) =>
      season === SUMMER ? shoot.sprite.leaves : this.#canopyOf().countAt(index, season);
    return {
      limbs: this.#structure.skeleton.limbs.filter(({ parent }) => reach > (parent?.reached ?? 0)).length,
      leaves: this.#shoots.reduce(
        (sum, shoot, index) => sum + (openness(shoot, life) > 0 ? leavesOf(shoot, index) : 0),
        0,
      ),
    };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock, calendar: Calendar): void {
    const posture = poseSkeleton(this.#structure.skeleton, life, breeze, this.#habit.pliancy);
    const { growth } = posture;
    const { season } = calendar;
    const weather = { calendar, breeze, scale: growth.reach * growth.size, maturity: maturityAt(life) };
    const drawShoots = (first: number, end: number) => {
      for (let index = first; index < end; index++) {
        const shoot = this.#shoots[index];
        const place = shoot && placeShoot(shoot, posture);
        if (!place) continue;
        if (season !== SUMMER || !shoot.sprite.isWhole) this.#canopyOf().draw(painter, index, place, weather);
        else painter.image(shoot.sprite, place.x, place.y, place.angle, place.scaleX, place.scaleY);
      }
    };
    const snow = snowAt(season);
    const keepsLeaves = isEvergreen(this.#habit);
    // Twigs grow while the leaves still hide them, and go once they are hidden again.
    const twigginess = keepsLeaves ? 0 : 1 - smoothstep(0.5, 0.95, season) + smoothstep(1.2, 1.95, season);
    const bareness = keepsLeaves ? 0 : 1 - smoothstep(0, 0.3, season) + smoothstep(2.25, 2.55, season);
    this.#ground.drawShadow(painter, growth, breeze, keepsLeaves ? 1 : leafinessAt(season), snow);
    drawSnowdrift(painter, this.#floor, snow, Math.max(0.15, weather.scale));
    this.#ground.drawSoil(painter, growth);
    if (twigginess > 0) this.#drawTwigs(painter, posture, twigginess, season);
    this.#wood.drawInner(painter, growth, twigginess);
    drawShoots(0, this.#firstInFront);
    this.#wood.draw(painter, growth, bareness);
    if (!keepsLeaves && snow > 0) {
      for (const bough of this.#structure.skeleton.boughs) drawSnowOn(painter, bough, snow);
    }
    this.#ground.drawGrass(painter, growth, breeze, season);
    drawShoots(this.#firstInFront, this.#firstOverFruit);
    if (keepsLeaves && snow > 0) {
      for (const [index, shoot] of this.#shoots.entries()) {
        const place = placeShoot(shoot, posture);
        if (place) this.#canopyOf().drawSnow(painter, index, place, snow);
      }
    }
    this.#drift.draw(painter, growth, breeze, calendar);
    this.#crop.drawFruit(painter, posture, clock, calendar);
    drawShoots(this.#firstOverFruit, this.#shoots.length);
    this.#crop.drawBlossom(painter, posture, clock, calendar);
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    return this.#crop.fruit(poseSkeleton(this.#structure.skeleton, life, breeze, this.#habit.pliancy), clock);
  }

  #drawTwigs(painter: Painter, posture: Posture, share: number, season: number): void {
    if (!this.#twigs) {
      const random = new Random(this.#seed, TWIG_STREAM);
      this.#twigs = new Twigs(this.#structure.skeleton.joints, this.#structure.twigs(random), random);
    }
    const buds = smoothstep(-0.5, -0.36, season) * (1 - smoothstep(-0.2, 0.1, season));
    this.#twigs.draw(painter, posture, this.#wood.twigStyle(posture.growth), share);
    if (snowAt(season) > 0) this.#twigs.drawSnow(painter, snowAt(season));
    if (buds > 0) this.#twigs.drawBuds(painter, buds);
  }

  #canopyOf(): Canopy {
    this.#canopy ??= new Canopy(
      this.#habit,
      this.#shoots.map(({ sprite, anchor, slope }, index) => ({
        sprite,
        slope,
        rest: anchor.rest,
        isBehind: index < this.#firstInFront,
      })),
      this.#floor,
      this.#seed,
    );
    return this.#canopy;
  }
}
