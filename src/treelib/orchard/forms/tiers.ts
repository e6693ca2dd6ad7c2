import { clamp, lerp, type Point, smoothstep } from '../../../geometry/index.js';
import { best } from '../../choice.js';
import { distance } from '../../heading.js';
import type { LeafSprite } from '../../leaves/leaf-art.js';
import { TONES } from '../../leaves/palette.js';
import { lifeAtReach } from '../growth.js';
import type { Joint } from '../joint.js';
import { newShoot, type Shoot } from '../shoot.js';
import { amongLeaves, type Form } from './form.js';
import { LeaderBuilder } from './leader.js';

/** Pixels: between tufts along a tier, from the top tier's hem to the tree's tip, and that tier's half width. */
const PITCH = 27;
const SPIRE = 78;
const LEAST_REACH = 34;
/** A tier's rows from its hem up: how far out each goes as a share, how many pixels higher it lies, its tone, and from how far out snow lies on it. */
const ROWS = [
  { reach: 0.88, rise: -3, tone: 0.6, snowFrom: Infinity },
  { reach: 1, rise: 12, tone: 2.5, snowFrom: 0.62 },
  { reach: 0.62, rise: 25, tone: 3.9, snowFrom: 0 },
] as const;
/** How steeply a tree's boughs sweep down from its trunk. */
const SLOPES = [0.1, 0.3] as const;
const FLEXIBILITY = { tuft: 0.1, sprig: 0.22 };

/** One straight trunk, with whorls of sweeping boughs that shorten toward the top. */
export const tiers: Form = ({ crown: habit, trunk, leaves }, random) => {
  const height = random.real(...habit.height);
  const halfWidth = random.real(...habit.halfWidth);
  const clearance = random.real(...habit.clearance);
  const width = random.real(...trunk.width);
  const builder = new LeaderBuilder(width);
  const top = { x: random.real(-14, 14), y: 30 - height };
  const stem = builder.stem(top, width, random.real(...trunk.height), 0, random.real(...trunk.sway), random);
  const count = random.whole(5, 6);
  const slope = random.real(...SLOPES);
  const near: Shoot[] = [];
  const hosts = new Map<Shoot, Joint>();
  const add = (
    sprite: LeafSprite,
    joints: readonly Joint[],
    at: Point,
    heading: number,
    size: number,
    flexibility: number,
  ) => {
    const joint = best(joints, ({ rest }) => -distance(rest, at));
    const shoot = newShoot({ sprite, joint, at, heading, size, flexibility }, random);
    near.push(shoot);
    hosts.set(shoot, joint);
    return shoot;
  };

  for (let tier = 0; tier < count; tier++) {
    const share = tier / (count - 1);
    const hem = -lerp(clearance, height - SPIRE, share * (1.16 - 0.16 * share)) + random.real(-5, 5);
    const reach = lerp(halfWidth - 36, LEAST_REACH, share);
    const [left, right] = [reach * random.real(0.82, 1.1), reach * random.real(0.82, 1.1)];
    const tilt = random.real(-0.07, 0.07);
    const host = best(stem, ({ rest }) => -Math.abs(rest.y - (hem - 20 - 0.6 * slope * reach)));
    /** `out` runs from -1 at the left tip to 1 at the right. A bough sweeps down, and levels off at its tip. */
    const along = (out: number, rise: number): Point => {
      const x = out * (out < 0 ? left : right);
      const inward = 1 - Math.abs(out);
      return {
        x: host.rest.x + x,
        y: hem - rise * (1 + 0.5 * inward) - slope * reach * (0.75 * smoothstep(0.05, 0.95, inward) - 0.3) + tilt * x,
      };
    };
    const boughs = [-1, 1].flatMap((side) => {
      const pieces = Math.max(2, Math.round(reach / 28));
      const points = Array.from({ length: pieces }, (_, index) => along((side * (index + 1)) / pieces, 8));
      return builder.bough(host, points, 3 + reach / 24);
    });
    for (const row of ROWS) {
      const tufts = Math.max(2, Math.round(((left + right) * row.reach) / PITCH) + 1);
      const outs = Array.from({ length: tufts }, (_, index) => lerp(-1, 1, index / (tufts - 1)));
      // The outer ones come first, so that each covers the base of the next.
      for (const out of outs.sort((one, other) => Math.abs(other) - Math.abs(one))) {
        const at = along(out * row.reach, row.rise + random.real(-5, 5));
        const splay = Math.sign(out) * Math.sqrt(Math.abs(out)) * lerp(1.25, 0.85, share) * (row.rise < 0 ? 0.8 : 1);
        const tone = clamp(Math.round(row.tone - 0.9 * out + 0.5 * share + random.real(-0.3, 0.3)), 0, TONES - 1);
        if (row.reach > 0.8 && Math.abs(out) === 1) {
          const heading = out * (lerp(1.5, 1.8, share) + (row.rise < 0 ? 0.5 : 0) + random.real(-0.12, 0.12));
          add(
            leaves.sprig(tone),
            boughs,
            { x: at.x - 8 * out, y: at.y + 4 },
            heading,
            lerp(1.15, 0.8, share),
            FLEXIBILITY.sprig,
          );
        }
        const heading = Math.PI - splay + random.real(-0.12, 0.12);
        const size = lerp(1, 0.8, share) * random.real(0.94, 1.06);
        const tuft = add(leaves.tuft(tone), boughs, at, heading, size, FLEXIBILITY.tuft);
        if (Math.abs(out) >= row.snowFrom) tuft.slope = -out * row.reach * lerp(0.3, 0.55, share);
      }
    }
  }
  for (const heading of [-1.05, 1.05, 0]) {
    const at = { x: stem.at(-1)?.rest.x ?? 0, y: top.y + (heading ? 14 : 10) };
    add(leaves.sprig(heading > 0 ? 3 : 4), stem, at, heading, heading ? 0.6 : 0.9, FLEXIBILITY.sprig);
  }

  const skeleton = builder.finish();
  for (const [shoot, joint] of hosts) {
    let whorl: Joint | undefined = joint;
    while (whorl && !stem.includes(whorl)) whorl = whorl.parent;
    const out = Math.abs(shoot.anchor.rest.x) / halfWidth;
    const start = joint === stem.at(-1) ? 24 : Math.max(30, 0.8 * lifeAtReach(whorl?.reached ?? 0) - 10);
    shoot.born = start + (shoot.sprite.cluster === leaves.spec.sprig ? 0 : 12 + 40 * out * random.real(0.3, 1));
  }
  const centre = { x: 0, y: -(height + clearance) / 2 };
  return {
    crown: { masses: [], flatness: 1, centre, halfWidth, halfHeight: (height - clearance) / 2 },
    skeleton,
    foliage: { backing: [], far: [], near },
    boughs: skeleton.boughs,
    open: new Set(stem),
    twigs: (random) => ({ targets: amongLeaves(near, 3, 22, random) }),
  };
};
