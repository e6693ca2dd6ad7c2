import { lerp, type Point, type Random } from '../../geometry/index.js';
import { best, least } from '../choice.js';
import { distance } from '../heading.js';
import { cos, sin } from '../trig.js';
import type { Habit } from './habit.js';

/** A clump of foliage: an ellipse, `radius` wide each way and the crown's `flatness` times that high. */
export interface Mass extends Point {
  readonly radius: number;
  /** Behind the wood, and in shade. */
  readonly far: boolean;
}

export interface Crown {
  /** Back to front. */
  readonly masses: readonly Mass[];
  readonly flatness: number;
  readonly centre: Point;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The distance between neighbours on the rim, as a share of the sum of their radii. */
const RIM_PITCH = 0.8;
/** Radians between the points on the rim that are tried. */
const RIM_STEP = 0.03;
/** How many random points inside the dome the inner masses are chosen from. */
const CANDIDATES = 120;
/** Pixels from a new mass's centre to the nearest edge, below which a layer is full. */
const NEAR_ROOM = 36;
const FAR_ROOM = 9;
/** The front layer keeps above this share of the crown's height, so that the boughs show below it. */
const WINDOW_HEIGHT = 0.4;

/** Sets masses round the rim of a lopsided dome, then fills it: sparsely in front, more fully behind. */
export function buildCrown({ crown: habit }: Habit, random: Random): Crown {
  const { flatness } = habit;
  const height = random.real(...habit.height);
  const halfWidth = random.real(...habit.halfWidth);
  const clearance = random.real(...habit.clearance);
  const waist = lerp(clearance, height, random.real(...habit.waist));
  const peak = random.real(-0.26, 0.26) * halfWidth;
  const lean = random.real(-0.09, 0.09) * halfWidth - peak * 0.2;
  const tilt = random.real(-0.15, 0.15);
  const shoulders = random.real(-0.16, 0.26);
  const anyRadius = () => random.real(...habit.massRadius);

  /** A point at a share of the way from the dome's centre to its outline, for a mass of some radius. */
  const pointInDome = (heading: number, share: number, radius: number): Point => {
    const up = cos(heading) * share;
    const above = Math.max(0, up);
    const reach = Math.max(12, (up > 0 ? height - waist : waist - clearance) - radius * flatness);
    const x = sin(heading) * share * (1 + shoulders * up * up) * (halfWidth - radius);
    return { x: x + lean + peak * above * above, y: -waist - up * reach + x * tilt * (1 - above) };
  };

  const summit = lerp(anyRadius(), habit.massRadius[1], 0.5);
  const top = { ...pointInDome(random.real(-0.1, 0.1), 1, summit), radius: summit, far: false };
  const rim: Mass[] = [top];
  for (const side of [-1, 1]) {
    let last: Mass = top;
    let radius = anyRadius();
    let share = 1;
    const end = Math.PI - random.real(...habit.opening);
    for (let heading = 0.1; heading < end; heading += RIM_STEP) {
      const at = pointInDome(side * heading, share, radius);
      // The rim's last mass may crowd the one before, since the crown would look cut off without it.
      const pitch = heading + RIM_STEP < end ? RIM_PITCH : RIM_PITCH * 0.6;
      if (distance(at, last, flatness) < pitch * (radius + last.radius)) continue;
      last = { ...at, radius, far: false };
      rim.push(last);
      radius = anyRadius() * (heading > 1.3 ? 0.84 : 1);
      share = 1 - habit.raggedness * random.real() * random.real();
    }
  }

  const candidates = Array.from({ length: CANDIDATES }, () =>
    pointInDome(random.real(-Math.PI, Math.PI), Math.sqrt(random.real(0, 0.9)), habit.massRadius[0]),
  );
  const fill = (others: readonly Mass[], among: readonly Point[], room: number, far: boolean): Mass[] => {
    const all = [...others];
    const roomAt = (at: Point) => least(all, (mass) => distance(at, mass, flatness) - mass.radius);
    for (let at = best(among, roomAt); roomAt(at) > room; at = best(among, roomAt)) {
      all.push({ ...at, radius: anyRadius() * (far ? 0.8 : 0.95), far });
    }
    return all.slice(others.length);
  };
  const windowTop = -lerp(clearance, height, WINDOW_HEIGHT);
  const near = fill(rim, [top, ...candidates.filter(({ y }) => y < windowTop)], NEAR_ROOM, false);
  // Shade reaches in behind the masses in front, so they are taken as smaller than they are.
  const airiness = random.real(...habit.airiness);
  const cores = [...rim, ...near].map((mass) => ({ ...mass, radius: mass.radius * airiness }));
  const behind = fill(cores, candidates, FAR_ROOM, true);

  return {
    masses: [...behind, ...[...rim, ...near].sort((a, b) => a.y - b.y)],
    flatness,
    centre: { x: lean, y: -(height + clearance) / 2 },
    halfWidth,
    halfHeight: (height - clearance) / 2,
  };
}
