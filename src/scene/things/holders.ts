import { shifted } from '../../geometry/index.js';
import type { Reference } from '../../schema/index.js';
import { didYouMean, LIMITS, type Names, type Problems, quote, splitPartName } from '../../schema/index.js';
import type { Handover } from './carrying.js';
import type { Constraint, Member } from './thing.js';

/** Turns the names in `holder` channels into constraints, and refuses things that would carry each other. */
export class Holders {
  readonly #members: Names<Member>;
  readonly #problems: Problems;
  readonly #carriers = new Map<Member, Map<Member, Reference>>();

  constructor(members: Names<Member>, problems: Problems) {
    this.#members = members;
    this.#problems = problems;
  }

  handovers(member: Member): Handover[] {
    const { holder } = member;
    const changes = [{ frame: 0, value: holder.declared }, ...holder.keyframes].filter(
      ({ value }, index, all) => value.name !== (all[index - 1]?.value.name ?? ''),
    );
    return changes.map(({ frame, value }) => ({
      frame,
      hand: value.name === '' ? undefined : this.#hand(member, value),
    }));
  }

  /** Call when every member's handovers have been read. */
  refuseLoops(): void {
    const depths = new Map<Member, number>();
    const depthOf = (member: Member, chain: readonly Member[]): number => {
      let depth = depths.get(member) ?? 0;
      if (depths.has(member)) return depth;
      for (const [carrier, { place }] of this.#carriers.get(member) ?? []) {
        if (chain.includes(carrier)) {
          const loop = [...chain.slice(chain.indexOf(carrier)), carrier].map(({ name }) => quote(name));
          this.#problems.error(place, 'cycle', `things cannot hold each other: ${loop.join(' is held by ')}`);
          continue;
        }
        depth = Math.max(
          depth,
          1 + (chain.length > LIMITS.nesting ? LIMITS.nesting : depthOf(carrier, [...chain, carrier])),
        );
        if (depth === LIMITS.nesting + 1) {
          this.#problems.error(place, 'limit', `things hold each other deeper than the limit of ${LIMITS.nesting}`);
        }
      }
      depths.set(member, depth);
      return depth;
    };
    for (const member of this.#carriers.keys()) depthOf(member, [member]);
  }

  #hand(member: Member, reference: Reference): Constraint | undefined {
    const { thing: name, part } = splitPartName(reference.name);
    const fail = (cause: string) =>
      void this.#problems.error(
        reference.place,
        'unknown-name',
        `${quote(reference.name)} cannot hold ${quote(member.name)}: ${cause}`,
      );
    const carrier = this.#members.get(name);
    if (!carrier) return fail(`nothing is named ${quote(name)}${didYouMean(name, this.#members.keys())}`);
    this.#carriers.set(member, (this.#carriers.get(member) ?? new Map()).set(carrier, reference));
    if (part === undefined) return (world) => world.stateOf(carrier).pose;
    const { joints } = carrier.thing;
    const joint = joints?.get(part);
    if (!joint) return fail(`it has no part ${quote(part)}${didYouMean(part, joints?.keys() ?? [])}`);
    return (world) => {
      const { pose, parts } = world.stateOf(carrier);
      return shifted(parts[joint.index]?.pose ?? pose, joint.grip);
    };
  }
}
