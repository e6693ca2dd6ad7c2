import { type Element, LIMITS, looseName, Names, type Problems, placeOf, quote } from '../kit/index.js';
import { nameOf } from './declarations.js';
import { THING_KINDS } from './elements.js';
import { pastLimit, refuseTooManyTrees, Totals } from './limits.js';
import { carriedPath } from './things/carrying.js';
import { Holders } from './things/holders.js';
import type { Making, Member, Path } from './things/thing.js';
import { KINDS } from './timeline/channel-kinds.js';
import type { Channels } from './timeline/channels.js';

/** Channels go by these names, so things cannot. */
export const RESERVED_NAMES = ['wind', 'camera'];

/** The declarations of things, by name and in file order, less those that cannot be told apart. */
export function listThings(declarations: readonly Element[], problems: Problems): Map<string, Element> {
  const things = new Map<string, Element>();
  refuseTooManyTrees(declarations.filter(({ name }) => name === 'tree'));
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

/** Makes every thing, and then ties them together: who carries what, and which basket a tree fills. */
export function makeCast(
  things: ReadonlyMap<string, Element>,
  channelsOf: (name: string) => Channels,
  shared: Omit<Making, 'name' | 'element' | 'channels' | 'totals'>,
): Member[] {
  const cast = new Names<Member>();
  const holders = new Holders(cast, shared.problems);
  const totals = new Totals();
  let parts = 0;
  const links = [...things].flatMap(([name, element]) => {
    const channels = channelsOf(name);
    const made = THING_KINDS.get(element.name)?.make({ ...shared, name, element, channels, totals });
    if (!made) return [];
    const { thing, placed } = made;
    parts += thing.joints?.values().length ?? 0;
    if (parts > LIMITS.parts) throw pastLimit(element, 'the actors have more parts', LIMITS.parts);
    const holder = channels.track('holder', KINDS.reference, {
      name: placed.holder ?? '',
      place: placeOf(element, 'holder'),
    });
    let path: Path = (frame) => thing.motion.pose(frame);
    const member: Member = {
      name,
      element,
      thing,
      parallax: placed.parallax ?? thing.parallax ?? 1,
      isScenery: placed.scenery ?? element.name === 'backdrop',
      path: (frame) => path(frame),
      holder: (frame) => holder.at(frame).name || undefined,
    };
    cast.set(name, member);
    return () => {
      const handovers = holders.handovers(member, holder);
      if (handovers.length > 0) path = carriedPath(thing, handovers, shared.fps);
      thing.link?.(member, cast);
    };
  });
  for (const link of links) link();
  holders.refuseLoops();
  return cast.values();
}
