import { best } from '../choice.js';
import { distance } from '../heading.js';
import { isTuft } from '../leaves/leaf-art.js';
import { leafingTime } from './growth.js';
import { scatter } from './scatter.js';
import type { Shoot } from './shoot.js';

/** By tone, the priority with which leaves appear on a growing tree. */
const LEAFING_PRIORITY = [0.3, 0.5, 1, 1, 0.6, 0.5];

/** The tones below this are those of shade. */
const SHADED_BELOW = 2;

/**
 * Sets each shoot's `born` so that the crown fills evenly. Mid-green sprigs come first, since a sapling has no deep
 * shade and pale leaves are hard to see against grass.
 */
export function scheduleLeafing(shoots: readonly Shoot[]): void {
  const isShaded = ({ sprite }: Shoot) => (sprite.tone ?? 0) < SHADED_BELOW;
  const candidates = shoots.map((item) => {
    const earliness = LEAFING_PRIORITY[item.sprite.tone ?? 0] ?? 1;
    return { item, at: item.anchor.rest, priority: earliness * (isTuft(item) ? 1 : 1.4) };
  });
  for (const [order, shoot] of scatter(candidates).entries()) shoot.born = leafingTime(order / shoots.length);
  // A dark sprig waits for the tuft that it grows from, or it would hang in the air.
  const tufts = shoots.filter(isTuft);
  for (const sprig of shoots.filter((shoot) => !isTuft(shoot) && isShaded(shoot))) {
    sprig.born = Math.max(sprig.born, best(tufts, ({ anchor }) => -distance(anchor.rest, sprig.anchor.rest)).born);
  }
}
