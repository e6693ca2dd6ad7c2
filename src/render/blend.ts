import type { BlendMode } from '../drawing/index.js';
import type { Box, Point } from '../geometry/index.js';
import type { Arena, Sprite } from './arena.js';
import type { Sheet } from './sheet.js';

// The blend modes of the W3C's "Compositing and Blending Level 1". Levels run from 0 to 1.

type Rgb = [number, number, number];
/** Writes the blend of two colours into `source`. */
type Blend = (under: Rgb, source: Rgb) => void;

const screen = (under: number, source: number) => under + source - under * source;
const hardLight = (under: number, source: number) =>
  source <= 0.5 ? 2 * under * source : screen(under, 2 * source - 1);

function softLight(under: number, source: number): number {
  if (source <= 0.5) return under - (1 - 2 * source) * under * (1 - under);
  return (
    under + (2 * source - 1) * ((under <= 0.25 ? ((16 * under - 12) * under + 4) * under : Math.sqrt(under)) - under)
  );
}

const byChannel =
  (mix: (under: number, source: number) => number): Blend =>
  (under, source) => {
    source[0] = mix(under[0], source[0]);
    source[1] = mix(under[1], source[1]);
    source[2] = mix(under[2], source[2]);
  };

// These run for every pixel, so they make no arrays.
const luminosityOf = (color: Rgb) => 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
const lowestOf = (color: Rgb) => Math.min(color[0], color[1], color[2]);
const highestOf = (color: Rgb) => Math.max(color[0], color[1], color[2]);
const saturationOf = (color: Rgb) => highestOf(color) - lowestOf(color);

/** The blend that takes its hue, its saturation and its luminosity each from the colour named. */
const byParts =
  (hue: 'under' | 'source', saturation: typeof hue, luminosity: typeof hue): Blend =>
  (under, source) => {
    const hued = hue === 'under' ? under : source;
    const wanted = saturationOf(saturation === 'under' ? under : source);
    const light = luminosityOf(luminosity === 'under' ? under : source);
    const low = lowestOf(hued);
    const range = saturationOf(hued);
    for (let channel = 0; channel < 3; channel++)
      source[channel] = range > 0 ? (((hued[channel] as number) - low) * wanted) / range : 0;
    const own = luminosityOf(source);
    const above = highestOf(source) - own;
    // A colour that would leave the gamut is drawn in toward the grey of its luminosity.
    const fit = Math.min(1, own > 0 ? light / own : 1, above > 0 ? (1 - light) / above : 1);
    for (let channel = 0; channel < 3; channel++) source[channel] = light + ((source[channel] as number) - own) * fit;
  };

const BLENDS: Readonly<Record<BlendMode, Blend>> = {
  normal() {},
  multiply: byChannel((under, source) => under * source),
  screen: byChannel(screen),
  overlay: byChannel((under, source) => hardLight(source, under)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  'color-dodge': byChannel((under, source) => (under === 0 ? 0 : Math.min(1, under / (1 - source)))),
  'color-burn': byChannel((under, source) => (under === 1 ? 1 : 1 - Math.min(1, (1 - under) / source))),
  'hard-light': byChannel(hardLight),
  'soft-light': byChannel(softLight),
  difference: byChannel((under, source) => Math.abs(under - source)),
  exclusion: byChannel((under, source) => under + source - 2 * under * source),
  hue: byParts('source', 'under', 'under'),
  saturation: byParts('under', 'source', 'under'),
  color: byParts('source', 'source', 'under'),
  luminosity: byParts('under', 'under', 'source'),
};

/** Blends a sprite over the boxes of a sheet. The origin of the sprite's raster is at `corner`. */
export function blendOver(
  { bytes, words }: Pick<Arena, 'bytes' | 'words'>,
  sheet: Sheet,
  sprite: Sprite,
  corner: Point,
  { opacity, blend }: { readonly opacity: number; readonly blend: BlendMode },
  boxes: readonly Box[],
): void {
  const blendPixel = pixelBlender(bytes, BLENDS[blend], opacity);
  // Flat colour gives long runs of one pair of pixels, which is worked out once.
  let [lastOwn, lastHeld, lastResult] = [0, 0, 0];
  for (const { left, top, right, bottom } of boxes) {
    for (let y = top; y < bottom; y++) {
      let from = sprite.address / 4 + (y - corner.y) * sprite.width + left - corner.x;
      for (let at = sheet.addressOf(left, y) / 4, end = sheet.addressOf(right, y) / 4; at < end; at++, from++) {
        const own = words[from] as number;
        if (own >>> 24 === 0) continue;
        if (own !== lastOwn || words[at] !== lastHeld) {
          lastOwn = own;
          lastHeld = words[at] as number;
          blendPixel(from * 4, at * 4);
          lastResult = words[at] as number;
        } else words[at] = lastResult;
      }
    }
  }
}

/** Gives a function that blends the pixel at one address over the pixel at another. */
function pixelBlender(bytes: Uint8Array, blend: Blend, opacity: number) {
  const under: Rgb = [0, 0, 0];
  const mixed: Rgb = [0, 0, 0];
  return (from: number, at: number): void => {
    const own = bytes[from + 3] as number;
    const held = bytes[at + 3] as number;
    for (let channel = 0; channel < 3; channel++) {
      under[channel] = held && Math.min(1, (bytes[at + channel] as number) / held);
      mixed[channel] = Math.min(1, (bytes[from + channel] as number) / own);
    }
    blend(under, mixed);
    const alpha = (own * opacity) / 255;
    for (let channel = 0; channel < 3; channel++) {
      const alone = (bytes[from + channel] as number) * opacity * (1 - held / 255);
      const both = alpha * held * (mixed[channel] as number);
      bytes[at + channel] = Math.min(255, alone + both + (bytes[at + channel] as number) * (1 - alpha) + 0.5);
    }
    bytes[at + 3] = 255 * alpha + held * (1 - alpha) + 0.5;
  };
}
