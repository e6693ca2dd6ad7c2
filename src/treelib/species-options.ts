import type { Size } from '../geometry/index.js';
import type { GrammarRule } from './grammar/grammar.js';

/** An image by the name that your painter knows it by. Only the ratio of its width to its height matters. */
export interface SpeciesImage extends Size {
  readonly image: string;
}

/** A species of your own. What it leaves out is as in the stock species that it is `from`. Colours are CSS colours. */
export interface SpeciesOptions {
  readonly name: string;
  /** `apple` by default. */
  readonly from?: string | undefined;
  /** A stock species whose way of growing it takes. */
  readonly habit?: string | undefined;
  /** Multiplies the crown's width: from 0.6 to 1.4. */
  readonly spread?: number | undefined;
  /** How many fruit it bears, if its crown has room: from 0 to 60. */
  readonly crop?: number | undefined;
  readonly evergreen?: boolean | undefined;
  /** A leaf points up, and a fruit hangs from the middle of its top edge. */
  readonly leaf?: SpeciesImage | undefined;
  readonly blossom?: SpeciesImage | undefined;
  readonly fruit?: SpeciesImage | undefined;
  readonly leafColor?: string | undefined;
  readonly autumnColor?: string | undefined;
  readonly blossomColor?: string | undefined;
  readonly fruitColor?: string | undefined;
  readonly barkColor?: string | undefined;
  /** With an axiom it grows by a Lindenmayer grammar, in place of a habit. */
  readonly axiom?: string | undefined;
  readonly rules?: readonly GrammarRule[] | undefined;
  /** Radians; 25 degrees by default. */
  readonly angle?: number | undefined;
  /** 4 by default. */
  readonly generations?: number | undefined;
}
