import type { Painter } from '../../drawing/index.js';
import { compose, countUpTo, type Pose } from '../../geometry/index.js';
import {
  didYouMean,
  framesFrom,
  frameValue,
  LIMITS,
  listOf,
  type Names,
  oneOf,
  placeOf,
  quote,
  seedValue,
  type Values,
} from '../../schema/index.js';
import { type Tree, TreeFactory, type TreeMoment } from '../../treelib/index.js';
import type { BuildContext } from '../context.js';
import { type ThingReport, tidy } from '../inspection.js';
import { BasketAdapter, type Delivery, HANDOFF } from './basket.js';
import { falling, landingFrame, longestFlight, progressOf } from './flight.js';
import { defineThing, onTheGround, placeIn } from './kind.js';
import { type Motion, nameValue } from './motion.js';
import type { Member, Moment, Sketch, Thing, ThingState, World } from './thing.js';

export const TREE_ATTRIBUTES = {
  seed: {
    type: seedValue,
    default: String(TreeFactory.defaultSeed),
    doc: 'With the species, names one tree for good.',
  },
  species: { type: oneOf(TreeFactory.species), default: 'apple', doc: 'Its habit, leaf and fruit.' },
  start: {
    type: framesFrom(-LIMITS.frames),
    default: '0',
    doc: 'When it sprouts. With -300 it is mature from the first frame.',
  },
  grow: { type: framesFrom(1), default: '300', doc: 'How long it takes to mature.' },
  harvest: {
    type: listOf(frameValue, 'frames with spaces between, such as "600 25s"'),
    default: '',
    doc: 'At each of these frames, all its fruit flies to its basket.',
  },
  regrow: { type: framesFrom(1), doc: 'How long a new crop takes. By default picked fruit stays gone.' },
  basket: {
    type: nameValue,
    doc: "Where its fruit goes. By default the scene's first basket; with none, the fruit drops.",
  },
} as const;

export const TREE = defineThing(
  {
    doc: 'A tree that grows from a seed, bends in the `wind` and bears fruit. It stands on its root.',
    attributes: TREE_ATTRIBUTES,
    limit: LIMITS.trees,
    depth: 'plants',
  },
  (values, context) => new TreeAdapter(values, placeIn(values, context, onTheGround(context.settings)), context),
);

/** Stands a treelib tree in a scene. Nothing outside sees the tree itself. */
class TreeAdapter implements Thing {
  readonly motion: Motion;
  readonly feelsWind = true;
  readonly moments: readonly Moment[];
  readonly #values: Values<typeof TREE_ATTRIBUTES>;
  readonly #context: BuildContext;
  readonly #tree: Tree;
  readonly #harvests: readonly number[];
  #basket: { member: Member; adapter: BasketAdapter } | undefined;
  #picked: { picks: Delivery[]; frames: number[] } | undefined;

  constructor(values: Values<typeof TREE_ATTRIBUTES>, motion: Motion, context: BuildContext) {
    const { seed, species, grow, regrow, start } = values;
    this.motion = motion;
    this.#values = values;
    this.#context = context;
    this.#tree = new TreeFactory().createTree({ seed, species, grow, regrow });
    this.#harvests = [...new Set(values.harvest)].sort((one, other) => one - other);
    this.moments = [
      { frame: start, label: 'start', end: start + grow },
      ...this.#harvests.map((frame) => ({ frame, label: 'harvest' })),
    ];
  }

  link(self: Member, members: Names<Member>): void {
    const { element, problems } = this.#context;
    const { basket: wanted } = this.#values;
    if (wanted === undefined && this.#harvests.length === 0) return;
    const isBasket = ({ thing }: Member) => thing instanceof BasketAdapter;
    const member = wanted === undefined ? members.values().find(isBasket) : members.get(wanted);
    if (member?.thing instanceof BasketAdapter) {
      this.#basket = { member, adapter: member.thing };
      member.thing.expect((world) => this.#pick(self, world).picks);
    } else if (wanted !== undefined) {
      const advice = didYouMean(
        wanted,
        members
          .values()
          .filter(isBasket)
          .map(({ name }) => name),
      );
      const message = `there is no basket named ${quote(wanted)}${advice || '; add a <basket> of that name'}`;
      problems.error(placeOf(element, 'basket'), 'unknown-name', message);
    }
    const [first] = this.#harvests;
    if (first !== undefined && this.#tree.count(first - this.#values.start).fruit === 0) {
      const ripe = this.#values.start + this.#values.grow;
      const message = `${quote(self.name)} has no fruit yet at its harvest, frame ${first}; it is ripe at ${ripe}, so harvest later or lower "grow"`;
      problems.warn(placeOf(element, 'harvest'), 'no-effect', message);
    }
  }

  draw({ member, frame, pose }: ThingState, sketch: Sketch, world: World): void {
    const { name, fps } = this.#context;
    if (frame < this.#values.start) return;
    const { picks, frames } = this.#pick(member, world);
    sketch(name, pose, (painter) => this.#tree.draw(painter, this.#momentAt(world, pose)));
    const basket = this.#basket;
    for (const pick of picks.slice(countUpTo(frames, frame - longestFlight(fps) - 1), countUpTo(frames, frame))) {
      const progress = progressOf(pick, frame);
      if (progress > (basket ? HANDOFF : 1)) continue;
      const place =
        basket?.adapter.flightOf(pick, world, world.stateOf(basket.member).pose) ?? falling(pick, pose.y, progress);
      sketch(name, place, pick.draw);
    }
  }

  report({ member, frame, pose: { x, y } }: ThingState, world: World): ThingReport {
    const { seed, species, start } = this.#values;
    this.#pick(member, world);
    const counts = this.#tree.count(frame - start);
    const { name } = this.#context;
    return { trees: [{ name, seed, species, start, harvests: this.#harvests, x: tidy(x), y: tidy(y), ...counts }] };
  }

  /** The wind blows one way across the stage, whichever way the tree faces. */
  #momentAt({ frame, wind }: World, { mirror }: Pose): TreeMoment {
    const { fps } = this.#context;
    return { age: frame - this.#values.start, wind: wind * (mirror ? -1 : 1), time: frame / fps };
  }

  /** Records every harvest with the tree before anything is drawn, so that frames can come in any order. */
  #pick(self: Member, world: World) {
    if (!this.#picked) {
      const picks = this.#harvests.flatMap((frame) => {
        const then = world.at(frame);
        const { pose } = then.stateOf(self);
        return this.#tree.harvest(this.#momentAt(then, pose)).map((fruit, index, all) => ({
          fruit,
          frame,
          landing: landingFrame(frame, index, all.length, this.#context.fps),
          from: compose(pose, { x: fruit.x, y: fruit.y, angle: fruit.angle, scale: 1, mirror: false }),
          draw: (painter: Painter) => fruit.draw(painter, 0, 0, 0, 1),
        }));
      });
      this.#picked = { picks, frames: picks.map(({ frame }) => frame) };
    }
    return this.#picked;
  }
}
