import { type Interval, smoothstep } from '../../geometry/index.js';
import type { Element, Problems } from '../../schema/index.js';

/** When a thing shows: from `start`, and up to but not at `end`. Either may be infinite. */
export interface Lifetime extends Interval {
  /** Frames. */
  readonly fade: number;
}

export function readLifetime(
  element: Element,
  { start, end, fade }: Partial<Lifetime> & { fade: number },
  problems: Problems,
): Lifetime {
  if (end !== undefined && end <= (start ?? 0)) {
    problems.warn(
      element,
      'no-effect',
      `the ${element.name} starts at frame ${start ?? 0} and ends at ${end}, so it never shows`,
    );
  }
  return { start: start ?? -Infinity, end: end ?? Infinity, fade };
}

/** A factor on a thing's opacity. */
export const presenceAt = ({ start, end, fade }: Lifetime, frame: number): number =>
  smoothstep(start, start + fade, frame) * (1 - smoothstep(end - fade, end, frame));
