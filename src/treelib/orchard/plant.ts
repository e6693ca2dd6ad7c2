import { lerp, type Painter, Random, type Sprite } from '../../kit/index.js';
import type { Breeze } from '../breeze.js';
import type { Fruit } from '../fruit.js';
import type { Plant, Season, SpurClock } from '../plant.js';
import { Crop } from './crop.js';
import { shapeCrown } from './crown.js';
import { type Foliage, growFoliage } from './foliage.js';
import type { Habit } from './habits.js';
import { drawShoot, openness } from './shoot.js';
import { growSkeleton, type Skeleton } from './skeleton.js';
import { type Stage, stageAt } from './stage.js';
import { Wood } from './wood.js';

/** A tree of any species but `classic`: a crown is shaped, wood grows out to it, and leaves and fruit go on the wood. */
export class OrchardPlant implements Plant {
  readonly season: Season;
  readonly #skeleton: Skeleton;
  readonly #wood: Wood;
  readonly #foliage: Foliage;
  readonly #crop: Crop;
  readonly #shadow: Sprite;

  constructor(habit: Habit, seed: number) {
    const random = new Random(seed, habit.stream);
    const crown = shapeCrown(habit, random);
    this.#skeleton = growSkeleton(habit, crown, random);
    this.#wood = new Wood(habit, this.#skeleton, random);
    this.#foliage = growFoliage(habit, crown, this.#skeleton, random);
    this.#crop = new Crop(habit, this.#foliage, random);
    this.season = this.#crop.season;
    const width = crown.halfWidth * 1.8;
    this.#shadow = { image: 'tree-shadow', width, height: 48, pivotX: width * 0.45, pivotY: 22 };
  }

  count(life: number): { limbs: number; leaves: number } {
    const { reach } = stageAt(life);
    const { far, near } = this.#foliage;
    return {
      limbs: this.#skeleton.limbs.filter(({ parent }) => reach > (parent?.reached ?? 0)).length,
      leaves: [...far, ...near].reduce((sum, shoot) => sum + (openness(shoot, life) > 0 ? shoot.sprite.leaves : 0), 0),
    };
  }

  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock): void {
    const stage = this.#pose(life, breeze);
    const shade = lerp(0.06, 1, stage.reach * stage.size * stage.spread);
    painter.image(this.#shadow, 30 * shade * breeze.push(0), 0, 0, shade);
    for (const shoot of this.#foliage.far) drawShoot(painter, shoot, stage, breeze);
    this.#wood.draw(painter, stage);
    for (const shoot of this.#foliage.near) drawShoot(painter, shoot, stage, breeze);
    this.#crop.drawBlossom(painter, stage, breeze, clock);
    for (const fruit of this.#crop.fruit(stage, breeze, clock)) fruit.draw(painter);
  }

  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[] {
    return this.#crop.fruit(this.#pose(life, breeze), breeze, clock);
  }

  #pose(life: number, breeze: Breeze): Stage {
    const stage = stageAt(life);
    for (const joint of this.#skeleton.joints) joint.pose(stage, breeze);
    return stage;
  }
}
