import { pastLimit, Totals } from '../document/index.js';
import { type Element, LIMITS, looseName, Names, nameOf, type Problems, placeOf, quote } from '../schema/index.js';
import { THING_KINDS } from './elements.js';
import { carried } from './things/carrying.js';
import { Holders } from './things/holders.js';
import type { ThingContext } from './things/kind.js';
import type { Constraint, Member } from './things/thing.js';
import type { Channels } from './timeline/channels.js';
import { STAGE_PROPERTIES, THING_PROPERTIES } from './timeline/properties.js';
import type { WorldModel } from './world.js';

/** Channels go by these names, so things cannot. */
export const RESERVED_NAMES = [...Object.keys(STAGE_PROPERTIES), 'camera'];

/** Gives a function that is shown elements in turn, and throws at the first thing past its kind's limit. */
export function thingCounter(): (element: Element) => void {
  const counts = new Map<string, number>();
  return (element) => {
    const { name } = element;
    const limit = THING_KINDS.get(name)?.limit;
    if (limit === undefined) return;
    const count = (counts.get(name) ?? 0) + 1;
    if (count > limit) throw pastLimit(element, `the scene has more ${name}s`, limit);
    counts.set(name, count);
  };
}

/** The declarations of things, by name and in file order, less those that cannot be told apart. */
export function listThings(declarations: readonly Element[], problems: Problems): Map<string, Element> {
  const things = new Map<string, Element>();
  declarations.forEach(thingCounter());
  for (const element of declarations.filter(({ name }) => THING_KINDS.has(name))) {
    const name = nameOf(element);
    const place = placeOf(element, 'name');
    const twin = things.get(name);
    if (RESERVED_NAMES.includes(looseName(name))) {
      problems.error(place, 'bad-name', `${quote(name)} names a channel of its own, so it cannot name a thing`);
    } else if (twin) {
      const where = `${twin.source.file}:${twin.source.locate(twin.offset).line}`;
      problems.error(place, 'repeated-name', `there is already a thing named ${quote(name)}, at ${where}; rename one`);
    } else things.set(name, element);
  }
  return things;
}

/** Builds every thing, and then ties them together: who carries what, and which basket a tree fills. */
export function buildMembers(
  things: ReadonlyMap<string, Element>,
  channelsOf: (name: string) => Channels,
  shared: Omit<ThingContext, 'name' | 'element' | 'channels' | 'totals'>,
): Pick<WorldModel, 'members' | 'constraints'> {
  const members = new Names<Member>();
  const totals = new Totals();
  let parts = 0;
  for (const [name, element] of things) {
    const channels = channelsOf(name);
    const kind = THING_KINDS.get(element.name);
    const built = kind?.build({ ...shared, name, element, channels, totals });
    if (!kind || !built) continue;
    const { thing, placed } = built;
    parts += thing.joints?.values().length ?? 0;
    if (parts > LIMITS.parts) throw pastLimit(element, 'the actors have more parts', LIMITS.parts);
    const firstHolder = { name: placed.holder ?? '', place: placeOf(element, 'holder') };
    members.set(name, {
      name,
      element,
      thing,
      parallax: placed.parallax ?? thing.parallax ?? 1,
      isScenery: placed.scenery ?? kind.isScenery ?? false,
      holder: channels.track('holder', THING_PROPERTIES.holder, firstHolder),
    });
  }
  const holders = new Holders(members, shared.problems);
  const constraints = new Map<Member, Constraint>();
  for (const member of members.values()) {
    const handovers = holders.handovers(member);
    if (handovers.length > 0) constraints.set(member, carried(member.thing, handovers, shared.fps));
    member.thing.link?.(member, members);
  }
  holders.refuseLoops();
  return { members, constraints };
}
