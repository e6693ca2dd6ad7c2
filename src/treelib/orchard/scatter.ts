import type { Point } from '../../geometry/index.js';

export interface Site<Item> {
  readonly item: Item;
  readonly at: Point;
  /** Multiplies its distance from those already chosen, so an eager site comes sooner. Above 0. */
  readonly eagerness: number;
}

/** Pixels: the room that every site has before any is chosen. */
const OPEN_SPACE = 1000;

/** Chooses `count` sites, or all, each the furthest from those before it. However few are taken, they lie evenly. */
export function scatter<Item>(sites: readonly Site<Item>[], count = sites.length): Item[] {
  const waiting = sites.map(({ item, at: { x, y }, eagerness }) => {
    const weight = eagerness * eagerness;
    return { item, x, y, weight, claim: weight * OPEN_SPACE * OPEN_SPACE };
  });
  const chosen: Item[] = [];
  let last = { x: Infinity, y: Infinity };
  while (chosen.length < count) {
    let next = waiting[0];
    if (!next) break;
    for (const site of waiting) {
      const across = site.x - last.x;
      const down = site.y - last.y;
      site.claim = Math.min(site.claim, site.weight * (across * across + down * down));
      if (site.claim > next.claim) next = site;
    }
    waiting.splice(waiting.indexOf(next), 1);
    chosen.push(next.item);
    last = next;
  }
  return chosen;
}
