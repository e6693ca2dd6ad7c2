import { clamp, lerp, type Point } from '../../../geometry/index.js';
import { best } from '../../choice.js';
import { distance, stepFrom } from '../../heading.js';
import { TONES } from '../../leaves/palette.js';
import { Anchor } from '../anchor.js';
import { buildCrown, type Mass } from '../crown.js';
import { scheduleLeafing } from '../leafing.js';
import { sunlightAt } from '../light.js';
import type { Posture } from '../posture.js';
import { headingIn, newShoot, type Shoot } from '../shoot.js';
import { growSkeleton } from '../skeleton.js';
import type { Form } from './form.js';

/** Pixels: from one length of a curtain to the next, between curtains, and how far the last length reaches. */
const LINK = 72;
const PITCH = 30;
const LENGTH = 96;
/** Radians by which the outermost curtains set out from the tree before they hang. */
const FLARE = 0.2;
/** Each length of a curtain swings further than the one above. */
const FLEXIBILITY = [0.13, 0.22, 0.3, 0.36, 0.4];
const MOST_EXTRA = 5;
/** In units of `life`: how long after one length the next one unfolds. */
const LAG = 13;

/** A point that hangs from a shoot, and so swings with it. */
class Pendant extends Anchor {
  readonly #above: Shoot;

  constructor(above: Shoot, rest: Point, phase = 0) {
    super(above.anchor.joint, rest, phase);
    this.#above = above;
  }

  override beside(rest: Point, phase = 0): Anchor {
    return new Pendant(this.#above, rest, phase);
  }

  override pose(posture: Posture): void {
    const { anchor, heading } = this.#above;
    const { reach, size } = posture.growth;
    anchor.pose(posture);
    const turn = headingIn(posture.breeze, this.#above) - heading;
    const [across, down] = [(this.rest.x - anchor.rest.x) * reach * size, (this.rest.y - anchor.rest.y) * reach * size];
    this.x = anchor.x + across * Math.cos(turn) - down * Math.sin(turn);
    this.y = anchor.y + across * Math.sin(turn) + down * Math.cos(turn);
  }
}

/** Limbs rise to a dome, from which shoots arch over and hang in curtains that part in front of the trunk. */
export const weeping: Form = (habit, random) => {
  const { leaves } = habit;
  const crown = buildCrown(habit, random);
  const skeleton = growSkeleton(habit, crown, random);
  const { centre, halfWidth, halfHeight, flatness } = crown;
  const parting = random.real(-0.12, 0.12) * halfWidth;
  const near: Shoot[] = [];
  const far: Shoot[] = [];
  const below = new Map<Shoot, Shoot>();
  const toneOf = (level: number) => clamp(Math.round(level + random.real(-0.35, 0.35)), 0, TONES - 1);
  const jointNear = (at: Point) => best(skeleton.tips, ({ rest }) => -distance(rest, at));

  /** Hangs lengths from `top` until one reaches `hem`. The lower ones are painted first, and are darker. */
  const curtain = (top: Point, hem: number, light: number, splay: number): Shoot[] => {
    const lengths: Shoot[] = [];
    const count = clamp(Math.round((hem - top.y - LENGTH) / LINK + 1), 2, FLEXIBILITY.length);
    const size = clamp((hem - top.y) / ((count - 1) * LINK + LENGTH), 0.8, 1.12);
    const flare = (FLARE * (top.x - centre.x)) / halfWidth;
    for (const [index, flexibility] of FLEXIBILITY.slice(0, count).entries()) {
      const above = lengths[0];
      const at = above ? stepFrom(above.anchor.rest, above.heading, LINK * size) : top;
      const heading = Math.PI - splay / (1 + 3 * index) - flare / (1 + index) + random.real(-0.03, 0.03);
      const tone = toneOf(light - 0.35 * index);
      const sprite = index === count - 1 ? leaves.fringe(tone) : leaves.tuft(tone);
      const own = newShoot({ sprite, joint: jointNear(top), at, heading, size, flexibility }, random);
      const shoot = above ? { ...own, anchor: new Pendant(above, at, above.phase) } : own;
      if (above) below.set(above, shoot);
      lengths.unshift(shoot);
    }
    return lengths;
  };

  const cascade = (mass: Mass): Shoot[] => {
    const { x, y, radius } = mass;
    const light = 3 + 1.3 * sunlightAt((x - centre.x) / halfWidth, (y - centre.y) / halfHeight);
    const aside = Math.abs(x - parting) / halfWidth;
    // The outermost curtains sweep the ground. Those further in end like shingles over the ones below.
    const hem = aside > 0.5 && y > centre.y - 0.45 * halfHeight ? -random.real(20, 50) : y + random.real(130, 185);
    const count = Math.round((1.5 * radius) / PITCH) + 1;
    const apex = y - 0.8 * radius * flatness;
    const curtains = Array.from({ length: count }, (_, index) => lerp(-1, 1, index / (count - 1)))
      .sort((one, other) => Math.abs(other) - Math.abs(one))
      .flatMap((out) => {
        const top = { x: x + 0.7 * out * radius, y: apex + 22 + 26 * out * out };
        return curtain(top, Math.min(-26, hem + random.real(-45, 25)), light - 0.5 - 0.6 * out, 0.14 * out);
      });
    const arches = [-0.42, 0.42, -0.06, 0.06].map((out) => {
      const at = { x: x + out * radius, y: apex + 8 + 40 * out * out + random.real(-4, 4) };
      const sprite = leaves.sprig(toneOf(light + 0.9 - 0.5 * Math.sign(out)));
      const heading = Math.PI + random.real(-0.08, 0.08);
      const arch = newShoot({ sprite, joint: jointNear(at), at, heading, size: 1, flexibility: 0.12 }, random);
      // Hanging turns the picture half round, so it is the mirror image that arches to the right.
      return { ...arch, size: -Math.sign(out) * random.real(0.9, 1.08) };
    });
    return [...curtains, ...arches];
  };

  const inFront = crown.masses.filter((mass) => !mass.far).sort((one, other) => other.y - one.y);
  for (const mass of inFront) near.push(...cascade(mass));
  const count = Math.round((1.3 * halfWidth) / PITCH);
  for (let index = 0; index < count; index++) {
    const out = lerp(-0.62, 0.62, index / (count - 1));
    const top = { x: centre.x + out * halfWidth, y: centre.y - halfHeight * random.real(0.1, 0.4) };
    far.push(...curtain(top, -random.real(40, 110), 1.4, 0));
  }
  // A lopsided dome leaves one side thin, so that side gets more curtains behind.
  for (let extra = 0; extra < MOST_EXTRA; extra++) {
    const all = [...near, ...far];
    const lack = 0.5 - all.filter(({ anchor }) => anchor.rest.x < 0).length / all.length;
    if (Math.abs(lack) < 0.05) break;
    const top = {
      x: -Math.sign(lack) * halfWidth * random.real(0.4, 0.78),
      y: centre.y + halfHeight * random.real(0, 0.2),
    };
    far.push(...curtain(top, -random.real(26, 60), 2, 0));
  }
  const hanging = new Set(below.values());
  const tops = [...near, ...far].filter((shoot) => !hanging.has(shoot));
  scheduleLeafing(tops);
  for (const [above, shoot] of below) shoot.born = Math.max(90, above.born + LAG);
  return {
    crown: { ...crown, centre: { x: centre.x, y: centre.y + 50 }, halfHeight: halfHeight + 50 },
    skeleton,
    foliage: { backing: [], far, near },
    boughs: skeleton.boughs,
    open: new Set(skeleton.joints),
    twigs: (random) => ({
      targets: crown.masses.flatMap(({ x, y, radius }) =>
        Array.from({ length: 34 }, () => {
          const at = stepFrom({ x: 0, y: 0 }, random.real(-1.9, 1.9), radius * random.real(0.3, 0.8));
          return { x: x + at.x, y: y + at.y * flatness };
        }),
      ),
      hang: ({ x, y }, random) =>
        Math.min(-50 - y, random.real(90, 230) + (110 * Math.abs(x)) / halfWidth) * random.real(0.75, 1) - 20,
    }),
  };
};
