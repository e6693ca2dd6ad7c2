import { type Knot, refined } from './sketch.js';
import type { Traits } from './traits.js';

export interface Hairstyle {
  /** Where hair meets skin, from the nape round to the nape: radians from the nose, and heights in head radii. */
  readonly hairline: readonly Knot[];
  /** How far the hair stands off the skull, by radians from the crown toward the parting. */
  volume(angle: number): number;
  /** The count of curls or tufts along its outline. */
  readonly curls?: number;
  readonly tufts?: number;
  readonly coversEars?: true;
  /** What hangs or stands behind the head. */
  readonly back?: 'bob' | 'long' | 'wavy' | 'afro' | 'ponytail' | 'bun' | 'pigtails' | 'puffs' | 'braids';
}

/** A line round the head, with its left and right changed over. */
export const flipped = (knots: readonly Knot[]): Knot[] =>
  knots.map(([round, y, corner]): Knot => (corner ? [-round, y, 1] : [-round, y])).reverse();

const hairline = (fringe: readonly Knot[], side: readonly Knot[]) => refined([...flipped(side), ...fringe, ...side]);

/** From the temple to the nape. */
const SIDEBURN: Knot[] = [
  [1.03, -0.3],
  [1.12, 0.04],
  [1.2, 0.2, 1],
  [1.45, 0.1, 1],
  [1.72, 0.42],
  [2.3, 0.62],
  [3.2, 0.7],
];
const SWEPT_BACK: Knot[] = [
  [0.98, -0.24],
  [1.17, 0.06],
  [1.45, 0.16],
  [1.75, 0.46],
  [2.3, 0.6],
  [3.2, 0.66],
];
const OVER_EARS: Knot[] = [
  [0.92, -0.16],
  [1.06, 0.22],
  [1.16, 0.58],
  [1.5, 0.8],
  [2.3, 0.86],
  [3.2, 0.86],
];

const PARTED: Knot[] = [
  [-0.62, -0.36],
  [-0.1, -0.49],
  [0.36, -0.74, 1],
  [0.62, -0.5],
];
const CENTRED: Knot[] = [
  [-0.5, -0.48],
  [0, -0.76, 1],
  [0.5, -0.48],
];
const ROUNDED: Knot[] = [
  [-0.72, -0.54],
  [0, -0.63],
  [0.72, -0.54],
];
const FRINGE: Knot[] = [
  [-0.8, -0.3, 1],
  [-0.3, -0.36],
  [0.24, -0.37, 1],
  [0.33, -0.56, 1],
  [0.43, -0.36, 1],
  [0.8, -0.3, 1],
];

const crown = (sides: number, top: number) => (angle: number) =>
  sides + (top - sides) * Math.max(0, Math.cos(angle * 0.85)) ** 1.5;
const bump = (angle: number, at: number, width: number) => Math.exp(-(((angle - at) / width) ** 2));

export const HAIR: Readonly<Record<Traits['hair'], Hairstyle>> = {
  short: {
    hairline: hairline(
      [
        [-0.8, -0.42, 1],
        [-0.3, -0.42],
        [0.2, -0.54],
        [0.55, -0.7, 1],
        [0.84, -0.52],
      ],
      SIDEBURN,
    ),
    volume: (angle) => crown(0.05, 0.17)(angle) + 0.07 * bump(angle, -0.45, 0.5) - 0.06 * bump(angle, 0.55, 0.16),
  },
  crop: {
    hairline: hairline(
      [
        [-0.86, -0.56, 1],
        [0, -0.6],
        [0.86, -0.56, 1],
      ],
      SIDEBURN,
    ),
    volume: crown(0.03, 0.11),
  },
  tousled: {
    hairline: hairline(
      [
        [-0.86, -0.5, 1],
        [-0.72, -0.3, 1],
        [-0.44, -0.55, 1],
        [-0.33, -0.33, 1],
        [0.02, -0.58, 1],
        [0.06, -0.38, 1],
        [0.46, -0.6, 1],
        [0.6, -0.4, 1],
        [0.82, -0.5, 1],
      ],
      SIDEBURN,
    ),
    volume: crown(0.06, 0.17),
    tufts: 8,
  },
  quiff: {
    hairline: hairline(
      [
        [-0.85, -0.5, 1],
        [-0.45, -0.47],
        [0.1, -0.56],
        [0.5, -0.66, 1],
        [0.84, -0.52],
      ],
      SIDEBURN,
    ),
    volume: (angle) =>
      crown(0.04, 0.2)(angle) +
      0.2 * bump(angle, -0.8, 0.3) +
      0.05 * bump(angle, -0.3, 0.3) -
      0.08 * bump(angle, 0.5, 0.15),
  },
  curly: { hairline: hairline(ROUNDED, SIDEBURN), volume: crown(0.07, 0.26), curls: 11 },
  afro: { hairline: hairline(ROUNDED, SWEPT_BACK), volume: crown(0.1, 0.2), back: 'afro' },
  bald: {
    hairline: hairline(
      [
        [-1.02, -0.62],
        [0, -0.9],
        [1.02, -0.62],
      ],
      SIDEBURN,
    ),
    volume: () => 0.08,
  },
  bob: { hairline: hairline(FRINGE, OVER_EARS), volume: crown(0.12, 0.17), coversEars: true, back: 'bob' },
  long: { hairline: hairline(PARTED, OVER_EARS), volume: crown(0.1, 0.16), coversEars: true, back: 'long' },
  wavy: { hairline: hairline(PARTED, OVER_EARS), volume: crown(0.14, 0.2), coversEars: true, back: 'wavy' },
  ponytail: { hairline: hairline(PARTED, SWEPT_BACK), volume: crown(0.05, 0.14), back: 'ponytail' },
  bun: { hairline: hairline(CENTRED, SWEPT_BACK), volume: crown(0.06, 0.13), back: 'bun' },
  pigtails: { hairline: hairline(FRINGE, SWEPT_BACK), volume: crown(0.06, 0.14), back: 'pigtails' },
  puffs: {
    hairline: hairline(
      [
        [-0.6, -0.52],
        [0, -0.68, 1],
        [0.6, -0.52],
      ],
      SWEPT_BACK,
    ),
    volume: crown(0.04, 0.08),
    back: 'puffs',
  },
  braids: { hairline: hairline(CENTRED, SWEPT_BACK), volume: crown(0.06, 0.13), back: 'braids' },
};
