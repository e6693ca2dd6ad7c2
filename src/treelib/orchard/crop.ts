import { type Painter, type Random, smoothstep } from '../../kit/index.js';
import type { Breeze } from '../breeze.js';
import { Fruit } from '../fruit.js';
import { MATURE, type Season, type SpurClock } from '../plant.js';
import type { Foliage } from './foliage.js';
import type { Habit } from './habits.js';
import { best, distance } from './heading.js';
import { Perch } from './perch.js';
import { openness, type Shoot } from './shoot.js';
import type { Stage } from './stage.js';

/** A place that flowers. */
interface Bloom {
  readonly shoot: Shoot;
  readonly perch: Perch;
  /** The life at which its petals are gone, and a spur's fruit starts. */
  readonly sets: number;
  readonly tilt: number;
  readonly size: number;
}

/** The life over which a flower opens, stays, and fades, in that order. */
const OPENING = 20;
const FLOWERING = 30;
const FADING = 14;
const BLOOMING = OPENING + FLOWERING + FADING;
const SETTING = [204, 222] as const;
const SWELLING = 48;
const RIPENING = 34;
/** Flowers that bear no fruit. */
const BARREN = 44;
/** Radians that a wind of 1 holds a fruit from the vertical, and swings it about that. */
const LEAN = 0.38;
const SWING = 0.13;

/** A tree's blossom and fruit. */
export class Crop {
  readonly season: Season;
  readonly #habit: Habit;
  readonly #spurs: readonly Bloom[];
  readonly #barren: readonly Bloom[];

  constructor(habit: Habit, { near, far }: Foliage, random: Random) {
    this.#habit = habit;
    const hosts = [...near, ...far].filter((shoot) => shoot.shed === Infinity && shoot.sprite.leaves > 10);
    const bloom = (): Bloom => {
      const shoot = best(hosts.slice(random.whole(0, hosts.length - 1)).slice(0, 1), () => 0);
      const { joint, rest } = shoot.perch;
      const perch = new Perch(joint, { x: rest.x + random.real(-12, 12), y: rest.y + random.real(-10, 8) });
      return {
        shoot,
        perch,
        sets: random.real(...SETTING),
        tilt: random.real(-0.22, 0.22),
        size: random.real(0.9, 1.04),
      };
    };
    const all: Bloom[] = [];
    const add = (tries: number) => {
      const roomFor = ({ perch }: Bloom) =>
        all.reduce((room, other) => Math.min(room, distance(other.perch.rest, perch.rest)), habit.fruitSpacing * 1.4);
      all.push(best(Array.from({ length: tries }, bloom), roomFor));
    };
    const count = random.whole(...habit.crop);
    while (all.length < count + BARREN) add(all.length < count ? 10 : 3);
    this.#spurs = all.slice(0, count);
    this.#barren = all.slice(count).map((one) => ({ ...one, sets: one.sets + 8 }));
    this.season = { opens: SETTING[0] - BLOOMING, sets: this.#spurs.map(({ sets }) => sets) };
  }

  drawBlossom(painter: Painter, stage: Stage, breeze: Breeze, clock: SpurClock): void {
    const draw = ({ shoot, perch, sets, tilt, size }: Bloom, time: number) => {
      const opens = sets - BLOOMING;
      const open = smoothstep(opens, opens + OPENING, time) * (1 - smoothstep(sets - FADING, sets, time));
      if (open === 0) return;
      perch.pose(stage);
      const angle = tilt * 14 + 0.2 * breeze.flutter(shoot.phase);
      painter.image(this.#habit.leaves.blossom, perch.x, perch.y, angle, open * size * openness(shoot, stage.life));
    };
    for (const bloom of this.#barren) draw(bloom, stage.life);
    this.#spurs.forEach((bloom, spur) => {
      draw(bloom, clock(spur));
    });
  }

  fruit(stage: Stage, breeze: Breeze, clock: SpurClock): Fruit[] {
    const fruit: Fruit[] = [];
    this.#spurs.forEach(({ shoot, perch, sets, tilt, size }, spur) => {
      const time = clock(spur);
      if (time <= sets) return;
      perch.pose(stage);
      const angle = tilt + LEAN * breeze.push(shoot.phase) + SWING * breeze.flutter(shoot.phase - 4.5);
      const swollen = 1 - (1 - Math.min(1, (time - sets) / SWELLING)) ** 2;
      const ripe = sets + MATURE - SETTING[1];
      fruit.push(new Fruit(this.#habit.fruit, perch, angle, size * swollen, smoothstep(ripe - RIPENING, ripe, time)));
    });
    return fruit;
  }
}
