import type { Sprite } from '../../drawing/index.js';
import { type Box, countUpTo, type Point, type Pose } from '../../geometry/index.js';
import {
  didYouMean,
  framesFrom,
  frameValue,
  LIMITS,
  listOf,
  type Names,
  placeOf,
  quote,
  seedValue,
  type Values,
} from '../../schema/index.js';
import { type Tree, TreeFactory, type TreeMoment } from '../../treelib/index.js';
import { SUMMER, seasonName } from '../../treelib/internal.js';
import { type ThingReport, tidy } from '../inspection.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { hanging, TreeLife } from '../trees/tree-life.js';
import { weatherAt } from '../trees/weather.js';
import { nameValue, thingValue } from '../values/names.js';
import { BasketAdapter, type Delivery, HANDOFF } from './basket.js';
import { falling, landingFrame, longestFlight, progressOf } from './flight.js';
import { defineThing, onTheGround, placeIn, type ThingContext } from './kind.js';
import type { Motion } from './motion.js';
import type { Member, Moment, Sketch, Thing, ThingState, World } from './thing.js';

export const TREE_ATTRIBUTES = {
  seed: {
    type: seedValue,
    default: String(TreeFactory.defaultSeed),
    doc: 'With the species, names one tree for good.',
  },
  species: {
    type: { ...nameValue, expected: `one of ${TreeFactory.species.join(', ')}, or the name of a <species>` },
    default: 'apple',
    doc: 'Its habit, leaf and fruit.',
  },
  season: THING_PROPERTIES.season,
  start: {
    type: framesFrom(-LIMITS.frames),
    default: '0',
    doc: 'When it sprouts. With -300 it is mature from the first frame.',
  },
  grow: { type: framesFrom(1), default: '300', doc: 'How long it takes to mature.' },
  'max-age': { type: framesFrom(1), doc: 'The age at which it stops growing, to keep a sapling a sapling.' },
  harvest: {
    type: listOf(frameValue, 'frames with spaces between, such as "600 25s"'),
    default: '',
    doc: 'At each of these frames, all its fruit flies to its basket.',
  },
  regrow: { type: framesFrom(1), doc: 'How long a new crop takes. By default picked fruit stays gone.' },
  basket: {
    type: thingValue,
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

const SEED: Sprite = { image: 'seed', width: 11, height: 15, pivotX: 5.5, pivotY: 7.5 };

/** Stands a treelib tree in a scene. Nothing outside sees the tree itself. */
class TreeAdapter implements Thing {
  readonly motion: Motion;
  readonly feelsWind = true;
  readonly feelsSeason = true;
  readonly footprint = 40;
  readonly life: TreeLife;
  readonly #values: Values<typeof TREE_ATTRIBUTES>;
  readonly #context: ThingContext;
  readonly #season: Track<number>;
  readonly #tree: Tree;
  #basket: { member: Member; adapter: BasketAdapter } | undefined;
  #picked: { picks: Delivery[]; frames: number[] } | undefined;

  constructor(values: Values<typeof TREE_ATTRIBUTES>, motion: Motion, context: ThingContext) {
    const { seed, grow, regrow, start } = values;
    const species = context.species.find(context.element, values.species);
    this.motion = motion;
    this.#values = values;
    this.#context = context;
    this.#season = context.channels.track('season', THING_PROPERTIES.season, values.season ?? SUMMER);
    const makeTree = () => new TreeFactory().createTree({ seed, species, grow, regrow, maxAge: values['max-age'] });
    this.#tree = makeTree();
    this.life = new TreeLife(
      { start, grow, maxAge: values['max-age'], harvests: values.harvest },
      makeTree,
      (frame, pose) => this.#momentAt(frame, pose),
    );
  }

  get moments(): Moment[] {
    const { start, ripe, harvests } = this.life;
    return [{ frame: start, label: 'start', end: ripe }, ...harvests.map((frame) => ({ frame, label: 'harvest' }))];
  }

  /** The grown tree in still air. Treelib's bounds are wider, because they allow for a gale. */
  get bounds(): Box {
    const { left, top, right } = this.#tree.bounds;
    return { left: 0.72 * left, top: 0.93 * top, right: 0.72 * right, bottom: 0 };
  }

  middleAt(frame: number): Point {
    return this.life.crownAt(frame);
  }

  link(self: Member, members: Names<Member>): void {
    const { element, problems } = this.#context;
    const { basket: wanted } = this.#values;
    if (wanted === undefined && this.life.harvests.length === 0) return;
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
    const cause = this.#whyNoFruit();
    if (cause) problems.warn(placeOf(element, 'harvest'), 'no-effect', `${quote(self.name)} ${cause}`);
  }

  draw({ member, frame, pose }: ThingState, sketch: Sketch, world: World): void {
    const { name, fps } = this.#context;
    const { start, sowing } = this.life;
    if (sowing && sowing.frame <= frame && frame < start) {
      const share = (frame - sowing.frame) / (start - sowing.frame);
      sketch(name, pose, (painter) => painter.image(SEED, 0, -sowing.height * (1 - share ** 2), 2 * share));
    }
    if (frame < start) return;
    const { picks, frames } = this.#pick(member, world);
    sketch(name, pose, (painter) => this.#tree.draw(painter, this.#momentAt(frame, pose)));
    const basket = this.#basket;
    for (const pick of picks.slice(countUpTo(frames, frame - longestFlight(fps) - 1), countUpTo(frames, frame))) {
      const progress = progressOf(pick, frame);
      if (progress > (basket ? HANDOFF : 1)) continue;
      const place =
        basket?.adapter.flightOf(pick, world, world.stateOf(basket.member).pose) ?? falling(pick, pose.y, progress);
      sketch(name, place, pick.draw);
    }
  }

  report({ member, frame, pose }: ThingState, world: World): ThingReport {
    const [{ seed }, { start, harvests }] = [this.#values, this.life];
    const [{ x, y }, { species }] = [pose, this.#tree];
    const season = seasonName(this.#weather().season.at(frame));
    this.#pick(member, world);
    const counts = this.#tree.count(this.#momentAt(frame, pose));
    const { name } = this.#context;
    return {
      trees: [{ name, seed, species, season, start, harvests, x: tidy(x), y: tidy(y), ...counts }],
    };
  }

  /** Why the first harvest that its attribute names finds no fruit, if it finds none. */
  #whyNoFruit(): string | undefined {
    const [first] = this.#values.harvest.toSorted((one, other) => one - other);
    if (first === undefined) return undefined;
    const [age, season] = [first - this.life.start, this.#weather().season.at(first)];
    if (this.#tree.count({ age, season }).fruit > 0) return undefined;
    if (this.#tree.count(this.#values.grow).fruit === 0) return 'bears no fruit to harvest';
    return this.#tree.count(age).fruit > 0
      ? `has no fruit at its harvest, frame ${first}, which is in ${seasonName(season)}; harvest it in summer`
      : `has no fruit yet at its harvest, frame ${first}; it is ripe at ${this.life.ripe}, so harvest later or lower "grow"`;
  }

  #momentAt(frame: number, pose: Pose): TreeMoment {
    return {
      age: frame - this.life.start,
      ...weatherAt(frame, pose, this.#weather(), this.#context.settings),
    };
  }

  /** Its own season beats the stage's. */
  #weather(): ThingContext['weather'] {
    const { weather } = this.#context;
    return this.#values.season === undefined && this.#season.isStill ? weather : { ...weather, season: this.#season };
  }

  /** Records every harvest with the tree before anything is drawn, so that frames can come in any order. */
  #pick(self: Member, world: World) {
    if (!this.#picked) {
      const picks = this.life.gatherings.flatMap(({ frame, id }) => {
        const then = world.at(frame);
        const { pose } = then.stateOf(self);
        // A fruit that is picked becomes a thing of its own.
        if (id !== undefined) {
          this.#tree.pick(id, this.#momentAt(frame, pose));
          return [];
        }
        return this.#tree.harvest(this.#momentAt(frame, pose)).map((fruit, index, all) => {
          const { pose: from, draw } = hanging(fruit, pose);
          return { fruit, frame, landing: landingFrame(frame, index, all.length, this.#context.fps), from, draw };
        });
      });
      this.#picked = { picks, frames: picks.map(({ frame }) => frame) };
    }
    return this.#picked;
  }
}
