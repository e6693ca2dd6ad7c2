import type { Painter } from '../../drawing/index.js';
import { clamp, compose, countUpTo, type Point, type Pose, toOuter } from '../../geometry/index.js';
import type { Fruit, Tree, TreeMoment } from '../../treelib/index.js';

/** A fruit as it hangs on its tree, in the world. */
export interface HangingFruit {
  readonly id: number;
  readonly pose: Pose;
  readonly radius: number;
  readonly ripeness: number;
  /** Draws it at the origin. */
  draw(painter: Painter): void;
}

/** Pixels from the root to the middle of the crown of a grown tree of the usual size. */
const CROWN_HEIGHT = 330;

/** What a tree's attributes say of its life, in frames. */
interface TreeTimes {
  readonly start: number;
  readonly grow: number;
  readonly maxAge: number | undefined;
  readonly harvests: readonly number[];
}

/** Where a tree stands, at any frame. */
type PoseAt = (frame: number) => Pose;

/** A harvest, or with an `id` the picking of one fruit. */
export interface Gathering {
  readonly frame: number;
  readonly id?: number;
}

/** A seed on its way down, from a height in its tree's pixels. It lands at the tree's start. */
export interface Sowing {
  readonly frame: number;
  readonly height: number;
}

/** A fruit of a tree that stands at `pose`, in the world. */
export const hanging = (fruit: Fruit, pose: Pose): HangingFruit => ({
  id: fruit.id,
  radius: fruit.radius,
  ripeness: fruit.ripeness,
  pose: compose(pose, { x: fruit.x, y: fruit.y, angle: fruit.angle, scale: 1, mirror: false }),
  draw: (painter: Painter) => fruit.draw(painter, 0, 0, 0, 1),
});

/** When a tree starts and when its fruit is taken, as its attributes have it and as scripts go on to change it. */
export class TreeLife {
  /** Infinite while it waits to be planted. */
  start: number;
  sowing: Sowing | undefined;
  readonly grow: number;
  readonly #maxAge: number;
  readonly #gatherings: Gathering[];
  readonly #makeTree: () => Tree;
  readonly #momentAt: (frame: number, pose: Pose) => TreeMoment;
  /** The tree that scripts try their steps on, and those of the tree's own harvests that it has yet to have. */
  #trial: { readonly tree: Tree; readonly harvests: number[] } | undefined;

  constructor(
    { start, grow, maxAge = grow, harvests }: TreeTimes,
    makeTree: () => Tree,
    momentAt: (frame: number, pose: Pose) => TreeMoment,
  ) {
    this.start = start;
    this.grow = grow;
    this.#maxAge = maxAge;
    this.#gatherings = harvests.map((frame) => ({ frame }));
    this.#makeTree = makeTree;
    this.#momentAt = momentAt;
  }

  get ripe(): number {
    return this.start + this.grow;
  }

  /** In order. */
  get gatherings(): Gathering[] {
    return this.#gatherings.toSorted((one, other) => one.frame - other.frame);
  }

  get harvests(): number[] {
    return [...new Set(this.gatherings.flatMap(({ frame, id }) => (id === undefined ? frame : [])))];
  }

  awaitPlanting(): void {
    this.start = Infinity;
  }

  plant(dropped: number, start: number, height: number): void {
    this.start = start;
    this.sowing = { frame: dropped, height };
  }

  fruitAt(frame: number, poseAt: PoseAt): HangingFruit[] {
    if (frame < this.start) return [];
    const pose = poseAt(frame);
    return this.#trialTreeAt(frame, poseAt)
      .fruit(this.#momentAt(frame, pose))
      .map((fruit) => hanging(fruit, pose));
  }

  pick(id: number, frame: number, poseAt: PoseAt): void {
    this.#trialTreeAt(frame, poseAt).pick(id, this.#momentAt(frame, poseAt(frame)));
    this.#gatherings.push({ frame, id });
  }

  harvest(frame: number, poseAt: PoseAt): void {
    this.#trialTreeAt(frame, poseAt).harvest(this.#momentAt(frame, poseAt(frame)));
    this.#gatherings.push({ frame });
  }

  /** Roughly the share of its full height that it has at a frame. It is full size before its fruit sets. */
  sizeAt(frame: number): number {
    return clamp(Math.min(frame - this.start, this.#maxAge) / (0.75 * this.grow), 0.02, 1) ** 0.8;
  }

  /** About where the middle of its crown is at a frame, in its own pixels. */
  crownAt(frame: number): Point {
    return { x: 0, y: -CROWN_HEIGHT * this.sizeAt(frame) };
  }

  topAt(pose: Pose, frame: number): Point {
    return toOuter(pose, this.crownAt(frame));
  }

  #trialTreeAt(frame: number, poseAt: PoseAt): Tree {
    this.#trial ??= { tree: this.#makeTree(), harvests: this.harvests };
    const { tree, harvests } = this.#trial;
    for (const then of harvests.splice(0, countUpTo(harvests, frame))) tree.harvest(this.#momentAt(then, poseAt(then)));
    return tree;
  }
}
