import { clamp, lerp, type Point, smoothstep } from '../../../geometry/index.js';
import { eitherSide } from '../../choice.js';
import { stepFrom } from '../../heading.js';
import { TONES } from '../../leaves/palette.js';
import { TWIG_WIDTH } from '../joint.js';
import { scheduleLeafing } from '../leafing.js';
import { sunlightAt } from '../light.js';
import { newShoot, type Shoot } from '../shoot.js';
import { amongLeaves, type Form } from './form.js';
import { LeaderBuilder } from './leader.js';

/** Pixels between a bough's joints. */
const PIECE = 21;
/** The share of boughs whose leaves hang in front of the stems. */
const IN_FRONT = 0.6;
const FLEXIBILITY = { tuft: 0.24, sprig: 0.5 };

/** Two or three slender stems from one root. Their boughs rise, arch over, and are hung with airy sprays. */
export const stems: Form = ({ crown: habit, trunk, leaves }, random) => {
  const height = random.real(...habit.height);
  const halfWidth = random.real(...habit.halfWidth);
  const clearance = random.real(...habit.clearance);
  const width = random.real(...trunk.width);
  const builder = new LeaderBuilder(width * 1.15);
  const side = eitherSide(random);
  /** Each stem's top, as shares of the half width and of the height, and its share of the trunk's width. */
  const plans = random.chance(0.55)
    ? [
        [random.real(-0.08, 0.08), 1, 1],
        [random.real(0.45, 0.58), random.real(0.8, 0.9), 0.8],
        [-random.real(0.45, 0.58), random.real(0.7, 0.82), 0.7],
      ]
    : [
        [-random.real(0.2, 0.3), 1, 1],
        [random.real(0.36, 0.48), random.real(0.82, 0.92), 0.84],
      ];
  const centre = { x: 0, y: -(height + clearance) / 2 };
  const halfHeight = (height - clearance) / 2;
  const near: Shoot[] = [];
  const far: Shoot[] = [];
  const toneAt = ({ x, y }: Point, lift: number) =>
    clamp(
      Math.round(lift + 1.5 * sunlightAt(x / halfWidth, (y - centre.y) / halfHeight) + random.real(-0.5, 0.5)),
      0,
      TONES - 1,
    );

  const all = plans.map(([across = 0, up = 1, girth = 1]) => {
    const top = { x: side * across * halfWidth, y: (16 - height) * up };
    const sway = random.real(...trunk.sway);
    const stem = builder.stem(top, width * girth, random.real(...trunk.height), 0.16 * top.x, sway, random);
    const hosts = stem.filter(({ rest }) => rest.y < -clearance * (0.6 + 0.3 * up));
    let way = eitherSide(random);
    for (const [index, host] of hosts.entries()) {
      way = -way;
      const isInward = way * top.x < -0.3 * halfWidth;
      if (isInward && plans.length > 2 && index % 4 < 2 && index < hosts.length - 2) continue;
      const share = index / Math.max(1, hosts.length - 1);
      const room = (halfWidth - 20) * (plans.length > 2 ? 0.78 : 0.95) * (isInward ? 0.75 : 1);
      const pieces = Math.max(2, Math.round((lerp(room, 34, share * share) * random.real(0.8, 1.1)) / PIECE));
      const [start, curl] = [random.real(0.45, 0.7), random.real(0.7, 1.2)];
      const points: Point[] = [];
      for (let piece = 0; piece < pieces; piece++) {
        const heading = way * (start + (curl * piece * piece) / (pieces * pieces));
        points.push(stepFrom(points.at(-1) ?? host.rest, heading, PIECE * lerp(1, 0.3, smoothstep(0.7, 1, share))));
      }
      const bough = builder.bough(host, points, TWIG_WIDTH + 0.5 * pieces);
      const isInFront = random.chance(share > 0.7 ? 0.85 : IN_FRONT);
      for (const [order, joint] of bough.slice(1).toReversed().entries()) {
        if (order % 2 === 1 && (pieces > 3 || share < 0.7)) continue;
        // Leaves next to a stem stay behind it, so that the white shows.
        const isNear = isInFront && (order < pieces - 2 || share > 0.7);
        const at = { x: joint.rest.x + random.real(-5, 5), y: joint.rest.y + random.real(12, 26) };
        const heading = Math.PI - way * random.real(0, 0.3);
        const tone = toneAt(at, isNear ? 3.3 : 1.7);
        const list = isNear ? near : far;
        if (order === 0 || (order === 2 && share < 0.75)) {
          const tassel = { x: at.x + way * random.real(6, 20), y: at.y + random.real(0, 16) };
          const size = random.real(0.8, 1.15);
          const sprite = leaves.sprig(tone);
          list.push(newShoot({ sprite, joint, at: tassel, heading, size, flexibility: FLEXIBILITY.sprig }, random));
        }
        const size = random.real(0.92, 1.1);
        list.push(
          newShoot({ sprite: leaves.tuft(tone), joint, at, heading, size, flexibility: FLEXIBILITY.tuft }, random),
        );
      }
    }
    return stem;
  });
  const byTone = (one: Shoot, other: Shoot) => (one.sprite.tone ?? 0) - (other.sprite.tone ?? 0);
  scheduleLeafing([...near, ...far]);
  const skeleton = builder.finish();
  return {
    crown: { masses: [], flatness: 1, centre, halfWidth, halfHeight },
    skeleton,
    foliage: { backing: [], far: far.sort(byTone), near: near.sort(byTone) },
    boughs: skeleton.boughs,
    open: new Set(all.flat()),
    twigs: (random) => ({
      targets: amongLeaves(
        [...near, ...far].filter(({ sprite }) => sprite.cluster === leaves.spec.tuft),
        4,
        17,
        random,
      ).map(({ x, y }) => ({ x, y: Math.max(y - 10, 16 - height) })),
      hang: (_from, random) => random.real(-5, 48),
    }),
  };
};
