import { type Box, smoothstep } from '../../geometry/index.js';
import { SEASON_NAMES } from '../../treelib/internal.js';

/** A bundled image as wide as its set, and the rows of the set that it fills. */
export interface SetLayer {
  readonly image: string;
  readonly parallax: number;
  readonly top: number;
  readonly bottom: number;
}

/** Sets are drawn for a stage of this size, in its coordinates. */
export const SET_STAGE = { width: 1280, height: 720 } as const;
/** What every set covers. */
export const SET_BOX: Box = { left: -640, top: -240, right: 1920, bottom: 840 };

type Plan = Readonly<Record<string, readonly [parallax: number, top: number, bottom: number]>>;

const { top, bottom } = SET_BOX;
const ORCHARD: Plan = {
  sky: [0.05, top, bottom],
  far: [0.25, 280, 640],
  hills: [0.55, 340, 700],
  ground: [1, 120, bottom],
};

/** From back to front. */
const PLANS: Readonly<Record<string, Plan>> = {
  ...Object.fromEntries([...SEASON_NAMES, 'night'].map((time) => [`orchard-${time}`, ORCHARD])),
  street: { sky: [0.05, top, bottom], town: [0.4, 180, 680], park: [0.7, 260, 700], houses: [1, top, bottom] },
  room: { view: [0.7, 0, 600], walls: [1, top, bottom] },
  stage: { cloth: [0.8, top, 700], boards: [1, top, bottom] },
};

export const SETS: ReadonlyMap<string, readonly SetLayer[]> = new Map(
  Object.entries(PLANS).map(([set, plan]) => [
    set,
    Object.entries(plan).map(([layer, [parallax, top, bottom]]) => ({
      image: `${set}-${layer}`,
      parallax,
      top,
      bottom,
    })),
  ]),
);

/** The backdrops that follow the season, and the image or set that each is in spring, summer, autumn and winter. */
export const SEASONAL: ReadonlyMap<string, readonly string[]> = new Map([
  ['orchard', SEASON_NAMES.map((season) => (season === 'summer' ? 'orchard' : `orchard-in-${season}`))],
  ['orchard-wide', SEASON_NAMES.map((season) => `orchard-${season}`)],
]);

export const isSet = (name: string): boolean => SETS.has(SEASONAL.get(name)?.[0] ?? name);

/** The part of each season's way to the next in which the picture changes. Snow waits for the leaves to fall. */
const TURNS = [
  [0, 1],
  [0, 1],
  [0.55, 1],
  [0.1, 0.7],
] as const;

/** The season that is at its height or past it, and how far its picture has faded into the next one's. */
export function turnOf(season: number): { readonly from: number; readonly share: number } {
  const from = Math.floor(season);
  const [start, end] = TURNS[from] ?? TURNS[0];
  return { from, share: smoothstep(start, end, season - from) };
}
