import { type Anatomy, type Limb, onBothSides, SIDES, type Side } from '../../acting/index.js';
import { type Box, isEmpty, ORIGIN, type Point, type Pose, sizeOfBox, toOuter } from '../../geometry/index.js';
import { sided } from '../../people/index.js';
import type { Names } from '../../schema/index.js';
import type { Hold } from './body.js';
import { restingBounds, restingPoses } from './figure.js';
import { extentOf, type Part } from './part.js';

/** A limb's parts, by index, and its joints at rest. Without a middle part, the middle joint is at the tip. */
export interface Chain {
  readonly upper: number;
  readonly lower: number | undefined;
  readonly end: number | undefined;
  readonly root: Point;
  readonly middle: Point;
  readonly tip: Point;
  readonly hold: Hold;
}

/** What a rig has of the standard skeleton. */
export interface CutOutSkeleton {
  readonly anatomy: Anatomy;
  readonly rest: readonly Pose[];
  readonly hips: number | undefined;
  readonly body: number | undefined;
  readonly head: number | undefined;
  readonly arms: Readonly<Record<Side, Chain | undefined>>;
  readonly legs: Readonly<Record<Side, Chain | undefined>>;
}

const middleOf = ({ left, top, right, bottom }: Box): Point => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
const minus = (one: Point, other: Point): Point => ({ x: one.x - other.x, y: one.y - other.y });
const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** Measures a rig by the standard names of its parts, and by those of the course's rigs. */
export function measureCutOut(parts: readonly Part[], indexes: Names<number>): CutOutSkeleton {
  const rest = restingPoses(parts);
  const restOf = (index: number) => rest[index] ?? ORIGIN;
  const find = (...names: string[]) => names.map((name) => indexes.get(name)).find((index) => index !== undefined);

  const chainOf = (side: Side, words: readonly [string, string, string]): Chain | undefined => {
    const [upper, lower, end] = words.map((word) => find(sided(side, word)));
    if (upper === undefined) return undefined;
    const last = end ?? lower ?? upper;
    const part = parts[last] as Part;
    const extent = extentOf(part);
    // A missing hand or foot is near the far end of its limb, which is as far beyond its middle as the pivot is before it.
    const { x, y } = end !== undefined || isEmpty(extent) ? ORIGIN : middleOf(extent);
    const far = words[0] === 'Arm' ? { x: x * 1.9, y: y * 1.9 } : { x: 0, y: y === 0 ? 0 : extent.bottom };
    const grip = words[0] === 'Arm' ? part.grip : ORIGIN;
    const tip = toOuter(restOf(last), { x: far.x + grip.x, y: far.y + grip.y });
    const [root, middle] = [restOf(upper), lower === undefined ? tip : restOf(lower)];
    return distance(root, middle) < 1
      ? undefined
      : { upper, lower, end, root, middle, tip, hold: { part: part.name, offset: far } };
  };
  const arms = onBothSides((side) => chainOf(side, ['Arm', 'Elbow', 'Hand']));
  const legs = onBothSides((side) => chainOf(side, ['Leg', 'Knee', 'Foot']));

  const bounds = restingBounds(parts);
  const height = Math.max(1, -bounds.top, sizeOfBox(bounds).height / 2);
  const sockets = SIDES.flatMap((side) => legs[side]?.root ?? []);
  const mean = (axis: 'x' | 'y') => sockets.reduce((sum, socket) => sum + socket[axis], 0) / sockets.length;
  const hips = sockets.length > 0 ? { x: mean('x'), y: mean('y') } : { x: 0, y: -0.35 * height };
  const limbOf = (chain: Chain | undefined): Limb | undefined =>
    chain && {
      root: minus(chain.root, hips),
      upper: distance(chain.root, chain.middle),
      lower: distance(chain.middle, chain.tip),
      rest: chain.tip,
    };

  const head = find('Head', 'Head Bottom');
  const isUnder = (index: number, above: number | undefined): boolean =>
    index >= 0 && (index === above || isUnder(parts[index]?.parent ?? -1, above));
  const headBox =
    head === undefined
      ? { ...bounds, bottom: bounds.top + 0.4 * height }
      : restingBounds(parts, (index) => isUnder(index, head));
  const neck = head === undefined ? { x: middleOf(headBox).x, y: headBox.bottom } : restOf(head);
  const leg = legs.left ?? legs.right;
  const foot = parts[leg?.end ?? -1];
  const limbs = [...Object.values(arms), ...Object.values(legs)].map((chain) => chain?.upper);
  const trunk = restingBounds(parts, (index) => !limbs.some((limb) => isUnder(index, limb)));
  const anatomy: Anatomy = {
    isCutOut: true,
    hips,
    neck: minus(neck, hips),
    face: minus(middleOf(headBox), neck),
    headRadius: Math.max(1, (sizeOfBox(headBox).width + sizeOfBox(headBox).height) / 4),
    arms: onBothSides((side) => limbOf(arms[side])),
    legs: onBothSides((side) => limbOf(legs[side])),
    legLength: leg ? distance(leg.root, leg.middle) + distance(leg.middle, leg.tip) : Math.max(40, 0.35 * height),
    toe:
      foot && leg && !isEmpty(extentOf(foot))
        ? { x: Math.max(0, extentOf(foot).right * 0.7), y: Math.max(0, -leg.tip.y) }
        : ORIGIN,
    height,
    halfWidth: Math.max(1, -trunk.left, trunk.right) * 0.9,
    tempo: 1,
    stoop: 0,
  };
  return { anatomy, rest, hips: find('Hips'), body: find('Body', 'Torso', 'Shirt'), head, arms, legs };
}
