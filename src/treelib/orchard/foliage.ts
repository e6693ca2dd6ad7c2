import type { Point, Random } from '../../geometry/index.js';
import { best, eitherSide, least } from '../choice.js';
import { distance, headingOf, stepFrom } from '../heading.js';
import { isTuft, type LeafSprite } from '../leaves/leaf-art.js';
import { cos, sin, TURN } from '../trig.js';
import { Anchor } from './anchor.js';
import { joinedBillows } from './billows.js';
import { visibleShoots } from './cover.js';
import type { Crown, Mass } from './crown.js';
import { leafingTime } from './growth.js';
import type { Habit } from './habit.js';
import { scheduleLeafing } from './leafing.js';
import { INSET, sunOn, toneAt } from './light.js';
import { plugsFor } from './pinholes.js';
import type { Shoot } from './shoot.js';
import type { Skeleton } from './skeleton.js';

/** A crown's leaves, each list in the order of painting. */
export interface Foliage {
  /** Behind all the rest, to close pinholes. It bears no fruit. */
  readonly backing: readonly Shoot[];
  /** Behind the wood. */
  readonly far: readonly Shoot[];
  readonly near: readonly Shoot[];
}

/** Pixels between the outermost tufts of a mass. */
const PITCH = 40;
/** Tufts in the shade are this much larger and further apart, which saves sprites where detail does not show. */
const FAR_SIZE = 1.1;
/** How many points round a mass get a sprig, if it would stand against the sky. */
const SPRIGS_PER_MASS = 11;
/** Pixels round a gap of sky in which no shaded tuft has its centre. */
const GAP_RADIUS = 38;
/** Pixels. A gap prefers a branch at least this wide. */
const STOUT = 16;
/** A tuft that closes a pinhole is this large. */
const PLUG_SIZE = 1.35;
/** And one that bridges a gap, this large. */
const BRIDGE_SIZE = 1.5;
const FLEXIBILITY = { tuft: 0.42, sprig: 0.78, trailer: 0.45 };

/** Covers each mass in tufts, overlapping from its shaded underside to its sunlit top, with sprigs round the edge. */
export function growFoliage(habit: Habit, crown: Crown, skeleton: Skeleton, random: Random): Foliage {
  const { leaves } = habit;
  const { flatness, masses } = crown;
  const billows = joinedBillows(crown);
  const toneOf = (mass: Mass, at: Point) => toneAt(crown, mass, billows.get(mass) ?? mass, at);
  const anchored = (
    sprite: LeafSprite,
    at: Point,
    heading: number,
    size: number,
    flexibility = 0,
    phase = 0,
  ): Shoot => ({
    sprite,
    anchor: new Anchor(
      best(skeleton.tips, (tip) => -distance(tip.rest, at)),
      at,
      phase,
    ),
    heading,
    size,
    flexibility,
    phase,
    born: 0,
    shed: Infinity,
  });
  const shoot = (sprite: LeafSprite, at: Point, heading: number, size: number, flexibility: number): Shoot =>
    anchored(sprite, at, heading, size * eitherSide(random), flexibility, random.real(0, TURN));
  const around = ({ x, y, radius }: Mass, heading: number, inset: number): Point => ({
    x: x + sin(heading) * (radius - inset),
    y: y - cos(heading) * (radius * flatness - inset),
  });

  const tuftsOn = (mass: Mass): Shoot[] => {
    const { x, y, radius } = mass;
    const size = mass.far ? FAR_SIZE : 1;
    const count = Math.round((TURN * ((radius * (1 + flatness)) / 2 - INSET)) / (PITCH * size)) + 1;
    const first = random.real(0, TURN);
    const ring = Array.from({ length: count }, (_, index) =>
      around(mass, first + (TURN * index) / count, INSET + random.real(-5, 5)),
    );
    const inner = Math.ceil((radius - INSET - PITCH / 2) / (PITCH * size * 0.6));
    const row = Array.from({ length: inner }, (_, index) => ({
      x: x + (index - (inner - 1) / 2) * PITCH * 0.9,
      y: y + random.real(-8, 4),
    }));
    // Leaves point away from a spot high on the side of the billow that is nearer the trunk.
    const billow = billows.get(mass) ?? mass;
    const origin = {
      x: billow.x - 0.9 * billow.radius * (billow.x / crown.halfWidth),
      y: billow.y - billow.radius * flatness * 0.35,
    };
    return [...ring, ...row]
      .sort((a, b) => sunOn(crown, mass, a) - sunOn(crown, mass, b))
      .map((at) => {
        const tuft = leaves.tuft(toneOf(mass, at));
        if (mass.far) return shoot(tuft, at, Math.PI, size, 0);
        const heading = headingOf(origin, at) + random.real(-0.3, 0.3);
        return shoot(tuft, at, heading, random.real(0.96, 1.1), FLEXIBILITY.tuft);
      });
  };

  const sprigsOn = (mass: Mass): Shoot[] =>
    Array.from({ length: SPRIGS_PER_MASS }, (_, index) => (TURN * (index + random.real())) / SPRIGS_PER_MASS).flatMap(
      (side) => {
        const at = around(mass, side, random.real(10, 26));
        const end = stepFrom(at, side, 36);
        if (masses.some((other) => other !== mass && distance(other, end, flatness) < other.radius * 1.1)) return [];
        const heading = side + 0.3 * sin(side) + random.real(-0.35, 0.35);
        return shoot(leaves.sprig(toneOf(mass, at)), at, heading, random.real(0.85, 1.1), FLEXIBILITY.sprig);
      },
    );

  const shootsOn = (mass: Mass) => [...sprigsOn(mass), ...tuftsOn(mass)];
  const near = visibleShoots(masses.filter((mass) => !mass.far).flatMap(shootsOn));
  const gaps = skyGaps(crown, skeleton, near, random.whole(...habit.gaps));
  const shaded = masses
    .filter((mass) => mass.far)
    .flatMap(shootsOn)
    .filter(({ anchor }) => least(gaps, (gap) => distance(gap, anchor.rest)) > GAP_RADIUS);
  const far = visibleShoots(shaded, near);
  const bare = skeleton.tips.filter(
    ({ rest }) => least(near, ({ anchor }) => distance(anchor.rest, rest)) > INSET * 1.2,
  );
  const onTwigs = bare.map(({ rest, restHeading }) =>
    shoot(leaves.sprig(2), stepFrom(rest, restHeading, -4), restHeading, random.real(0.75, 0.9), FLEXIBILITY.sprig),
  );
  const covering = [...far, ...near].filter(isTuft).map(({ anchor }) => anchor.rest);
  const plugs = plugsFor(crown, covering, gaps).map((at) => {
    const { tone = 0 } = best(near, ({ anchor }) => -distance(anchor.rest, at)).sprite;
    const deeper = at.y < crown.centre.y ? 1 : 2;
    return shoot(leaves.tuft(Math.max(0, tone - deeper)), at, Math.PI, PLUG_SIZE, 0);
  });
  // Sky low in the crown would cut off the shaded leaves beneath it, so a tuft bridges it.
  const bridges = gaps
    .filter((gap) => gap.y > crown.centre.y && far.some((one) => isTuft(one) && hangsUnder(one.anchor.rest, gap)))
    .map((gap) => anchored(leaves.tuft(0), gap, Math.PI, BRIDGE_SIZE));
  plugs.push(...bridges);
  far.push(...onTwigs);
  scheduleLeafing([...near, ...far, ...plugs]);

  const tufts = [...far, ...near].filter(isTuft);
  const count = random.whole(...habit.trailers);
  const trailers = Array.from({ length: count }, (_, index) => {
    const x = crown.halfWidth * 0.92 * ((2 * (index + random.real(0.2, 0.8))) / count - 1);
    const host = best(tufts, ({ anchor }) => anchor.rest.y - 3 * Math.abs(anchor.rest.x - x));
    const heading = Math.PI + random.real(-0.12, 0.12);
    const trailer = shoot(leaves.trailer, host.anchor.rest, heading, random.real(0.85, 1.35), FLEXIBILITY.trailer);
    trailer.born = Math.max(host.born, leafingTime(random.real(0.6, 1)));
    return trailer;
  });
  return { backing: plugs, far: [...trailers, ...far], near };
}

const hangsUnder = (at: Point, gap: Point): boolean => at.y > gap.y && Math.abs(at.x - gap.x) < GAP_RADIUS;

/** Positions for gaps of sky: well inside the crown, clear of the leaves in front, and crossed by a branch. */
function skyGaps(
  { centre, halfWidth, halfHeight }: Crown,
  { joints }: Skeleton,
  near: readonly Shoot[],
  count: number,
) {
  const candidates = joints
    .filter(({ rest }) => distance(rest, centre, halfHeight / halfWidth) < halfWidth * 0.62)
    .map(({ rest, restWidth }) => ({
      rest,
      restWidth,
      room: least(near, ({ anchor }) => distance(anchor.rest, rest)),
    }));
  const gaps: Point[] = [];
  while (gaps.length < Math.min(count, candidates.length)) {
    const apart = (at: Point) => least(gaps, (gap) => distance(gap, at)) / 3;
    gaps.push(
      best(
        candidates,
        ({ rest, restWidth, room }) =>
          Math.min(room, GAP_RADIUS * 1.2, apart(rest)) + Math.min(restWidth, STOUT) - rest.y / 40,
      ).rest,
    );
  }
  return gaps;
}
