import { type Painter, type Sprite, withTint } from '../../drawing/index.js';
import { type Box, type Point, type Random, smoothstep } from '../../geometry/index.js';
import { eitherSide, least } from '../choice.js';
import { type Fruit, type FruitArt, tinted } from '../fruit.js';
import { distance, headingOf, stepFrom } from '../heading.js';
import { isTuft } from '../leaves/leaf-art.js';
import { type Fruiting, lifeInSeason, type SpurClock } from '../plant.js';
import { type Calendar, floweringAt } from '../seasons/calendar.js';
import { Windfall } from '../seasons/windfall.js';
import { cos, TURN } from '../trig.js';
import type { Anchor } from './anchor.js';
import { toneShowing } from './cover.js';
import type { Crown } from './crown.js';
import type { Foliage } from './foliage.js';
import type { Habit } from './habit.js';
import type { Posture } from './posture.js';
import { BLOOMING, type Flower, fruitAt, openAt, SETTING, SWING } from './ripening.js';
import { scatter } from './scatter.js';
import type { Shoot } from './shoot.js';
import type { Skeleton } from './skeleton.js';

/** A point on the tree that flowers. */
interface Bloom extends Flower {
  readonly anchor: Anchor;
  readonly blossom: Sprite;
}

/** A bloom that bears fruit. */
interface Spur {
  readonly bloom: Bloom;
  readonly art: FruitArt;
}

/** How many flowers bear no fruit, and how much longer they last, so that the tree is never plain green. */
const BARREN_FLOWERS = 50;
const LINGERING = 12;
/** Pixels from a pair's common stalk to each fruit's, and the radians by which they splay. */
const PAIR_GAP = 7;
const PAIR_SPLAY = 0.2;
/** Pixels between pairs, at least. */
const PAIR_ROOM = 110;
/** Pixels. Fruit from behind is drawn in front of the wood, so it keeps this clear of any wood this wide. */
const BOUGH_CLEARANCE = 44;
const BOUGH_WIDTH = 14;
/** The tint over fruit, by the tone of the foliage around it. Lighter tones have none. */
const FRUIT_TINTS = ['#4a1c2248', '#4a1c2248', '#4a1c2222'];
/** Fruit this share of the way from the crown's centre to its underside is never in full sun. */
const LOW = 0.3;
/** The opacity, in hex, of the tint over blossom in each of the darkest tones. */
const BLOSSOM_TINT_OPACITIES = ['58', '58', '2c'];
/** Pixels by which barren flowers at the crown's edge stand out from their tufts, to break the outline. */
const OUTREACH = 28;
/** Pixels above a stalk's end at which its leaves sit, so that they shade only the top of the fruit. */
const LEAF_LIFT = 3;
/** One spur in this many has a leaf overlapping its fruit. Its leaves are moved this many pixels aside and down. */
const TUCKED = { every: 3, across: 6, down: 3, heading: 0.35 };

/** From 0 to 1: how much of a tree's blossom is out. */
export const blossomAt = (life: number): number => openAt(SETTING[1] + LINGERING, life);

/** A tree's blossom and fruit, which hangs singly and in pairs. */
export class Crop {
  readonly fruiting: Fruiting;
  readonly #windfall: Windfall;
  readonly #isUpright: boolean;
  /** To be drawn over the fruit's stalks. */
  readonly leaves: Shoot[] = [];
  readonly #spurs: Spur[] = [];
  readonly #barren: Bloom[] = [];

  constructor(
    habit: Habit,
    { centre, halfWidth, halfHeight }: Crown,
    { near, far }: Foliage,
    { joints }: Skeleton,
    random: Random,
    { floor, seed }: { floor: Box; seed: number },
  ) {
    const boughs = joints.filter(({ restWidth }) => restWidth > BOUGH_WIDTH);
    const isClear = ({ anchor }: Shoot) => least(boughs, ({ rest }) => distance(rest, anchor.rest)) > BOUGH_CLEARANCE;
    const tufts = [...near, ...far.filter(isClear)].filter(isTuft);
    const painted = [...far, ...near].filter(isTuft);
    const blossomOver = ({ x, y }: Point): Sprite => {
      const opacity = BLOSSOM_TINT_OPACITIES[toneShowing(painted, x, y) ?? 0];
      const { sprite, shade } = habit.blossom;
      return withTint(sprite, sprite.tint ?? (opacity && shade + opacity));
    };
    const bloomOn = (host: Anchor, across: number, down: number, tilt: number): Bloom => ({
      anchor: host.beside({ x: host.rest.x + across, y: host.rest.y + down }),
      blossom: blossomOver(host.rest),
      sets: random.real(...SETTING),
      tilt: tilt + random.real(-0.12, 0.12),
      size: random.real(0.84, 1.12),
      phase: random.real(0, TURN),
    });

    const count = random.whole(...habit.crop);
    const bearers = tufts.map((item) => {
      // From 0 under a low mass to 1 on top of the highest.
      const elevation = (2 + cos(item.heading) + (centre.y - item.anchor.rest.y) / halfHeight) / 4;
      return { item, at: item.anchor.rest, priority: (1 - habit.droop * elevation) * random.real(0.8, 1) };
    });
    const hosts = scatter(bearers, count + BARREN_FLOWERS);
    const pairs: Point[] = [];
    for (const host of hosts) {
      if (this.#spurs.length === count) break;
      const { rest } = host.anchor;
      const anchor = host.anchor.beside({ x: rest.x, y: rest.y + habit.dangle });
      const side = eitherSide(random);
      const tone = toneShowing(painted, rest.x, rest.y) ?? 0;
      const isLow = rest.y > centre.y + LOW * halfHeight;
      const tint = FRUIT_TINTS[isLow ? Math.min(tone, FRUIT_TINTS.length - 1) : tone];
      const art = tint && !habit.fruit.ripe.tint ? tinted(habit.fruit, tint) : habit.fruit;
      const bear = (bloom: Bloom) => this.#spurs.push({ bloom, art });
      const isRoomy = least(pairs, (pair) => distance(pair, rest)) > PAIR_ROOM;
      if (isRoomy && this.#spurs.length + 2 <= count && random.chance(habit.pairing)) {
        pairs.push(rest);
        bear(bloomOn(anchor, side * PAIR_GAP, 0, side * PAIR_SPLAY));
        bear(bloomOn(anchor, -side * PAIR_GAP, PAIR_GAP * 1.6, -side * PAIR_SPLAY * 0.7));
      } else bear(bloomOn(anchor, 0, 0, 0));
      const tuck = this.leaves.length % TUCKED.every === 1 ? 1 : 0;
      const seat = { x: rest.x + tuck * side * TUCKED.across, y: anchor.rest.y - LEAF_LIFT + tuck * TUCKED.down };
      this.leaves.push({
        sprite: habit.leaves.spur(tone),
        anchor: host.anchor.beside(seat, host.phase),
        heading: random.real(-0.2, 0.2) + tuck * side * TUCKED.heading,
        size: side,
        flexibility: 0.12,
        phase: host.phase,
        born: host.born,
        shed: host.shed,
      });
    }
    for (const { anchor } of hosts.slice(this.leaves.length, this.leaves.length + BARREN_FLOWERS)) {
      const outward = distance(anchor.rest, centre, halfHeight / halfWidth) / halfWidth;
      const out = stepFrom({ x: 0, y: 0 }, headingOf(centre, anchor.rest), OUTREACH * smoothstep(0.5, 0.8, outward));
      const bloom = bloomOn(anchor, out.x + random.real(-10, 10), out.y + random.real(-12, 8), 0);
      bloom.sets += LINGERING;
      bloom.size = random.real(0.7, 1.15);
      this.#barren.push(bloom);
    }
    // Leaves over the fruit are worth their cost only where one picture shows them.
    if (habit.leaves.spec.painted === undefined) this.leaves.length = 0;
    const blooms = this.#spurs.map(({ bloom }) => bloom);
    this.#isUpright = habit.blossom.isUpright ?? false;
    this.#windfall = new Windfall(
      habit,
      blooms.map(({ anchor }) => anchor.rest),
      floor,
      seed,
    );
    const sets = blooms.map((bloom) => bloom.sets);
    this.fruiting = { opens: SETTING[0] - BLOOMING, sets, firstSets: SETTING[0], drops: this.#windfall.drops };
  }

  drawBlossom(painter: Painter, posture: Posture, clock: SpurClock, { season }: Calendar): void {
    const { growth, breeze } = posture;
    const draw = ({ anchor, blossom, sets, size, phase }: Bloom, time: number) => {
      const open = openAt(sets, time) * floweringAt(season);
      if (open === 0) return;
      anchor.pose(posture);
      painter.image(
        blossom,
        anchor.x,
        anchor.y,
        (this.#isUpright ? 0 : phase) + SWING * breeze.flutter(phase),
        open * size,
      );
    };
    for (const bloom of this.#barren) draw(bloom, Math.min(growth.life, lifeInSeason(this.fruiting, season)));
    for (const [spur, { bloom }] of this.#spurs.entries()) draw(bloom, clock(spur));
  }

  drawFruit(painter: Painter, posture: Posture, clock: SpurClock, calendar: Calendar): void {
    for (const fruit of this.fruit(posture, clock)) this.#windfall.draw(painter, fruit, calendar);
  }

  fruit(posture: Posture, clock: SpurClock): Fruit[] {
    const { breeze } = posture;
    const hanging: Fruit[] = [];
    for (const [spur, { bloom, art }] of this.#spurs.entries()) {
      const { anchor, sets } = bloom;
      const time = clock(spur);
      if (time <= sets) continue;
      anchor.pose(posture);
      hanging.push(fruitAt(art, spur, anchor, bloom, time, breeze));
    }
    return hanging;
  }
}
