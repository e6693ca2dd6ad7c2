import { type Painter, type Sprite, withTint } from '../drawing/index.js';
import type { Point } from '../geometry/index.js';

/** A kind of fruit at full size. Both sprites pivot on its centre. */
export interface FruitArt {
  readonly ripe: Sprite;
  readonly unripe: Sprite;
  /** Pixels from the centre up to the end of the stalk. */
  readonly stalk: number;
}

/** The art in the images `name` and `name-unripe`, whose centre is `stalk` pixels below their top edge. */
export function fruitArt(name: string, width: number, height: number, stalk: number): FruitArt {
  const spriteOf = (image: string) => ({ image, width, height, pivotX: width / 2, pivotY: stalk });
  return { ripe: spriteOf(name), unripe: spriteOf(`${name}-unripe`), stalk };
}

/** The same art with a `#rrggbbaa` tint over the ripe fruit. */
export const tinted = ({ ripe, unripe, stalk }: FruitArt, tint: string): FruitArt => ({
  ripe: withTint(ripe, tint),
  unripe,
  stalk,
});

/** One fruit, at the size and ripeness that it had when it was picked. */
export class Fruit {
  /** Its centre as it hung, in the tree's coordinates. */
  readonly x: number;
  readonly y: number;
  /** How far it hung from straight down, in radians. */
  readonly angle: number;
  /** Names the place where it hung, among those of its tree. The next crop's fruit there has the same. */
  readonly id: number;
  /** Half its width. */
  readonly radius: number;
  /** From 0 to 1. */
  readonly ripeness: number;
  readonly #art: FruitArt;
  readonly #size: number;

  /** It hangs by its stalk from `spur`. `size` and `ripeness` run from 0 to 1. */
  constructor(art: FruitArt, id: number, spur: Point, angle: number, size: number, ripeness: number) {
    this.x = spur.x + Math.sin(angle) * art.stalk * size;
    this.y = spur.y + Math.cos(angle) * art.stalk * size;
    this.angle = angle;
    this.#art = art;
    this.#size = size;
    this.id = id;
    this.radius = (art.ripe.width * size) / 2;
    this.ripeness = ripeness;
  }

  /** Draws it centred on (x, y). With its own place and a scale of 1, that is just what its tree drew. */
  draw(painter: Painter, x = this.x, y = this.y, angle = this.angle, scale = 1): void {
    const { ripe, unripe } = this.#art;
    const size = this.#size * scale;
    const opacity = this.ripeness;
    painter.image(opacity < 1 ? unripe : ripe, x, y, angle, size);
    if (opacity > 0 && opacity < 1) painter.within({ opacity }, () => painter.image(ripe, x, y, angle, size));
  }
}
