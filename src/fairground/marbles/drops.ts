import { didYouMean, Names, placeOf, quote } from '../../schema/index.js';
import { type AttractionContext, inOrder, readCues } from '../context.js';
import { DROP } from './elements.js';
import type { Machine, Tube } from './machine.js';
import type { Drop } from './rules.js';

/** The drops, each linked to the next one into its tube. */
export function readDrops(context: AttractionContext, { tubes }: Machine): Drop[] {
  const names = new Names(tubes.map((tube) => [tube.name, tube]));
  const latest = new Map<Tube, { next: Drop | undefined }>();
  let dropped = 0;
  return inOrder(context, readCues(context, 'drop', DROP)).flatMap(({ tube: name, ...cue }) => {
    const tube = name === undefined ? tubes[0] : names.get(name);
    if (!tube) {
      const message = `<drop> is for ${quote(name ?? '')}, which is not a tube${didYouMean(name ?? '', names.keys())}`;
      context.problems.error(placeOf(cue.element, 'tube'), 'unknown-name', message);
      return [];
    }
    const drop = { ...cue, tube, serial: dropped, next: undefined };
    const before = latest.get(tube);
    if (before) before.next = drop;
    latest.set(tube, drop);
    dropped += cue.count;
    return drop;
  });
}
