import type { Sprite } from '../../drawing/index.js';
import { clamp } from '../../geometry/index.js';

/** Foliage is painted in this many tones, from 0 in deep shade up to full sun. */
export const TONES = 6;

/** A sprite that points up from its pivot, and how many leaves it shows. */
export interface LeafSprite extends Sprite {
  readonly leaves: number;
  /** From 0 to `TONES` - 1 for a tuft or sprig; undefined for the rest. */
  readonly tone: number | undefined;
}

export interface LeafArt {
  /** A round cushion of leaves, of which crowns are built. It turns on its centre, so wind opens no holes. */
  tuft(tone: number): LeafSprite;
  /** A few leaves on a stalk, which loosen a crown's edges. */
  sprig(tone: number): LeafSprite;
  /** The leaves from under which fruit hangs, in a tone near that of their tuft. */
  spur(tone: number): LeafSprite;
  readonly leaf: LeafSprite;
  readonly trailer: LeafSprite;
  readonly blossom: Sprite;
}

export const isTuft = ({ sprite }: { readonly sprite: Sprite }): boolean => sprite.image.startsWith('tuft-');

function upright(
  image: string,
  width: number,
  height: number,
  leaves: number,
  pivotY = height,
  tone?: number,
): LeafSprite {
  return { image, width, height, pivotX: width / 2, pivotY, tint: undefined, leaves, tone };
}

/** A single leaf with another pivot, or a tint. */
export function leafLike(
  { image, width, height, pivotX, leaves }: LeafSprite,
  pivotY: number,
  tint?: string,
): LeafSprite {
  return { image, width, height, pivotX, pivotY, tint, leaves, tone: undefined };
}

/** Makes each tone's sprite once, since a crown uses it many times. */
function inTones(spriteOf: (tone: number) => LeafSprite): (tone: number) => LeafSprite {
  const sprites: LeafSprite[] = [];
  return (tone) => (sprites[tone] ??= spriteOf(tone));
}

/**
 * The images `tuft-NAME-TONE`, `sprig-NAME-TONE` (odd tones only), `spur-NAME-TONE` (1 to 4) and `blossom-NAME`, and `leaf`
 * for a single leaf.
 */
export function leafArt(name: string, leavesATuft: number, leaf: string, leafWidth: number): LeafArt {
  return {
    tuft: inTones((tone) => upright(`tuft-${name}-${tone}`, 64, 64, leavesATuft, 32, tone)),
    sprig: inTones((tone) => upright(`sprig-${name}-${tone | 1}`, 42, 56, 5, 56, tone)),
    spur: inTones((tone) => upright(`spur-${name}-${clamp(tone, 1, TONES - 2)}`, 48, 34, 4, 16)),
    leaf: upright(leaf, leafWidth, 30, 1),
    trailer: upright('trailer', 36, 104, 6),
    blossom: upright(`blossom-${name}`, 34, 34, 0, 17),
  };
}
