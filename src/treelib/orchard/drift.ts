import { type Painter, type Sprite, withTint } from '../../drawing/index.js';
import { type Box, lerp, type Random, smoothstep } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import { leafLike } from '../leaves/leaf-art.js';
import { HUES, STAGES } from '../leaves/palette.js';
import { isEvergreen } from '../look.js';
import { type Calendar, floweringAt, leafinessAt, springBloomAt } from '../seasons/calendar.js';
import { TURN } from '../trig.js';
import { blossomAt } from './crop.js';
import type { Crown } from './crown.js';
import type { Growth } from './growth.js';
import { maturityAt } from './growth.js';
import type { Habit } from './habit.js';

/** A leaf or petal that blows away again and again, along one route. */
interface BlownLeaf {
  readonly kind: 'green' | 'golden' | 'petal';
  /** Pixels: where it starts, downwind of the trunk and below the root, and how far it sinks on the way. */
  readonly x: number;
  readonly y: number;
  readonly fall: number;
  /** Flights a second, and the share of one that it has flown at time 0. */
  readonly rate: number;
  readonly lead: number;
  /** The weakest wind that blows it off. */
  readonly minWind: number;
  readonly phase: number;
  /** The phase of its swoop, which the leaves of one trail share. */
  readonly wave: number;
}

const LEAVES = 22;
const PETALS = 18;
/** The tint over two leaves in three, which shows against both sky and grass. */
const GOLDEN = '#ffc83dd0';
const LEAF_SIZE = 0.78;
/** Pixels: how far past the crown's edge a flight ends, and how far it swoops up and down. */
const RANGE = 150;
const SWOOP = 24;
/**
 * Leaves stream off in trails. Each has its level in the crown, from -1 at the top, the pixels below that at which it
 * starts and which it then sinks, and its wave's phase.
 */
const TRAILS = [
  { level: -0.86, drop: -8, fall: 22, wave: 3.6 },
  { level: 0.93, drop: 38, fall: 28, wave: 3.4 },
] as const;
/** Pixels that a leaf strays from its trail. */
const STRAY = 9;
/** The share of a flight between one leaf and the next. The golden ratio keeps them evenly spread. */
const STAGGER = 0.618;

/** The leaves that a strong wind carries off, and the petals that a lighter one does. They show the wind in a still. */
export class Drift {
  /** Holds every flight, in either direction. */
  readonly bounds: Box;
  readonly #end: number;
  readonly #habit: Habit;
  readonly #sprites: Readonly<Record<BlownLeaf['kind'], Sprite | undefined>>;
  readonly #blownLeaves: readonly BlownLeaf[];

  constructor(habit: Habit, { centre, halfWidth, halfHeight }: Crown, random: Random) {
    const { leaf } = habit.leaves;
    const [green, golden] = [leafLike(leaf, leaf.height / 2), leafLike(leaf, leaf.height / 2, GOLDEN)];
    this.#habit = habit;
    this.#sprites = {
      green,
      golden: isEvergreen(habit) && !habit.leaves.spec.painted ? green : golden,
      petal: habit.blossom.petal,
    };
    this.#end = halfWidth + RANGE;
    this.#blownLeaves = Array.from({ length: LEAVES + PETALS }, (_, index) => {
      const isPetal = index >= LEAVES;
      const trail = isPetal || index % 11 === 10 ? undefined : TRAILS[index % TRAILS.length];
      const level = trail?.level ?? lerp(-0.7, 0.9, (index * STAGGER) % 1);
      const phase = random.real(0, TURN);
      return {
        kind: isPetal ? 'petal' : index % 3 === 1 ? 'green' : 'golden',
        x: halfWidth * (0.95 * Math.sqrt(1 - level * level) + 0.14 * (1 - level)),
        y: centre.y + level * halfHeight + (trail?.drop ?? 0) + random.real(-STRAY, STRAY),
        fall: trail?.fall ?? random.real(-10, 30) + 35 * level,
        rate: trail ? 0.6 : 0.5 + 0.1 * (index % 4),
        lead: index * STAGGER + random.real(0, 0.05),
        minWind: isPetal ? random.real(0, 0.3) : random.real(0.35, 0.75),
        phase,
        wave: trail?.wave ?? phase,
      };
    });
    const heights = this.#blownLeaves.flatMap(({ y, fall }) => [y, y + fall]);
    const radius = (LEAF_SIZE * Math.sqrt(leaf.width * leaf.width + leaf.height * leaf.height)) / 2;
    // A leaf has shrunk by the time that it reaches the far end.
    this.bounds = {
      left: -this.#end - radius / 2,
      top: Math.min(...heights) - SWOOP - radius,
      right: this.#end + radius / 2,
      bottom: Math.max(...heights) + SWOOP + radius,
    };
  }

  draw(painter: Painter, growth: Growth, { wind, cycles, flutter }: Breeze, { season }: Calendar): void {
    const side = Math.sign(wind);
    const scale = growth.size * growth.reach;
    const keepsLeaves = isEvergreen(this.#habit);
    const grown = maturityAt(growth.life);
    const leafy = LEAF_SIZE * grown * (keepsLeaves ? 1 : leafinessAt(season) * smoothstep(0.2, 0.7, season));
    const comingOfAge = blossomAt(growth.life) * floweringAt(season) * smoothstep(0, 0.5, season);
    const flowering = Math.max(comingOfAge, grown * springBloomAt(season));
    const stage = keepsLeaves ? 0 : Math.round(STAGES.turned * smoothstep(1.1, 1.8, season));
    for (const { kind, x, y, fall, rate, lead, minWind, phase, wave } of this.#blownLeaves) {
      const flights = lead + cycles(rate);
      const share = flights - Math.floor(flights);
      // It grows from nothing at the crown and shrinks to nothing at the end, which hides the jump between flights.
      const seen = smoothstep(0, 0.12, share) * (1 - smoothstep(0.86, 1, share));
      const size = seen * smoothstep(minWind, minWind + 0.2, Math.abs(wind)) * (kind === 'petal' ? flowering : leafy);
      const sprite = this.#sprites[kind];
      if (size === 0 || !sprite) continue;
      const coloring = { tone: 3, hue: kind === 'green' ? HUES - 1 : 0, stage };
      const swoop = wave + share * TURN;
      painter.image(
        kind === 'petal' ? sprite : withTint(sprite, this.#habit.leaves.palette.wash(coloring, sprite.tint)),
        side * lerp(x, this.#end, share) * scale,
        (y + fall * share + SWOOP * Math.sin(swoop)) * scale,
        -side * (Math.PI / 2 + 0.6 * Math.cos(swoop) + 0.45 * Math.sin(phase + swoop)),
        size * (0.75 + 0.25 * flutter(phase)),
        size,
      );
    }
  }
}
