import { LIMITS, type Place, type Problems, quote } from '../../schema/index.js';
import type { Member } from './thing.js';

interface Edge {
  readonly place: Place;
  /** Goes between the two names in a message, such as `is held by`. */
  readonly relation: string;
}

/** Which things need which others, so that none needs itself and no chain is too long. */
export class Dependencies {
  readonly #edges = new Map<Member, Map<Member, Edge>>();

  add(member: Member, needed: Member, relation: string, place: Place): void {
    this.#edges.set(member, (this.#edges.get(member) ?? new Map()).set(needed, { relation, place }));
  }

  /** `verb` is what the things do to each other. Returns how many things each needs, counting one each time it is met. */
  refuseLoops(verb: string, problems: Problems): Map<Member, number> {
    const depths = new Map<Member, number>();
    const sizes = new Map<Member, number>();
    const depthOf = (member: Member, chain: readonly Member[]): number => {
      if (depths.has(member)) return depths.get(member) ?? 0;
      let [depth, size] = [0, 1];
      for (const [needed, { place }] of this.#edges.get(member) ?? []) {
        if (chain.includes(needed)) {
          problems.error(
            place,
            'cycle',
            `things cannot ${verb} each other: ${this.#described([...chain.slice(chain.indexOf(needed)), needed])}`,
          );
          continue;
        }
        depth = Math.max(
          depth,
          1 + (chain.length > LIMITS.nesting ? LIMITS.nesting : depthOf(needed, [...chain, needed])),
        );
        size += sizes.get(needed) ?? 1;
        if (depth === LIMITS.nesting + 1)
          problems.error(place, 'limit', `things ${verb} each other deeper than the limit of ${LIMITS.nesting}`);
      }
      depths.set(member, depth);
      sizes.set(member, size);
      return depth;
    };
    for (const member of this.#edges.keys()) depthOf(member, [member]);
    return sizes;
  }

  #described(loop: readonly Member[]): string {
    const relationTo = (member: Member, index: number) =>
      this.#edges.get(loop[index - 1] as Member)?.get(member)?.relation;
    return loop
      .map((member, index) => (index === 0 ? quote(member.name) : `${relationTo(member, index)} ${quote(member.name)}`))
      .join(' ');
  }
}
