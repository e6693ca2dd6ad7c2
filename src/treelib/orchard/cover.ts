import type { Point } from '../../geometry/index.js';
import { isNear, stepFrom } from '../heading.js';
import { isTuft } from '../leaves/leaf-art.js';
import { TURN } from '../trig.js';
import type { Joint } from './joint.js';
import type { Shoot } from './shoot.js';
import type { Bough, Skeleton } from './skeleton.js';

/** Pixels round a tuft's centre that its leaves hide. */
const COVER = 26;
/** Offsets from a tuft's centre at which its visibility is tested. */
const CENTRE = { x: 0, y: 0 };
const PROBES = [CENTRE, ...Array.from({ length: 8 }, (_, index) => stepFrom(CENTRE, (TURN * index) / 8, 21))];
/** Pixels round a tuft's centre within which a limb can end unseen in any wind. */
const DEEP_COVER = 19;
/** A side limb under this share of the trunk's width stays behind the shaded leaves. */
const MAIN_LIMB = 0.45;
/** Wood that starts after this `reach` grows inside a crown that is already in leaf. */
const LEAFY_REACH = 0.55;

const isUnder = (tufts: readonly Point[], x: number, y: number, cover = COVER): boolean => isNear(tufts, x, y, cover);

/** Leaves out the tufts that lie almost wholly under later ones or those `inFront`: they would only cost time. */
export function visibleShoots(shoots: readonly Shoot[], inFront: readonly Shoot[] = []): Shoot[] {
  const later = inFront.filter(isTuft).map(({ anchor }) => anchor.rest);
  const shows = ({ anchor: { rest } }: Shoot): boolean => {
    const bare = PROBES.filter(({ x, y }) => !isUnder(later, rest.x + x, rest.y + y));
    if (bare.length > 1) later.push(rest);
    return bare.length > 1;
  };
  return shoots
    .toReversed()
    .filter((shoot) => !isTuft(shoot) || shows(shoot))
    .reverse();
}

/** The tone of the tuft that shows at a point, if there is one. `tufts` are in the order of painting. */
export const toneShowing = (tufts: readonly Shoot[], x: number, y: number): number | undefined =>
  tufts.findLast(({ anchor }) => isUnder([anchor.rest], x, y))?.sprite.tone;

/** Leaves out the twigs that the shoots in front hide at every age. */
export function visibleBoughs(boughs: readonly Bough[], inFront: readonly Shoot[]): Bough[] {
  const tufts = inFront.filter(isTuft).map(({ anchor }) => anchor.rest);
  return boughs.filter((bough) =>
    bough.some(({ rest, reached }) => reached < LEAFY_REACH || !isUnder(tufts, rest.x, rest.y)),
  );
}

/** The joints of the main limbs, from the root to where each first goes under the shoots in front. */
export function openWood({ boughs, trunk, trunkWidth }: Skeleton, inFront: readonly Shoot[]): Set<Joint> {
  const tufts = inFront.filter(isTuft).map(({ anchor }) => anchor.rest);
  const open = new Set(trunk);
  const leadsOn = (joint: Joint) =>
    trunk.includes(joint) || (open.has(joint) && !isUnder(tufts, joint.rest.x, joint.rest.y, DEEP_COVER));
  for (const [, ...joints] of boughs) {
    if ((joints[0]?.restWidth ?? 0) < MAIN_LIMB * trunkWidth) continue;
    for (const joint of joints) if (joint.parent && leadsOn(joint.parent)) open.add(joint);
  }
  return open;
}
