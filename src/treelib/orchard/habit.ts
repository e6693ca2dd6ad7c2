import type { Look, Range } from '../look.js';

/** A species' growth habit: the numbers that set its shape apart. Lengths are pixels, when mature. */
export interface Habit extends Look {
  readonly form: 'dome' | 'stems' | 'weeping' | 'tiers';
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
  /** How far the whole tree bows in the wind, as a share of how far an apple does; 1 by default. */
  readonly pliancy?: number;
  /** How many shoots trail from the underside. */
  readonly trailers: Range;
  /** How many gaps of sky are cut in the shaded leaves. */
  readonly gaps: Range;
  /** How many fruit it bears. */
  readonly crop: Range;
  /** The chance that fruit hangs in a pair. */
  readonly pairing: number;
  /** From 0 to 1: how much fruit prefers the undersides of the crown and its masses to their tops. */
  readonly droop: number;
  /** How far below the centre of its tuft a fruit's stalk starts. */
  readonly dangle: number;
}
