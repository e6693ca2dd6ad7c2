import { CLEAR, fadedColor, mixColors } from '../../drawing/index.js';
import { clamp, lerp } from '../../geometry/index.js';
import { SHADES } from './clusters.js';

/** Foliage is painted in this many tones, from 0 in deep shade up to full sun. */
export const TONES = 6;

/** A colour of leaves as `#rrggbb`: in deep shade, in plain daylight and in full sun. */
export type Ramp = readonly [shade: string, body: string, sun: string];

export interface LeafColors {
  readonly summer: Ramp;
  /** Each part of a crown ends up as one of these, by way of the first. An evergreen has none. */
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

export const rampOf = (color: string): Ramp => [
  mixColors(color, '#1c1a2a', 0.55),
  color,
  mixColors(color, '#ffe9b0', 0.45),
];

function along([shade, body, sun]: Ramp, tone: number): string {
  const share = (2 * tone) / (TONES - 1);
  return share < 1 ? mixColors(shade, body, share) : mixColors(body, sun, share - 1);
}

/** Which colour a leaf has. `hue` is an index into the colours of autumn. */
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
    const color = this.#colorOf(coloring);
    const levels = DYE.base.map((base, channel) => {
      const wanted = Number.parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16);
      return (wanted - (1 - DYE.strength) * (base - (DYE.shades[shade]?.[channel] ?? 0))) / DYE.strength;
    });
    const hex = [...levels, 255 * DYE.strength].map((level) => clamp(Math.round(level), 0, 255).toString(16));
    const tint = `#${hex.map((digits) => digits.padStart(2, '0')).join('')}`;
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
    const [first, last] = [along(autumn[0] ?? summer, lit), along(autumn[hue] ?? summer, lit)];
    const share = Math.min(1, stage / STAGES.turned);
    return mixColors(mixColors(green, first, Math.min(1, share / 0.6)), last, Math.max(0, share - 0.45) / 0.55);
  }
}
