import type { Painter, Sprite } from '../drawing/index.js';
import type { Box, Point } from '../geometry/index.js';
import type { Fruit } from './fruit.js';
import { HEAP_SIZE, type PilePose, poseInPile } from './pile.js';

export interface BasketOptions {
  /** A whole number from 0 to 2^32-1, which decides how the fruit lies. */
  readonly seed?: number | undefined;
}

const BACK: Sprite = { image: 'basket', width: 120, height: 120, pivotX: 60, pivotY: 120 };
export const BASKET_FRONT: Sprite = { image: 'basket-front', width: 120, height: 120, pivotX: 60, pivotY: 120 };

/** A basket 120 pixels wide, with its origin at its bottom centre. `TreeFactory` makes them. */
export class Basket {
  /** Where a hand grips it. */
  readonly handle: Point = { x: 0, y: -115 };
  /** Holds the basket and any amount of fruit. */
  readonly bounds: Box = { left: -71, top: -127, right: 71, bottom: 0 };
  readonly #seed: number;
  #fruit: Fruit[] = [];

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** How many fruit it holds. */
  get count(): number {
    return this.#fruit.length;
  }

  add(fruit: readonly Fruit[]): void {
    for (const one of fruit) this.#fruit.push(one);
  }

  empty(): void {
    this.#fruit = [];
  }

  /** Where the fruit with this index, from 0, comes to rest, however many the basket holds. */
  placeOf(index: number): PilePose {
    return poseInPile(this.#seed, index);
  }

  /** Draws the back, the first `shown` fruit, whatever `inside` draws, and then the front. */
  draw(painter: Painter, shown = this.count, inside?: () => void): void {
    painter.image(BACK, 0, 0);
    for (let index = 0; index < Math.min(shown, HEAP_SIZE); index++) {
      const { x, y, angle, scale } = this.placeOf(index);
      this.#fruit[index]?.draw(painter, x, y, angle, scale);
    }
    inside?.();
    painter.image(BASKET_FRONT, 0, 0);
  }
}
