import { clamp, type Point, type Random } from '../../kit/index.js';
import { type Crown, FLATNESS, type Mass } from './crown.js';
import type { Habit } from './habits.js';
import { best, distance, headingOf, stepFrom } from './heading.js';
import { type Greenery, TONES } from './leaf-art.js';
import { Perch } from './perch.js';
import type { Shoot } from './shoot.js';
import type { Skeleton } from './skeleton.js';
import { leafingTime } from './stage.js';

/** A tree's leaves, each list in the order of painting. */
export interface Foliage {
  /** Behind the wood. */
  readonly far: readonly Shoot[];
  readonly near: readonly Shoot[];
}

/** Pixels from a mass's edge in to its outermost tufts, and between those. */
const INSET = 24;
const PITCH = 40;

/** Clothes each mass in tufts, shingled from its shaded underside up to its sunlit top, with sprigs round the edge. */
export function growFoliage(habit: Habit, crown: Crown, skeleton: Skeleton, random: Random): Foliage {
  const { leaves } = habit;
  const shoot = (sprite: Greenery, at: Point, heading: number, size: number, limpness: number): Shoot => ({
    sprite,
    perch: new Perch(
      best(skeleton.tips, (tip) => -distance(tip.rest, at)),
      at,
    ),
    heading,
    size: random.chance(0.5) ? size : -size,
    limpness,
    phase: random.real(0, 2 * Math.PI),
    born: 0,
    shed: Infinity,
  });

  const clothe = (mass: Mass): Shoot[] => {
    const { x, y, radius } = mass;
    const around = (heading: number, reach: number) => ({
      x: x + Math.sin(heading) * reach,
      y: y - Math.cos(heading) * (reach - radius * (1 - FLATNESS)),
    });
    const heart = { x: x - radius * 0.12, y: y - radius * 0.3 };
    const ring = Math.round((2 * Math.PI * (radius * 0.9 - INSET)) / PITCH) + 1;
    const first = random.real(0, 2 * Math.PI);
    const spots = Array.from({ length: ring }, (_, index) =>
      around(first + (2 * Math.PI * index) / ring, radius - INSET + random.real(-4, 4)),
    ).sort((a, b) => sunOn(mass, a) - sunOn(mass, b));
    const tufts = spots.map((at) =>
      shoot(
        leaves.tuft(toneAt(crown, mass, at)),
        at,
        headingOf(heart, at) + random.real(-0.25, 0.25),
        random.real(0.92, 1.1),
        0.45,
      ),
    );
    const middle = { x: x - radius * 0.08, y: y - radius * 0.1 };
    const cap = shoot(leaves.tuft(toneAt(crown, mass, middle)), middle, random.real(2.4, 4.2), 1, 0.45);
    tufts.splice(Math.ceil(ring * 0.7), 0, cap);

    const sprigs = Array.from({ length: 7 }, (_, index) => first + index * 0.9 + random.real(-0.3, 0.3)).flatMap(
      (heading) => {
        const at = around(heading, radius - 16);
        const end = stepFrom(at, heading, 30);
        if (crown.masses.some((other) => other !== mass && distance(other, end) < other.radius * 0.95)) return [];
        const sprite = leaves.sprig(toneAt(crown, mass, at) - 0.5);
        return shoot(sprite, at, heading + random.real(-0.4, 0.4), random.real(0.85, 1.1), 0.62);
      },
    );
    return [...sprigs, ...tufts];
  };

  const far = crown.masses.filter((mass) => mass.far).flatMap(clothe);
  const near = crown.masses.filter((mass) => !mass.far).flatMap(clothe);
  const count = random.whole(...habit.trailers);
  const trailers = Array.from({ length: count }, (_, index) => {
    const x = crown.halfWidth * 0.9 * ((2 * (index + random.real(0.2, 0.8))) / count - 1);
    const { rest } = best([...far, ...near], ({ perch }) => perch.rest.y - 3 * Math.abs(perch.rest.x - x)).perch;
    const trailer = shoot(leaves.trailer, rest, Math.PI + random.real(-0.12, 0.12), random.real(0.85, 1.3), 0.55);
    trailer.born = random.real(120, 170);
    return trailer;
  });
  scheduleLeafing(near, far);
  return { far: [...trailers, ...far], near: [...seedlingLeaves(habit, skeleton, random), ...near] };
}

/** From -1 to 1: how squarely a spot on a round thing faces the upper left. */
const facing = (across: number, down: number): number => -0.5 * across - 0.86 * down;

const sunOn = (mass: Mass, at: Point): number =>
  facing((at.x - mass.x) / (mass.radius - INSET), (at.y - mass.y) / (mass.radius * FLATNESS - INSET));

function toneAt({ centre, halfWidth, halfHeight }: Crown, mass: Mass, at: Point): number {
  const overall = facing((at.x - centre.x) / halfWidth, (at.y - centre.y) / halfHeight);
  const tone = mass.far ? 0.6 + 0.7 * sunOn(mass, at) + 0.9 * overall : 2.9 + 1.15 * sunOn(mass, at) + 1.35 * overall;
  return clamp(Math.round(tone), 0, TONES - 1);
}

/** Each shoot to unfold is the one furthest from those already out, so that a crown is even at every age. */
function scheduleLeafing(near: readonly Shoot[], far: readonly Shoot[]): void {
  const waiting = [
    ...near.map((shoot) => ({ shoot, eagerness: 1, room: 1000 - shoot.perch.rest.y })),
    ...far.map((shoot) => ({ shoot, eagerness: 0.6, room: 1000 })),
  ];
  for (let order = 0; order < waiting.length; order++) {
    const next = best(waiting, ({ room, eagerness }) => room * eagerness);
    next.shoot.born = leafingTime(order / waiting.length);
    next.room = -1;
    for (const other of waiting)
      other.room = Math.min(other.room, distance(other.shoot.perch.rest, next.shoot.perch.rest));
  }
}

/** Single leaves up the young stem: a pair of seed leaves, then one to each side in turn, shed as the crown forms. */
function seedlingLeaves({ leaves }: Habit, { trunk, boughs }: Skeleton, random: Random): Shoot[] {
  const stem = boughs[0] ?? trunk;
  const side = random.chance(0.5) ? 1 : -1;
  const plan = [
    { joint: 3, heading: -1.05, born: -9 },
    { joint: 3, heading: 1.05, born: -8 },
    { joint: 5, heading: 0.75, born: 8 },
    { joint: 6, heading: -0.8, born: 14 },
    { joint: 7, heading: 0.7, born: 22 },
    { joint: 9, heading: -0.45, born: 27 },
  ];
  return plan.flatMap(({ joint: index, heading, born }) => {
    const joint = stem[index];
    if (!joint) return [];
    return {
      sprite: leaves.leaf,
      perch: new Perch(joint, joint.rest),
      heading: side * heading + random.real(-0.12, 0.12),
      size: random.real(0.95, 1.1),
      limpness: 0.5,
      phase: random.real(0, 2 * Math.PI),
      born,
      shed: 48 + index * 7,
    };
  });
}
