import { type Box, ORIGIN, type Pose } from '../../geometry/index.js';
import type { HangingFruit } from '../trees/tree-life.js';
import { defineThing, placeIn } from './kind.js';
import type { Motion } from './motion.js';
import type { Sketch, Thing, ThingState } from './thing.js';

/** What a `<pick>` makes. It is a prop from the start, so that channels and steps can name it, but shows only once picked. */
export const PICKED_FRUIT = defineThing(
  { doc: '', attributes: {} },
  (values, context) => new PickedFruit(context.name, placeIn(values, context, ORIGIN)),
);

export class PickedFruit implements Thing {
  readonly motion: Motion;
  readonly #name: string;
  #frame = Infinity;
  #find: (() => HangingFruit | undefined) | undefined;
  #fruit: HangingFruit | undefined;

  constructor(name: string, motion: Motion) {
    this.#name = name;
    this.motion = motion;
    motion.opacity.takeOver(-Infinity, (frame) => (frame < this.#frame ? 0 : 1));
  }

  get isPicked(): boolean {
    return this.#frame < Infinity;
  }

  get bounds(): Box {
    const radius = (this.#fruit?.radius ?? 0) * (this.#fruit?.pose.scale ?? 1);
    return { left: -radius, top: -radius, right: radius, bottom: radius };
  }

  /** Its own `scale` is a factor on the size that it had on the tree. */
  readonly home = (): Pose => {
    const { x, y, angle } = this.#fruit?.pose ?? ORIGIN;
    return { x, y, angle, scale: this.motion.scale.at(this.#frame), mirror: false };
  };

  pickAt(frame: number, find: () => HangingFruit | undefined): void {
    [this.#frame, this.#find, this.#fruit] = [frame, find, find()];
  }

  /** A later step may have changed the wind in which it hung. */
  link(): void {
    this.#fruit = this.#find?.() ?? this.#fruit;
  }

  draw({ frame, pose }: ThingState, sketch: Sketch): void {
    const fruit = this.#fruit;
    if (!fruit || frame < this.#frame) return;
    const { scale, mirror } = fruit.pose;
    sketch(this.#name, pose, (painter) => painter.within({ scale, mirror }, () => fruit.draw(painter)));
  }
}
