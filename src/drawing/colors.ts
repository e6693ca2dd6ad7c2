import { clamp, lerp } from '../geometry/index.js';

// Colours here are `#rrggbb`, or `#rrggbbaa` when they are not opaque.

export const CLEAR = '#00000000';

/** Red, green, blue and alpha, from 0 to 255. */
export const levelsIn = (color: string) =>
  [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || 'ff', 16)) as [number, number, number, number];

/** The inverse of `levelsIn`. With no alpha, it is opaque. */
export function colorOf(levels: readonly number[]): string {
  const hex = levels.map((level) => clamp(Math.round(level), 0, 255).toString(16).padStart(2, '0')).join('');
  return `#${hex.endsWith('ff') ? hex.slice(0, 6) : hex}`;
}

export const isClear = (color: string): boolean => color.length === CLEAR.length && color.endsWith('00');

export const isOpaque = (color: string): boolean => color.length < CLEAR.length;

/** From 0 to 1. */
export const opacityOf = (color: string): number => levelsIn(color)[3] / 255;

export function fadedColor(color: string, opacity: number): string {
  const [red, green, blue, alpha] = levelsIn(color);
  return colorOf([red, green, blue, alpha * opacity]);
}

/** As in CSS, each colour counts as much as it shows, so a fade from `transparent` does not pass through grey. */
export function mixColors(from: string, to: string, share: number): string {
  const [one, other] = [levelsIn(from), levelsIn(to)];
  const alpha = lerp(one[3], other[3], share);
  if (alpha <= 0) return CLEAR;
  const mixed = [0, 1, 2].map(
    (channel) => lerp((one[channel] ?? 0) * one[3], (other[channel] ?? 0) * other[3], share) / alpha,
  );
  return colorOf([...mixed, alpha]);
}
