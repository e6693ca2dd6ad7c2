import { lerp, type Point, type Random } from '../../kit/index.js';
import type { Habit } from './habits.js';
import { best, distance } from './heading.js';

/** A billow of foliage: an ellipse, `radius` wide each way and `FLATNESS` times that high. */
export interface Mass extends Point {
  readonly radius: number;
  /** Behind the wood, and in shade. */
  readonly far: boolean;
}

export const FLATNESS = 0.78;

export interface Crown {
  /** Back to front. */
  readonly masses: readonly Mass[];
  readonly centre: Point;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The distance between neighbours on the rim, as a share of the sum of their radii. */
const RIM_PITCH = 0.74;
/** Tries for each inner mass, of which the roomiest wins. */
const TRIES = 24;

/** Sets masses round the rim of a lopsided dome, then fills it: sparsely in front, more fully behind. */
export function shapeCrown({ crown: habit }: Habit, random: Random): Crown {
  const height = random.real(...habit.height);
  const halfWidth = random.real(...habit.halfWidth);
  const clearance = random.real(...habit.clearance);
  const waist = lerp(clearance, height, random.real(...habit.waist));
  const peak = random.real(-0.24, 0.24) * halfWidth;
  const tilt = random.real(-0.11, 0.11);
  const shoulders = random.real(0.8, 1.15);

  /** A point at a share of the way from the dome's heart to its outline, for a mass of some radius. */
  const place = (heading: number, share: number, radius: number): Point => {
    const across = Math.sign(Math.sin(heading)) * Math.abs(Math.sin(heading)) ** shoulders * share;
    const up = Math.cos(heading) * share;
    const reach = Math.max(12, (up > 0 ? height - waist : waist - clearance) - radius * FLATNESS);
    const x = across * (halfWidth - radius);
    return { x: x + peak * Math.max(0, up) ** 2, y: -waist - up * reach + x * tilt * (1 - Math.max(0, up)) };
  };

  const summit = random.real(...habit.massRadius);
  const top = { ...place(random.real(-0.1, 0.1), 1, summit), radius: summit, far: false };
  const rim: Mass[] = [top];
  for (const side of [-1, 1]) {
    let last: Mass = top;
    let radius = random.real(...habit.massRadius);
    let share = 1 - habit.raggedness * random.real() ** 2;
    for (let heading = 0.1; heading < Math.PI - habit.opening; heading += 0.03) {
      const at = place(side * heading, share, radius);
      if (distance(at, last) < RIM_PITCH * (radius + last.radius)) continue;
      last = { ...at, radius, far: !last.far && random.chance(0.22) };
      rim.push(last);
      radius = random.real(...habit.massRadius) * (heading > 1.5 ? 0.85 : 1);
      share = 1 - habit.raggedness * random.real() ** 2;
    }
  }

  /** Adds masses where there is most room, until there is less than `room` between a new centre and any edge. */
  const fill = (others: readonly Mass[], far: boolean, room: number, widest: number): Mass[] => {
    const added: Mass[] = [];
    for (;;) {
      const radius = random.real(...habit.massRadius);
      const all = [...others, ...added];
      const roomAt = (at: Point) => Math.min(...all.map((mass) => distance(at, mass) - mass.radius));
      const tries = Array.from({ length: TRIES }, () =>
        place(random.real(-widest, widest), Math.sqrt(random.real(0, 0.7)), radius),
      );
      const at = best(tries, roomAt);
      if (roomAt(at) < room) return added;
      added.push({ ...at, radius, far });
    }
  };
  const near = fill(rim, false, 34, 1.6);
  const behind = fill([...rim, ...near], true, 6, Math.PI);

  const downward = (a: Mass, b: Mass) => a.y - b.y;
  return {
    masses: [...behind, ...rim.sort(downward), ...near.sort(downward)],
    centre: { x: 0, y: -(height + clearance) / 2 },
    halfWidth,
    halfHeight: (height - clearance) / 2,
  };
}
