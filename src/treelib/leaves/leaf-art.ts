import { type Sprite, withTint } from '../../drawing/index.js';
import { clamp } from '../../geometry/index.js';
import { type Cluster, FRINGE, SINGLE, SPUR, TRAILER } from './clusters.js';
import { type LeafColors, Palette, TONES } from './palette.js';

/** A species' leaves. */
export interface LeafSpec {
  /** The images `blade-NAME`, `tuft-NAME` and `sprig-NAME` show one leaf and the two clusters, for dyeing. */
  readonly name: string;
  readonly tuft: Cluster;
  readonly sprig: Cluster;
  /** For a species that weeps. Its image is `fringe-NAME`. */
  readonly fringe?: Cluster | undefined;
  readonly colors: LeafColors;
  /** One leaf in its own colours, on its stalk's end. */
  readonly leaf: Sprite;
  /**
   * For a species that has summer pictures in each tone: `tuft-NAME-TONE`, `sprig-NAME-TONE` (odd tones only) and
   * `spur-NAME-TONE` (1 to 4). It is the number of leaves that such a tuft shows.
   */
  readonly painted?: number | undefined;
  /** No image shows its clusters, so they are always drawn leaf by leaf. */
  readonly loose?: boolean;
  /** A picture in its own colours, on its centre, in place of `blade-NAME`. */
  readonly blade?: Sprite | undefined;
}

/** A sprite that points up from its pivot, and the leaves that it shows. */
export interface LeafSprite extends Sprite {
  readonly leaves: number;
  /** From 0 to `TONES` - 1; undefined for a single leaf. */
  readonly tone: number | undefined;
  /** Undefined for a single leaf in its own colours. */
  readonly cluster: Cluster | undefined;
  /** The image of its cluster for dyeing, if there is one. */
  readonly dyed: string | undefined;
  /** Whether `image` exists. If not, even in summer it is drawn leaf by leaf. */
  readonly isWhole: boolean;
}

export interface LeafArt {
  readonly spec: LeafSpec;
  readonly palette: Palette;
  /** One leaf of a cluster, on its centre. */
  readonly blade: Sprite;
  /** A round cushion of leaves, of which crowns are built. It turns on its centre, so wind opens no holes. */
  tuft(tone: number): LeafSprite;
  /** A few leaves on a stalk, which loosen a crown's edges. */
  sprig(tone: number): LeafSprite;
  /** The leaves from under which fruit hangs, in a tone near that of their tuft. */
  spur(tone: number): LeafSprite;
  /** The end of a hanging shoot. */
  fringe(tone: number): LeafSprite;
  /** One leaf in the tones of the clusters. */
  single(tone: number): LeafSprite;
  readonly leaf: LeafSprite;
  readonly trailer: LeafSprite;
}

/** Pixels: the side of a `blade-NAME` image. */
export const BLADE_SIDE = 32;

export const isTuft = ({ sprite }: { readonly sprite: Sprite }): boolean => sprite.image.startsWith('tuft-');

/** A single leaf with another pivot. `tint` counts unless the leaf has one of its own. */
export function leafLike(
  { image, width, height, pivotX, tint: own }: Sprite,
  pivotY: number,
  tint?: string,
): LeafSprite {
  const single = { leaves: 1, tone: undefined, cluster: undefined, dyed: undefined, isWhole: true };
  return { image, width, height, pivotX, pivotY, tint: own ?? tint, ...single };
}

/** Makes each tone's sprite once, since a crown uses it many times. */
function inTones(spriteOf: (tone: number) => LeafSprite): (tone: number) => LeafSprite {
  const sprites: LeafSprite[] = [];
  return (tone) => (sprites[tone] ??= spriteOf(tone));
}

export function leafArt(spec: LeafSpec): LeafArt {
  const { name, painted, loose, leaf } = spec;
  const palette = new Palette(spec.colors);
  const spriteOf = (kind: string, cluster: Cluster, tone: number, picture?: string, count = cluster.leaves.length) => {
    const { width, height, pivotX, pivotY } = cluster;
    const dyed = !loose && [spec.tuft, spec.sprig, spec.fringe].includes(cluster) ? `${kind}-${name}` : undefined;
    const own = painted === undefined ? undefined : picture;
    const tint = own ? undefined : palette.dye({ tone, hue: 0, stage: 0 });
    const [image, leaves] = own ? [own, count] : [`${kind}-${name}`, cluster.leaves.length];
    return { image, width, height, pivotX, pivotY, tint, leaves, tone, cluster, dyed, isWhole: Boolean(own ?? dyed) };
  };
  const middle = BLADE_SIDE / 2;
  const blade = { image: `blade-${name}`, width: BLADE_SIDE, height: BLADE_SIDE, pivotX: middle, pivotY: middle };
  return {
    spec,
    palette,
    blade: spec.blade ?? withTint(blade, undefined),
    tuft: inTones((tone) => spriteOf('tuft', spec.tuft, tone, `tuft-${name}-${tone}`, painted)),
    sprig: inTones((tone) => spriteOf('sprig', spec.sprig, tone, `sprig-${name}-${tone | 1}`, 5)),
    spur: inTones((tone) =>
      spriteOf('spur', SPUR, clamp(tone, 1, TONES - 2), `spur-${name}-${clamp(tone, 1, TONES - 2)}`),
    ),
    fringe: inTones((tone) => spriteOf('fringe', spec.fringe ?? FRINGE, tone)),
    single: inTones((tone) => spriteOf('blade', SINGLE, tone)),
    leaf: leafLike(leaf, leaf.pivotY),
    trailer: spriteOf('trailer', TRAILER, 2, 'trailer'),
  };
}
