import type { Point } from '../../geometry/index.js';

export interface Candidate<Item> {
  readonly item: Item;
  readonly at: Point;
  /** Multiplies its distance from those already chosen, so a higher one is chosen sooner. Above 0. */
  readonly priority: number;
}

/** Pixels: the distance that every candidate starts with, before any is chosen. */
const OPEN_SPACE = 1000;

/** Farthest-point sampling: each choice is the furthest from those before it, so any number of them lie evenly. */
export function scatter<Item>(candidates: readonly Candidate<Item>[], count = candidates.length): Item[] {
  const waiting = candidates.map(({ item, at: { x, y }, priority }) => {
    const weight = priority * priority;
    return { item, x, y, weight, score: weight * OPEN_SPACE * OPEN_SPACE };
  });
  const chosen: Item[] = [];
  let last = { x: Infinity, y: Infinity };
  while (chosen.length < count) {
    let next = waiting[0];
    if (!next) break;
    for (const candidate of waiting) {
      const across = candidate.x - last.x;
      const down = candidate.y - last.y;
      candidate.score = Math.min(candidate.score, candidate.weight * (across * across + down * down));
      if (candidate.score > next.score) next = candidate;
    }
    waiting.splice(waiting.indexOf(next), 1);
    chosen.push(next.item);
    last = next;
  }
  return chosen;
}
