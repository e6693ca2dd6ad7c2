import type { Sprite } from '../drawing/index.js';
import type { FruitArt } from './fruit.js';
import type { LeafArt } from './leaves/leaf-art.js';

/** Each seed draws its own value from a range. */
export type Range = readonly [low: number, high: number];

/** Colours are `#rrggbb`. */
export interface Bark {
  readonly shade: string;
  readonly body: string;
  readonly light: string;
  /** Of the limbs inside the crown, and of the finest twigs. By default both are `shade`. */
  readonly limb?: string;
  readonly twig?: string;
  /** Dashes across the trunk take the place of its grain: their colour, and their thickness in pixels. */
  readonly dashes?: { readonly color: string; readonly thickness: number };
}

export interface Blossom {
  /** On its centre. */
  readonly sprite: Sprite;
  /** The `#rrggbb` toward which it darkens among shaded leaves. */
  readonly shade: string;
  /** It is never turned, as a catkin is not. */
  readonly isUpright?: boolean;
  /** What the wind carries off, if anything. */
  readonly petal?: Sprite | undefined;
  /** The share of the tufts that flower in spring, and what each then wears if that is more than `sprite`. */
  readonly share: number;
  readonly cloud?: Sprite | undefined;
  /** Seasons by which the leaves wait for it. */
  readonly lead?: number;
}

/** The artwork and colours of a species, whatever its shape. */
export interface Look {
  readonly bark: Bark;
  readonly leaves: LeafArt;
  readonly blossom: Blossom;
  readonly fruit: FruitArt;
  /** The seasons between which fruit that nobody picks drops. */
  readonly drop: Range;
}

export const centred = (image: string, width: number, height = width): Sprite => ({
  image,
  width,
  height,
  pivotX: width / 2,
  pivotY: height / 2,
});

/** A sprite whose pivot is the middle of its lower edge. */
export const standing = (image: string, width: number, height: number): Sprite => ({
  ...centred(image, width, height),
  pivotY: height,
});

export const isEvergreen = ({ leaves }: Look): boolean => leaves.spec.colors.autumn.length === 0;
