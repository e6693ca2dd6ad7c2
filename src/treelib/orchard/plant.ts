import type { Painter } from '../../drawing/index.js';
import { type Box, Random } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import type { Fruit } from '../fruit.js';
import type { Fruiting, Plant, SpurClock } from '../plant.js';
import { openWood, visibleBoughs } from './cover.js';
import { Crop } from './crop.js';
import { buildCrown } from './crown.js';
import { Drift } from './drift.js';
import { growFoliage } from './foliage.js';
import { Ground } from './ground.js';
import { growthAt } from './growth.js';
import type { Habit } from './habits.js';
import { poseSkeleton } from './posture.js';
import { saplingLeaves } from './sapling.js';
import { drawShoot, openness, type Shoot } from './shoot.js';
import { growSkeleton, type Skeleton } from './skeleton.js';
import { Wood } from './wood.js';

/** A tree of any species but `classic`: a crown is shaped, wood grows out to it, and leaves and fruit go on the wood. */
export class OrchardPlant implements Plant {
  readonly fruiting: Fruiting;
  readonly driftBounds: Box;
  readonly #skeleton: Skeleton;
  readonly #wood: Wood;
  readonly #behind: readonly Shoot[];
  readonly #inFront: readonly Shoot[];
  readonly #crop: Crop;
  readonly #ground: Ground;
  readonly #drift: Drift;

  constructor(habit: Habit, seed: number) {
    const random = new Random(seed, habit.stream);
    const crown = buildCrown(habit, random);
    const skeleton = growSkeleton(habit, crown, random);
    const foliage = growFoliage(habit, crown, skeleton, random);
    this.#skeleton = skeleton;
    const boughs = visibleBoughs(skeleton.boughs, foliage.near);
    this.#wood = new Wood(habit, boughs, skeleton.trunk, openWood(skeleton, foliage.near), random);
    this.#crop = new Crop(habit, crown, foliage, skeleton, random);
    this.#behind = [...foliage.backing, ...foliage.far];
    this.#inFront = [...saplingLeaves(habit, skeleton, random), ...foliage.near];
    this.#ground = new Ground(crown, skeleton.trunkWidth, random);
    this.#drift = new Drift(habit, crown, random);
    this.driftBounds = this.#drift.bounds;
    this.fruiting = this.#crop.fruiting;
  }

  count(life: number): { limbs: number; leaves: number } {
    const { reach } = growthAt(life);
    const shoots = [...this.#behind, ...this.#inFront, ...this.#crop.leaves];
    return {
      limbs: this.#skeleton.limbs.filter(({ parent }) => reach > (parent?.reached ?? 0)).length,
      leaves: shoots.reduce((sum, shoot) => sum + (openness(shoot, life) > 0 ? shoot.sprite.leaves : 0), 0),
    };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock): void {
    const posture = poseSkeleton(this.#skeleton, life, breeze);
    const { growth } = posture;
    const drawShoots = (shoots: readonly Shoot[]) => {
      for (const shoot of shoots) drawShoot(painter, shoot, posture);
    };
    this.#ground.drawShadow(painter, growth, breeze);
    this.#ground.drawSoil(painter, growth);
    this.#wood.drawInner(painter, growth);
    drawShoots(this.#behind);
    this.#wood.draw(painter, growth);
    this.#ground.drawGrass(painter, growth, breeze);
    drawShoots(this.#inFront);
    this.#drift.draw(painter, growth, breeze);
    this.#crop.drawFruit(painter, posture, clock);
    drawShoots(this.#crop.leaves);
    this.#crop.drawBlossom(painter, posture, clock);
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    return this.#crop.fruit(poseSkeleton(this.#skeleton, life, breeze), clock);
  }
}
