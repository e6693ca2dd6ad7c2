import type { Size } from '../../geometry/index.js';
import { LIMITS } from '../../schema/index.js';
import { REM } from './properties.js';
import type { SvgElement } from './tree.js';

/** Pixels in each CSS unit. */
const UNITS: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: REM,
  rem: REM,
  ex: REM / 2,
};

/** What a browser gives an image that has no size. */
export const DEFAULT_SIZE: Size = { width: 300, height: 150 };
/** The longer side of an image whose `viewBox` has too many units for them to be pixels. */
const FITTED_SIDE = 512;

/** In pixels. A percentage is no length, since an image has nothing around it. */
export function lengthOf(text: string | undefined): number | undefined {
  const [, count, unit = ''] = /^\s*([-+]?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/i.exec(text ?? '') ?? [];
  const length = Number(count) * (UNITS[unit.toLowerCase()] ?? Number.NaN);
  return Number.isFinite(length) ? length : undefined;
}

function viewBoxOf({ attributes }: SvgElement): Size | undefined {
  const [, , width = 0, height = 0] = (attributes.get('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width > 0 && height > 0 && Number.isFinite(width * height) ? { width, height } : undefined;
}

/** The size in pixels that the root element gives, if it gives one. */
export function sizeOf(root: SvgElement): Size | undefined {
  const [width, height] = [lengthOf(root.attributes.get('width')), lengthOf(root.attributes.get('height'))];
  const box = viewBoxOf(root);
  if (width !== undefined && height !== undefined) return { width, height };
  if (!box) return undefined;
  const longer = Math.max(box.width, box.height);
  const fitted = longer > LIMITS.side ? FITTED_SIDE / longer : 1;
  const scale = width !== undefined ? width / box.width : height !== undefined ? height / box.height : fitted;
  return { width: box.width * scale, height: box.height * scale };
}
