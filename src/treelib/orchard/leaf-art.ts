import type { Sprite } from '../../kit/index.js';

/** Foliage is painted in this many tones, from 0 in deep shade up to full sun. */
export const TONES = 6;

/** A sprite that points up from its pivot, and how many leaves it shows. */
export interface Greenery extends Sprite {
  readonly leaves: number;
}

export interface LeafArt {
  /** A fan of leaves, of which crowns are built. */
  tuft(tone: number): Greenery;
  /** A few leaves on a stalk, which loosen a crown's edges. */
  sprig(tone: number): Greenery;
  readonly leaf: Greenery;
  readonly trailer: Greenery;
  readonly blossom: Sprite;
}

const upright = (image: string, width: number, height: number, leaves: number, pivotY = height): Greenery => ({
  image,
  width,
  height,
  pivotX: width / 2,
  pivotY,
  leaves,
});

/** The images `tuft-NAME-TONE`, `sprig-NAME-TONE` (odd tones only) and `blossom-NAME`, and one for a single leaf. */
export function leafArt(name: string, leaf: string, leafWidth: number): LeafArt {
  return {
    tuft: (tone) => upright(`tuft-${name}-${tone}`, 68, 58, 17, 38),
    sprig: (tone) => upright(`sprig-${name}-${tone | 1}`, 36, 42, 5),
    leaf: upright(leaf, leafWidth, 30, 1),
    trailer: upright('trailer', 36, 104, 6),
    blossom: upright(`blossom-${name}`, 34, 34, 0, 17),
  };
}
