import { compose, countUpTo, type Point, type Pose, relativeTo } from '../../geometry/index.js';
import { type Basket, type Fruit, TreeFactory } from '../../treelib/index.js';
import { BASKET_FRONT } from '../../treelib/internal.js';
import { type ThingReport, tidy } from '../inspection.js';
import { type FruitFlight, inFlight, longestFlight, progressOf } from './flight.js';
import { defineThing, onTheGround, placeIn } from './kind.js';
import type { Motion } from './motion.js';
import type { Sketch, Thing, ThingState, World } from './thing.js';

export const BASKET = defineThing(
  {
    doc: 'A basket for harvested fruit. It stands on its bottom centre, and is carried by its handle.',
    attributes: {},
    depth: 'figures',
  },
  (values, context) =>
    new BasketAdapter(context.name, placeIn(values, context, onTheGround(context.settings)), context.fps),
);

export type Delivery = FruitFlight & { readonly fruit: Fruit };

/** Up to this share of its flight a fruit is drawn with its tree, and from then on with its basket. */
export const HANDOFF = 0.5;

/** Stands a treelib basket in a scene. Nothing outside sees the basket itself. */
export class BasketAdapter implements Thing {
  readonly motion: Motion;
  readonly grip: Point;
  readonly upright = true;
  readonly bounds = { left: -60, top: -120, right: 60, bottom: 0 };
  readonly footprint = 60;
  readonly #name: string;
  readonly #fps: number;
  readonly #basket: Basket = new TreeFactory().createBasket();
  readonly #suppliers: ((world: World) => readonly Delivery[])[] = [];
  #contents: { deliveries: Delivery[]; landings: number[]; places: Map<FruitFlight, number> } | undefined;

  constructor(name: string, motion: Motion, fps: number) {
    this.#name = name;
    this.motion = motion;
    this.#fps = fps;
    this.grip = this.#basket.handle;
  }

  /** `deliveries` is called when first needed, since it has to grow a tree. */
  expect(deliveries: (world: World) => readonly Delivery[]): void {
    this.#suppliers.push(deliveries);
  }

  /** Where a fruit on its way here is, in the world, when the basket stands at `pose`. */
  flightOf(pick: FruitFlight, world: World, pose: Pose): Pose {
    const { x, y, angle, scale } = this.#basket.placeOf(this.#filled(world).places.get(pick) ?? 0);
    return inFlight(pick, compose(pose, { x, y, angle, scale, mirror: false }), progressOf(pick, world.frame));
  }

  draw({ frame, pose }: ThingState, sketch: Sketch, world: World): void {
    const { deliveries, landings } = this.#filled(world);
    const landed = countUpTo(landings, frame);
    const arriving = deliveries
      .slice(landed, countUpTo(landings, frame + longestFlight(this.#fps)))
      .filter((pick) => pick.frame <= frame && progressOf(pick, frame) > HANDOFF);
    sketch(this.#name, pose, (painter) =>
      this.#basket.draw(painter, landed, () => {
        for (const pick of arriving) {
          painter.within(relativeTo(pose, this.flightOf(pick, world, pose)), () => pick.draw(painter));
        }
      }),
    );
  }

  slotAt(index: number): Point {
    return { x: [0, -26, 26, -13, 13][index % 5] ?? 0, y: -44 - 6 * Math.min(3, Math.floor(index / 3)) };
  }

  drawGrips({ pose }: ThingState, _: readonly string[], sketch: Sketch): void {
    sketch(this.#name, pose, (painter) => painter.image(BASKET_FRONT, 0, 0));
  }

  report({ frame, pose: { x, y } }: ThingState, world: World): ThingReport {
    const fruit = this.#filled(world).deliveries.filter((pick) => pick.frame <= frame).length;
    return { baskets: [{ name: this.#name, x: tidy(x), y: tidy(y), fruit }] };
  }

  #filled(world: World) {
    if (!this.#contents) {
      const deliveries = this.#suppliers
        .flatMap((supply) => supply(world))
        .sort((one, other) => one.landing - other.landing);
      this.#basket.add(deliveries.map(({ fruit }) => fruit));
      const places = new Map<FruitFlight, number>(deliveries.map((pick, index) => [pick, index]));
      this.#contents = { deliveries, landings: deliveries.map(({ landing }) => landing), places };
    }
    return this.#contents;
  }
}
