import { pastLimit } from '../document/index.js';
import { LIMITS, type Place } from '../schema/index.js';

/** Refuses a course file before its trees are declared one by one. */
export function refuseTooManyTrees(trees: readonly Place[]): void {
  const extra = trees[LIMITS.trees];
  if (extra) throw pastLimit(extra, 'the scene has more trees', LIMITS.trees);
}
