import { pastLimit } from '../../document/index.js';
import { didYouMean, LIMITS, type Names, type Problems, quote } from '../../schema/index.js';
import { Dependencies } from './dependencies.js';
import type { Member } from './thing.js';

/** Each masked thing's mask. Refuses things that would have to be drawn in order to draw themselves. */
export function readMasks(members: Names<Member>, declared: Names<unknown>, problems: Problems): Map<Member, Member> {
  const masks = new Map<Member, Member>();
  for (const member of members.values()) {
    if (!member.mask) continue;
    const { name, place } = member.mask;
    const mask = members.get(name);
    if (mask) masks.set(member, mask);
    else if (!declared.get(name))
      problems.error(
        place,
        'unknown-name',
        `${quote(name)} cannot mask ${quote(member.name)}: nothing is named that${didYouMean(name, members.keys())}`,
      );
  }
  if (masks.size === 0) return masks;
  const dependencies = new Dependencies();
  const unpainted = new Set(masks.values());
  for (const member of members.values()) {
    const mask = masks.get(member);
    if (member.parent && !unpainted.has(member)) dependencies.add(member.parent, member, 'holds', member.element);
    if (mask && member.mask) dependencies.add(member, mask, 'is masked by', member.mask.place);
  }
  // A mask is drawn once for each thing that uses it, and may be a group of masked things.
  const sizes = dependencies.refuseLoops('mask', problems);
  let drawn = 0;
  for (const member of members.values().filter((one) => !one.parent && !unpainted.has(one))) {
    drawn += sizes.get(member) ?? 1;
    if (drawn > LIMITS.sceneElements)
      throw pastLimit(member.element, 'with their masks, more things are drawn', LIMITS.sceneElements);
  }
  return masks;
}
