import { pastLimit } from '../document/index.js';
import { type Element, looseName, Names, nameOf, type Problems, placeOf, quote } from '../schema/index.js';
import { THING_KINDS } from './elements.js';
import { pickedProps, stepsOf } from './script/outline.js';
import { Constraints } from './things/constraints.js';
import type { ThingContext, ThingKind } from './things/kind.js';
import { readLifetime } from './things/lifetime.js';
import { readMasks } from './things/masks.js';
import { PICKED_FRUIT } from './things/picked-fruit.js';
import type { Member } from './things/thing.js';
import type { Channels } from './timeline/channels.js';
import { LOOK_PROPERTIES, THING_PROPERTIES } from './timeline/properties.js';
import type { WorldModel } from './world.js';

/** Channels go by these names, so things cannot. A thing may be named `season`, and then takes that channel. */
export const RESERVED_NAMES = ['wind', 'camera'];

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

/** A thing's element, and the name of the group that it is in. */
interface Declared {
  readonly element: Element;
  readonly group: string | undefined;
  readonly kind: ThingKind;
}

/** The declarations of things, by name and in file order, less those that cannot be told apart. Fruit that scripts pick comes last. */
export function listThings(root: Element, problems: Problems): Map<string, Declared> {
  const things = new Map<string, Declared>();
  const count = thingCounter();
  const list = (element: Element, group: string | undefined, kind = THING_KINDS.get(element.name)) => {
    if (!kind) return;
    count(element);
    const name = nameOf(element);
    const place = placeOf(element, 'name');
    const twin = things.get(name)?.element;
    if (RESERVED_NAMES.includes(looseName(name))) {
      problems.error(place, 'bad-name', `${quote(name)} names a channel of its own, so it cannot name a thing`);
    } else if (twin) {
      const where = `${twin.source.file}:${twin.source.locate(twin.offset).line}`;
      problems.error(place, 'repeated-name', `there is already a thing named ${quote(name)}, at ${where}; rename one`);
    } else things.set(name, { element, group, kind });
    if (kind.holdsThings) for (const child of element.children) list(child, name);
  };
  for (const element of root.children) list(element, undefined);
  for (const element of pickedProps(stepsOf(root), [...things.keys()])) list(element, undefined, PICKED_FRUIT);
  return things;
}

/** Builds every thing, and finds what carries and masks each. */
export function buildMembers(
  things: ReadonlyMap<string, Declared>,
  channelsOf: (name: string) => Channels,
  shared: Omit<ThingContext, 'name' | 'element' | 'channels' | 'isInGroup'>,
): Pick<WorldModel, 'members' | 'constraints' | 'masks'> {
  const { problems, totals } = shared;
  const members = new Names<Member>();
  for (const [name, { element, group, kind }] of things) {
    const channels = channelsOf(name);
    const parent = group === undefined ? undefined : members.get(group);
    const built = kind.build({ ...shared, name, element, channels, isInGroup: group !== undefined });
    if (!built) continue;
    const { thing, placed } = built;
    totals.add('parts', thing.joints?.values().length ?? 0, element);
    const reference = (attribute: string, value: string) => ({ name: value, place: placeOf(element, attribute) });
    const look = channels.tracks(LOOK_PROPERTIES, placed);
    if (parent && placed.parallax !== undefined) {
      problems.warn(
        placeOf(element, 'parallax'),
        'no-effect',
        `${quote(name)} follows the camera as its group does; give the group "parallax"`,
      );
    }
    if (placed.along === undefined && (!look.progress.isStill || look.progress.declared !== 0 || placed.orient)) {
      problems.warn(element, 'no-effect', `${quote(name)} has "progress" or "orient", but goes "along" nothing`);
    }
    const holder = channels.track('holder', THING_PROPERTIES.holder, reference('holder', placed.holder ?? ''));
    members.set(name, {
      name,
      element,
      thing,
      parent,
      parallax: parent?.parallax ?? placed.parallax ?? thing.parallax ?? 1,
      isScenery: placed.scenery ?? (parent?.isScenery || (kind.isScenery ?? false)),
      holder,
      handovers: [{ frame: 0, value: holder.declared }, ...holder.keyframes]
        .filter(({ value }, index, all) => value.name !== (all[index - 1]?.value.name ?? ''))
        .map(({ frame, value }) => ({ frame, holder: value })),
      lifetime: readLifetime(
        element,
        { start: kind.ownsStart ? undefined : placed.start, end: placed.end, fade: placed.fade },
        problems,
      ),
      look,
      mask: placed.mask === undefined ? undefined : reference('mask', placed.mask),
      along: placed.along === undefined ? undefined : { ...reference('along', placed.along), orients: placed.orient },
    });
  }
  const declared = new Names(things);
  return {
    members,
    constraints: new Constraints(members, declared, shared),
    masks: readMasks(members, declared, problems),
  };
}
