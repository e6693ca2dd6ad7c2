import { CLEAR, colorOf, fadedColor, levelsIn, mixColors } from '../../drawing/index.js';
import { lerp } from '../../geometry/index.js';
import { SHADES } from './clusters.js';

/** Foliage is painted in this many tones, from 0 in deep shade up to full sun. */
export const TONES = 6;

/** Autumn is painted in this many hues, spread evenly over a species' colours for it. */
export const HUES = 8;

/** A colour of leaves as `#rrggbb`: in deep shade, in plain daylight and in full sun. */
export type Ramp = readonly [shade: string, body: string, sun: string];

export interface LeafColors {
  readonly summer: Ramp;
  /** Each part of a crown ends up somewhere along these, by way of the first. An evergreen has none. */
  readonly autumn: readonly Ramp[];
}

/**
 * A leaf's colour moves in whole stages, since each tint is rasterized once. It is at `fresh` when it opens, at 0 in
 * summer, at `turned` in autumn, and at `exposed` once the leaves that shaded it are gone.
 */
export const STAGES = { fresh: -12, turned: 24, exposed: 32 } as const;

/**
 * Artwork for dyeing is drawn round the colour `base`, with five times the contrast that it should have. A tint of this
 * `strength` then brings it to any colour. `shades` are what each of a cluster's shades adds to its red, green and blue.
 */
export const DYE = {
  base: [185, 150, 60],
  strength: 0.8,
  shades: [
    [-75, -70, -16],
    [-30, -28, -6],
    [0, 0, 0],
    [36, 36, 8],
  ],
} as const;
/** The shade of a leaf that is drawn in `DYE.base` itself. */
export const PLAIN_SHADE = 2;

const FRESH: Ramp = ['#6fae48', '#a3cf58', '#d6ea88'];
/** The share of the way to `FRESH` that a new leaf's colour is. */
const FRESHNESS = 0.72;
/** How strongly a picture in its own colours is washed with a season's. */
const WASH = 0.85;
const EXPOSED_TONE = 3.2;

/** Shade cools a colour. Sun makes it brighter before it makes it paler, or a dark one would look dusty. */
export function rampOf(color: string): Ramp {
  const bright = colorOf(
    levelsIn(color)
      .slice(0, 3)
      .map((level) => level * 1.45),
  );
  return [mixColors(color, '#1c1a2a', 0.55), color, mixColors(bright, '#ffe9b0', 0.2)];
}

function along([shade, body, sun]: Ramp, tone: number): string {
  const share = (2 * tone) / (TONES - 1);
  return share < 1 ? mixColors(shade, body, share) : mixColors(body, sun, share - 1);
}

/** Which colour a leaf has. `hue` runs from 0 to `HUES` - 1. */
export interface Coloring {
  readonly tone: number;
  readonly hue: number;
  readonly stage: number;
}

/** The tints that give a species' leaves their colours through the year. */
export class Palette {
  readonly colors: LeafColors;
  readonly #dyes = new Map<number, string>();
  readonly #washes = new Map<string, string>();

  constructor(colors: LeafColors) {
    this.colors = colors;
  }

  /** The tint for artwork that is drawn for dyeing. */
  dye(coloring: Coloring, shade: number = PLAIN_SHADE): string {
    const key = this.#keyOf(coloring) * SHADES + shade;
    const known = this.#dyes.get(key);
    if (known) return known;
    const levels = levelsIn(this.#colorOf(coloring))
      .slice(0, 3)
      .map((wanted, channel) => {
        const drawn = (DYE.base[channel] ?? 0) - (DYE.shades[shade]?.[channel] ?? 0);
        return (wanted - (1 - DYE.strength) * drawn) / DYE.strength;
      });
    const tint = colorOf([...levels, 255 * DYE.strength]);
    this.#dyes.set(key, tint);
    return tint;
  }

  /** The tint for a picture in its own colours, whose tint in summer is `own`. */
  wash(coloring: Coloring, own: string | undefined): string | undefined {
    const { stage } = coloring;
    if (stage === 0) return own;
    const key = `${this.#keyOf(coloring)}${own}`;
    const share = stage < 0 ? (0.7 * stage) / STAGES.fresh : Math.min(1, (2 * stage) / STAGES.turned);
    const tint = this.#washes.get(key) ?? mixColors(own ?? CLEAR, fadedColor(this.#colorOf(coloring), WASH), share);
    this.#washes.set(key, tint);
    return tint;
  }

  #keyOf({ tone, hue, stage }: Coloring): number {
    return ((stage > 0 ? hue : 0) * (STAGES.exposed - STAGES.fresh + 1) + stage - STAGES.fresh) * TONES + tone;
  }

  #colorOf({ tone, hue, stage }: Coloring): string {
    const { summer, autumn } = this.colors;
    const green = along(summer, tone);
    if (stage <= 0) return mixColors(green, along(FRESH, tone), (FRESHNESS * stage) / STAGES.fresh);
    const exposure = Math.max(0, stage - STAGES.turned) / (STAGES.exposed - STAGES.turned);
    const lit = lerp(tone, Math.max(tone, EXPOSED_TONE), 0.7 * exposure);
    const turned = (index: number) => along(autumn[index] ?? summer, lit);
    const place = ((autumn.length - 1) * hue) / (HUES - 1);
    const [first, last] = [turned(0), mixColors(turned(Math.floor(place)), turned(Math.ceil(place)), place % 1)];
    const share = Math.min(1, stage / STAGES.turned);
    return mixColors(mixColors(green, first, Math.min(1, share / 0.6)), last, Math.max(0, share - 0.45) / 0.55);
  }
}
