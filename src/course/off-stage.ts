import { boundsOf } from '../drawing/index.js';
import type { Stage } from '../scene/index.js';
import { type Element, LIMITS, type Problems, quote } from '../schema/index.js';

const SAMPLES = 40;
/** A figure is "off" when less than this much of its width or height is left in the picture... */
const MIN_VISIBLE_SHARE = 0.6;
/** ...and that matters when it lasts for this share of the film. */
const MIN_DURATION_SHARE = 0.15;
const ROUNDING_PIXELS = 50;

/**
 * The course's programs drew as far as their window reached, so some films use more room than their era's stage.
 * Only the right and the bottom count, since that is where a larger stage adds room.
 */
export function warnOfOffStage(stage: Stage, root: Element, problems: Problems): void {
  const { width, height, frames } = stage.settings;
  const figures = stage.members.filter(({ element }) => element.attributes.has('rig'));
  const samples = Array.from(
    { length: SAMPLES },
    (_, index) =>
      stage.at((index * frames) / SAMPLES, ({ name }) => figures.some((figure) => figure.name === name)).children,
  ).flat();
  const needed = { width, height };
  const names: string[] = [];
  for (const { name } of figures) {
    const off = samples
      .filter((node) => node.name === name)
      .map(boundsOf)
      .filter(
        ({ left, top, right, bottom }) =>
          (width - left) / (right - left) < MIN_VISIBLE_SHARE || (height - top) / (bottom - top) < MIN_VISIBLE_SHARE,
      );
    if (off.length < MIN_DURATION_SHARE * SAMPLES) continue;
    names.push(quote(name));
    for (const { right, bottom } of off) {
      needed.width = Math.max(needed.width, right);
      needed.height = Math.max(needed.height, bottom);
    }
  }
  if (names.length === 0) return;
  const size = [needed.width, needed.height].map((side) =>
    Math.min(LIMITS.side, Math.ceil(side / ROUNDING_PIXELS) * ROUNDING_PIXELS),
  );
  const who = `${names.join(' and ')} ${names.length > 1 ? 'spend' : 'spends'}`;
  problems.warn(
    root,
    'off-stage',
    `${who} long outside the ${width}x${height} stage; to see more, try --stage ${size.join('x')}`,
  );
}
