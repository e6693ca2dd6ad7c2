import type { Member, Scope } from '../../scene/index.js';
import { splitPartName } from '../../schema/index.js';

/** A thing or a part, found by the name that it has in a snapshot, such as `Orchard/Harold:Head`. */
export interface Found extends Scope {
  readonly member: Member;
  readonly part: string | undefined;
}

export function findIn(scopes: readonly Scope[], name: string): Found | undefined {
  for (const { prefix, world } of scopes) {
    if (!name.startsWith(prefix)) continue;
    const { thing, part } = splitPartName(name.slice(prefix.length));
    const member = world.members.get(thing);
    if (member?.name === thing) return { prefix, world, member, part };
  }
  return undefined;
}
