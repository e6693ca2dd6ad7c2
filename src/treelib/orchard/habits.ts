import { type FruitArt, fruitArt } from '../fruit.js';
import { type LeafArt, leafArt } from './leaf-art.js';

/** Each seed draws its own value from a range. */
export type Range = readonly [low: number, high: number];

/** A species' growth habit: the numbers and art that set it apart. Lengths are pixels, when mature. */
export interface Habit {
  /** Its stream of the random generator, so that two species with one seed are unrelated. */
  readonly stream: number;
  readonly crown: {
    readonly height: Range;
    readonly halfWidth: Range;
    /** From the ground to the foliage. */
    readonly clearance: Range;
    /** How far up the crown it is widest, as a share. */
    readonly waist: Range;
    /** How far the rim's masses stray inward, as a share of the radius. */
    readonly raggedness: number;
    readonly massRadius: Range;
    /** A mass's height as a share of its width. */
    readonly flatness: number;
    /** Toward 1, more sky shows between the masses; lower, shaded leaves fill the gaps. */
    readonly airiness: Range;
    /** Radians of the rim, each side of the trunk, that are left open to show the boughs. */
    readonly opening: Range;
  };
  readonly trunk: {
    /** From the ground to the first fork. */
    readonly height: Range;
    readonly width: Range;
    /** How far it winds from side to side. */
    readonly sway: Range;
    /** How far limbs wander, as a share of their length. */
    readonly gnarl: number;
    /** Radians that the grain turns from one joint to the next. */
    readonly twist: number;
    /** The chance of a hollow in it. */
    readonly knottiness: number;
  };
  readonly bark: { readonly shade: string; readonly body: string; readonly light: string };
  readonly leaves: LeafArt;
  /** The `#rrggbb` toward which blossom darkens among shaded leaves. */
  readonly blossomShade: string;
  /** How many shoots trail from the underside. */
  readonly trailers: Range;
  /** How many gaps of sky are cut in the shaded leaves. */
  readonly gaps: Range;
  readonly fruit: FruitArt;
  /** How many fruit it bears. */
  readonly crop: Range;
  /** The chance that fruit hangs in a pair. */
  readonly pairing: number;
  /** From 0 to 1: how much fruit prefers the undersides of the crown and its masses to their tops. */
  readonly droop: number;
  /** How far below the centre of its tuft a fruit's stalk starts. */
  readonly dangle: number;
}

/** A broad, billowing dome on a short, stout trunk. */
export const APPLE: Habit = {
  stream: 20,
  crown: {
    height: [475, 510],
    halfWidth: [245, 305],
    clearance: [105, 160],
    waist: [0.2, 0.52],
    raggedness: 0.3,
    massRadius: [68, 104],
    flatness: 0.66,
    airiness: [0.75, 0.95],
    opening: [0.65, 1.05],
  },
  trunk: { height: [105, 145], width: [44, 54], sway: [5, 17], gnarl: 0.15, twist: 0.12, knottiness: 0.6 },
  bark: { shade: '#66422e', body: '#835637', light: '#9d6e46' },
  leaves: leafArt('apple', 20, 'leaf2', 20),
  blossomShade: '#a45874',
  trailers: [0, 0],
  gaps: [1, 1],
  fruit: fruitArt('apple', 30, 34.5, 20),
  crop: [28, 34],
  pairing: 0.33,
  droop: 0.35,
  dangle: 0,
};

/** A dense, glossy globe on a slender, upright trunk. */
export const ORANGE: Habit = {
  stream: 2,
  crown: {
    height: [475, 510],
    halfWidth: [200, 258],
    clearance: [95, 165],
    waist: [0.32, 0.56],
    raggedness: 0.12,
    massRadius: [60, 84],
    flatness: 0.8,
    airiness: [0.7, 0.9],
    opening: [0.45, 0.8],
  },
  trunk: { height: [85, 125], width: [29, 35], sway: [2, 9], gnarl: 0.06, twist: 0.03, knottiness: 0 },
  bark: { shade: '#69503b', body: '#876a4b', light: '#a2855f' },
  leaves: leafArt('orange', 20, 'leaf3', 15),
  blossomShade: '#6f8f70',
  trailers: [0, 0],
  gaps: [1, 2],
  fruit: fruitArt('orange', 29, 32.5, 18.5),
  crop: [24, 32],
  pairing: 0.3,
  droop: 0.25,
  dangle: 0,
};

/** An old vine trained as a standard: a twisted stock under a wide parasol, hung with shoots. */
export const GRAPE: Habit = {
  stream: 3,
  crown: {
    height: [470, 500],
    halfWidth: [255, 305],
    clearance: [195, 245],
    waist: [0.1, 0.26],
    raggedness: 0.16,
    massRadius: [66, 96],
    flatness: 0.6,
    airiness: [0.75, 0.95],
    opening: [0.8, 1.25],
  },
  trunk: { height: [145, 200], width: [25, 31], sway: [16, 27], gnarl: 0.19, twist: 0.7, knottiness: 0 },
  bark: { shade: '#54392d', body: '#6f4c38', light: '#9e7654' },
  leaves: leafArt('grape', 11, 'leaf-grape', 27),
  blossomShade: '#5f8a3c',
  trailers: [8, 12],
  gaps: [1, 2],
  fruit: fruitArt('grapes', 45, 63, 31.8),
  crop: [18, 23],
  pairing: 0,
  droop: 0.85,
  dangle: 4,
};
