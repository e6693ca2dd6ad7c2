import { type Painter, type Sprite, withTint } from '../../drawing/index.js';
import { type Box, clamp, lerp, type Point, Random, smoothstep } from '../../geometry/index.js';
import type { LeafPlace } from '../leaves/clusters.js';
import type { LeafArt, LeafSprite } from '../leaves/leaf-art.js';
import { type Coloring, PLAIN_SHADE, STAGES } from '../leaves/palette.js';
import { SUMMER } from '../season.js';
import type { Calendar } from './calendar.js';
import { Fall, type Placement } from './fall.js';

/** One sprite of leaves on a tree. */
export interface Bearer {
  readonly sprite: LeafSprite;
  /** Where it is on the mature tree, in still air. */
  readonly rest: Point;
  readonly isBehind: boolean;
  /** Radians at which snow lies on it, for a form that knows the tops of its boughs. */
  readonly slope?: number | undefined;
}

/** The seasons at which a sprite's leaves start to open, to turn and to fall, and the colour that they turn. */
export interface Schedule {
  readonly opens: number;
  readonly turns: number;
  readonly sheds: number;
  readonly hue: number;
}

interface Leaf extends LeafPlace {
  readonly opens: number;
  readonly falls: number;
  /** Seconds that it holds on, so that in a slow autumn leaves do not come away in batches. */
  readonly delay: number;
  /** It dwindles as it drops through the crown. A crown is many leaves deep, and all of them would be an avalanche. */
  readonly isLost: boolean;
  readonly fall: Fall;
}

/** Seasons that each change takes. */
const OPENING = 0.78;
const STRAGGLING = 0.14;
const TURNING = 0.45;
const SHEDDING = 0.28;
/** Every leaf is down by this season, however quickly the year goes by. */
const ALL_DOWN = 2.95;
/** Leaves come away at multiples of this, so that few times need looking up. */
const FALL_STEP = 1 / 200;
/** The share of the outer leaves that are seen all the way down. */
const SEEN = 0.24;
/** The seasons over which new leaves darken, and over which the snow covers fallen ones. */
const DARKENING = [0.1, 0.85] as const;
const BURYING = [2.72, 2.97] as const;
/** The stages over which a painted summer picture gives way to a dyed one. */
const BLENDING = 3;
const WHOLE_LEAF: readonly LeafPlace[] = [{ x: 0, y: 0, heading: 0, size: 1, shade: PLAIN_SHADE }];
const STALK: Sprite = { image: 'stalk', width: 6, height: 40, pivotX: 3, pivotY: 40 };
/** The tint over a user's own leaf, by tone. */
const SHADOWS = ['#14281e90', '#14281e68', '#14281e38', undefined, '#fff4c018', '#fff4c038'];

/** The leaves of one sprite through the year. While they are all open and on the tree, they are drawn as one image. */
export class Leafage {
  readonly #art: LeafArt;
  readonly #sprite: LeafSprite;
  readonly #schedule: Schedule | undefined;
  readonly #leaves: readonly Leaf[];
  readonly #firstFall: number;

  /** An evergreen has no schedule. */
  constructor(
    art: LeafArt,
    { sprite, rest, isBehind }: Bearer,
    schedule: Schedule | undefined,
    floor: Box,
    seed: number,
  ) {
    const random = new Random(seed);
    const early = random.chance(0.25) ? 0.2 : 0;
    const shared = new Fall(rest, floor, isBehind, random);
    this.#art = art;
    this.#sprite = sprite;
    this.#schedule = schedule;
    this.#leaves = (sprite.cluster?.leaves ?? WHOLE_LEAF).map(({ x, y, heading, size, shade }) => {
      const opens = schedule ? schedule.opens + STRAGGLING * (shade === 0 ? 1 : random.real()) : -Infinity;
      const usual = (schedule?.sheds ?? Infinity) + SHEDDING * random.real(0, shade === 0 ? 0.4 : 1);
      const falls = schedule && random.chance(early) ? random.real(Math.min(1.9, schedule.turns + TURNING), 2) : usual;
      const delay = random.real(0, 0.5);
      const isLost = sprite.leaves > 1 && (shade === 0 || !random.chance(falls > 2 ? SEEN : 2.5 * SEEN));
      const fall = isLost ? shared : new Fall(rest, floor, isBehind, random);
      return {
        x,
        y,
        heading,
        size,
        shade,
        opens,
        falls: Math.ceil(falls / FALL_STEP) * FALL_STEP,
        delay,
        isLost,
        fall,
      };
    });
    this.#firstFall = Math.min(...this.#leaves.map(({ falls }) => falls));
  }

  /** The share of its leaves that are on the tree. */
  shareAt(season: number): number {
    return this.#leaves.filter(({ opens, falls }) => opens < season && season < falls).length / this.#leaves.length;
  }

  /** One of its leaves, in the colour of a season. */
  leafAt(season: number): Sprite {
    return this.#bladeOf(this.#coloringAt(season), PLAIN_SHADE);
  }

  /** `scale` is the share of its full size that the tree has. */
  draw(painter: Painter, place: Placement, calendar: Calendar, scale: number): void {
    const sprite = this.#sprite;
    const coloring = this.#coloringAt(calendar.season);
    const isPainted = sprite.isWhole && sprite.cluster !== undefined && sprite.tint === undefined;
    const drawSummer = () => painter.image(sprite, place.x, place.y, place.angle, place.scaleX, place.scaleY);
    const drawDyed = () => this.#drawLeaves(painter, place, calendar, coloring, scale);
    const blend = Math.abs(this.#stageAt(calendar.season)) / BLENDING;
    if (!isPainted || blend >= 1) drawDyed();
    else if (blend === 0) drawSummer();
    else {
      // One of the two is always opaque, so nothing shows through.
      painter.within({ opacity: 2 - 2 * blend }, drawSummer);
      painter.within({ opacity: 2 * blend }, drawDyed);
    }
  }

  #drawLeaves(painter: Painter, place: Placement, calendar: Calendar, coloring: Coloring, scale: number): void {
    const { season } = calendar;
    const { x, y, angle, scaleX, scaleY } = place;
    const { dyed, cluster } = this.#sprite;
    const opened = (this.#schedule?.opens ?? -Infinity) + STRAGGLING + OPENING;
    if (dyed && cluster && season >= opened && season < this.#firstFall) {
      const { width, height, pivotX, pivotY } = cluster;
      const tint = this.#art.palette.dye(coloring);
      painter.image({ image: dyed, width, height, pivotX, pivotY, tint }, x, y, angle, scaleX, scaleY);
      return;
    }
    const unburied = 1 - smoothstep(...BURYING, season);
    if (this.#schedule && unburied === 0) return;
    if (cluster?.stalk) {
      const length = (cluster.stalk / STALK.height) * this.#stalkAt(season);
      const tint = this.#art.palette.dye(coloring, 0);
      if (length > 0) painter.image(withTint(STALK, tint), x, y, angle, scaleX, scaleY * length);
    }
    const [cos, sin, side] = [Math.cos(angle), Math.sin(angle), Math.sign(scaleX * scaleY)];
    const blades: Sprite[] = [];
    for (const leaf of this.#leaves) {
      const age = Math.min(1, (season - leaf.opens) / OPENING);
      if (age <= 0) continue;
      // It springs out of its bud, and then grows slowly.
      const open = smoothstep(0, 0.2, age) * lerp(0.3, 1, age);
      const out = lerp(0.75, 1, age);
      const [across, down, size] = [leaf.x * scaleX * out, leaf.y * scaleY * out, leaf.size * open];
      const at = {
        x: x + cos * across + sin * down,
        y: y - sin * across + cos * down,
        angle: angle - side * leaf.heading,
        scaleX: scaleX * size,
        scaleY: scaleY * size,
      };
      const blade = blades[leaf.shade] ?? this.#bladeOf(coloring, leaf.shade);
      blades[leaf.shade] = blade;
      if (season < leaf.falls) painter.image(blade, at.x, at.y, at.angle, at.scaleX, at.scaleY);
      else {
        const { secondsAgo, wind } = calendar.passed(leaf.falls);
        const progress =
          Math.max(0, secondsAgo - leaf.delay) / leaf.fall.seconds + (season - leaf.falls) / (ALL_DOWN - leaf.falls);
        const left = (leaf.isLost ? 1 - smoothstep(0, 0.28, progress) : 1) * unburied;
        if (left > 0) leaf.fall.draw(painter, blade, at, progress, wind, scale, left);
      }
    }
  }

  #stalkAt(season: number): number {
    if (!this.#schedule) return 1;
    const { opens, sheds } = this.#schedule;
    return smoothstep(opens, opens + 0.3, season) * (1 - smoothstep(sheds + 0.6 * SHEDDING, sheds + SHEDDING, season));
  }

  #bladeOf(coloring: Coloring, shade: number): Sprite {
    const { blade, palette, spec } = this.#art;
    const sprite = this.#sprite;
    if (!sprite.cluster) return withTint(sprite, palette.wash(coloring, sprite.tint));
    if (!spec.blade) return withTint(blade, palette.dye(coloring, shade));
    return withTint(blade, palette.wash(coloring, blade.tint ?? SHADOWS[Math.max(0, coloring.tone - (shade ? 0 : 1))]));
  }

  #coloringAt(season: number): Coloring {
    const stage = Math.round(this.#stageAt(season)) + 0;
    return { tone: this.#sprite.tone ?? 3, hue: this.#schedule?.hue ?? 0, stage };
  }

  #stageAt(season: number): number {
    if (!this.#schedule) return 0;
    if (season < SUMMER) return STAGES.fresh * (1 - smoothstep(...DARKENING, season));
    const turned = clamp((season - this.#schedule.turns) / TURNING, 0, 1);
    return STAGES.turned * turned + (STAGES.exposed - STAGES.turned) * smoothstep(2.05, 2.45, season);
  }
}
