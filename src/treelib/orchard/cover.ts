import type { Point } from '../../kit/index.js';
import { stepFrom } from './heading.js';
import { isTuft } from './leaf-art.js';
import type { Shoot } from './shoot.js';
import type { Bough } from './skeleton.js';
import { TURN } from './trig.js';

/** Pixels round a tuft's centre that its leaves hide. */
const COVER = 26;
/** The places, from a tuft's centre, at which it is tested for showing. */
const CENTRE = { x: 0, y: 0 };
const PROBES = [CENTRE, ...Array.from({ length: 8 }, (_, index) => stepFrom(CENTRE, (TURN * index) / 8, 21))];
/** Wood that starts after this `reach` grows inside a crown that is already in leaf. */
const LEAFY_REACH = 0.55;

const isUnder = (tufts: readonly Point[], x: number, y: number): boolean =>
  tufts.some((tuft) => (tuft.x - x) * (tuft.x - x) + (tuft.y - y) * (tuft.y - y) < COVER * COVER);

/** Leaves out the tufts that lie almost wholly under later ones or those `inFront`: they would only cost time. */
export function visibleShoots(shoots: readonly Shoot[], inFront: readonly Shoot[] = []): Shoot[] {
  const later = inFront.filter(isTuft).map(({ perch }) => perch.rest);
  const shows = ({ perch: { rest } }: Shoot): boolean => {
    const bare = PROBES.filter(({ x, y }) => !isUnder(later, rest.x + x, rest.y + y));
    if (bare.length > 1) later.push(rest);
    return bare.length > 1;
  };
  return shoots
    .toReversed()
    .filter((shoot) => !isTuft(shoot) || shows(shoot))
    .reverse();
}

/** The tone of the tuft that shows at a place, if there is one. `tufts` are in the order of painting. */
export const toneShowing = (tufts: readonly Shoot[], x: number, y: number): number | undefined =>
  tufts.findLast(({ perch }) => isUnder([perch.rest], x, y))?.sprite.tone;

/** Leaves out the twigs that the shoots in front hide at every age. */
export function visibleBoughs(boughs: readonly Bough[], inFront: readonly Shoot[]): Bough[] {
  const tufts = inFront.filter(isTuft).map(({ perch }) => perch.rest);
  return boughs.filter((bough) =>
    bough.some(({ rest, reached }) => reached < LEAFY_REACH || !isUnder(tufts, rest.x, rest.y)),
  );
}
