import { fadedColor, type Painter, type Sprite, withTint } from '../../drawing/index.js';
import { lerp, type Random, smoothstep } from '../../geometry/index.js';
import type { Breeze } from '../breeze.js';
import { eitherSide } from '../choice.js';
import { snowAt } from '../seasons/calendar.js';
import type { Crown } from './crown.js';
import type { Growth } from './growth.js';
import { lagOf } from './lag.js';

const GRASS: Sprite = { image: 'tuft-grass', width: 44, height: 28, pivotX: 22, pivotY: 28 };
/** Each tuft's position, in trunk widths across and pixels down, and its size. */
const TUFTS = [
  [-1.45, 10, 0.95],
  [1.35, 11, 0.9],
  [-0.72, 16, 0.85],
  [0.62, 16, 0.8],
  [-0.05, 16, 0.55],
  [2.5, 18, 0.75],
] as const;
/** Pixels that a wind of 1 moves the shadow, and radians that it bends the grass. */
const SHADOW_SHIFT = 34;
const GRASS_LEAN = 0.55;
/** The share by which a wind of 1 stretches the blades. */
const GRASS_STRETCH = 0.3;
/** The colour that grass fades toward in autumn, by this much, and in so many steps. */
const STRAW = { color: '#c9a648', strength: 0.5, steps: 10 };
/** The share of its shadow that a bare tree keeps. */
const BARE_SHADOW = 0.35;
/** The dug earth that a sprout stands in, and the ranges of life over which it rises and then sinks under the grass. */
const SOIL: Sprite = { image: 'mound', width: 72, height: 20, pivotX: 36, pivotY: 7 };
const DIGGING = [0, 8] as const;
const SETTLING = [75, 135] as const;

/** The ground details of a tree: a shadow under it, soil round the sprout, and grass between its roots. */
export class Ground {
  readonly #shadow: Sprite;
  /** Pixels to a trunk width, negative for the mirror image. */
  readonly #spread: number;

  constructor({ halfWidth }: Crown, trunkWidth: number, random: Random) {
    const width = halfWidth * 1.8;
    this.#shadow = { image: 'tree-shadow', width, height: 52, pivotX: width * 0.46, pivotY: 24 };
    this.#spread = trunkWidth * eitherSide(random);
  }

  /** `leafiness` runs from 0 for a bare crown to 1 for a full one. Snow covers the shadow. */
  drawShadow(painter: Painter, { reach, size, spread }: Growth, breeze: Breeze, leafiness: number, snow: number): void {
    const scale = reach * size * spread;
    const draw = () => painter.image(this.#shadow, SHADOW_SHIFT * scale * breeze.push(), 0, 0, scale);
    if (leafiness === 1 && snow === 0) draw();
    else painter.within({ opacity: lerp(BARE_SHADOW, 1, leafiness) * (1 - snow) }, draw);
  }

  drawSoil(painter: Painter, { life }: Growth): void {
    const size = smoothstep(...DIGGING, life) * (1 - smoothstep(...SETTLING, life));
    if (size > 0) painter.image(SOIL, 0, 0, 0, size);
  }

  drawGrass(painter: Painter, { life, girth }: Growth, breeze: Breeze, season: number): void {
    const grown = smoothstep(70, 190, life) * (1 - snowAt(season));
    const dryness =
      Math.round(STRAW.steps * smoothstep(1.4, 2.2, season) * (1 - snowAt(Math.min(3, season)))) / STRAW.steps;
    const grass = dryness === 0 ? GRASS : withTint(GRASS, fadedColor(STRAW.color, STRAW.strength * dryness));
    const stretch = 1 + GRASS_STRETCH * Math.abs(breeze.wind);
    for (const [across, down, size] of TUFTS) {
      const lean = GRASS_LEAN * (breeze.push(lagOf(across)) + 0.3 * breeze.flutter(across));
      painter.image(grass, across * this.#spread * girth, down * girth, -lean, size * grown, size * grown * stretch);
    }
  }
}
