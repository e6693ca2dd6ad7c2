import { IntervalIndex } from '../../geometry/index.js';
import type { Film, Scope } from '../../scene/index.js';
import { partName, splitPartName } from '../../schema/index.js';
import type { SnapshotChange } from '../result.js';
import { ABSENT, type Likeness, likeness } from './fingerprint.js';
import { thingOf, unchangedThings } from './renames.js';
import { findIn } from './scopes.js';
import type { Series } from './series.js';
import type { Fingerprints, Survey } from './survey.js';

/** What is left when a frame differs although everything in it is as it was. */
const PAINT_ORDER = 'paint order';

/** What changed in which frames, earliest first. Frames that only one of the movies has are left out. */
export function blame(film: Film, before: Fingerprints, now: Survey): SnapshotChange[] {
  const present = new IntervalIndex([...new Set([...now.named.keys(), ...before.named.keys()])], (name) =>
    [before, now].flatMap(({ named }) => named.get(name)?.presences() ?? []),
  );
  const changes = new Map<string, [number, number][]>();
  for (let frame = 0; frame < Math.min(before.whole.length, now.whole.length); frame++) {
    if (likeness(before.whole.at(frame), now.whole.at(frame)) === 'same') continue;
    const names = present.at(frame);
    const scopes = film.scopesAt(frame);
    const found = new Map<string, Likeness | 'came or went'>();
    for (const name of names) {
      const [one = ABSENT, other = ABSENT] = [before, now].map(({ named }) => named.get(name)?.at(frame));
      const kind = (one === ABSENT) === (other === ABSENT) ? likeness(one, other) : 'came or went';
      if (kind !== 'same') found.set(name, kind);
    }
    if ([...found.values()].includes('came or went')) {
      const unchanged = unchangedThings(only(names, before), only(names, now), frame);
      for (const name of found.keys()) if (unchanged.has(thingOf(name))) found.delete(name);
    }
    for (const { prefix, world } of scopes) {
      const things = [...found.keys()].map((name) => findIn(scopes, name));
      if (!things.some((one) => one?.prefix === prefix && one.member.thing.feelsWind)) found.delete(`${prefix}wind`);
      const isFelt = things.some((one) => one?.prefix === prefix && one.member.thing.feelsSeason);
      if (!isFelt && !world.members.get('season')) found.delete(`${prefix}season`);
    }
    const causes = [...found.keys()].filter((name) => {
      const kind = found.get(name);
      if (kind === 'came or went') return !ancestorsOf(scopes, name).some((above) => found.get(above) === kind);
      return kind === 'redrawn' || !leadersOf(scopes, name, now).some((leader) => found.has(leader));
    });
    for (const name of causes.length > 0 ? causes : [PAINT_ORDER]) {
      const ranges = changes.get(name) ?? [];
      const last = ranges.at(-1);
      if (last?.[1] === frame - 1) last[1] = frame;
      else ranges.push([frame, frame]);
      changes.set(name, ranges);
    }
  }
  return [...changes].map(([name, frames]) => ({ name, frames }));
}

function only(names: readonly string[], { whole, named }: Fingerprints): Fingerprints {
  const kept = new Map<string, Series>();
  for (const name of names) {
    const series = named.get(name);
    if (series) kept.set(name, series);
  }
  return { whole, named: kept };
}

/** The parts that a part hangs from, then its thing, that thing's groups, and the shots that it is in. */
function ancestorsOf(scopes: readonly Scope[], name: string): string[] {
  const shots = [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
  const found = findIn(scopes, name);
  if (!found) return [...(thingOf(name) === name ? [] : [thingOf(name)]), ...shots];
  const { prefix, member, part } = found;
  const { joints } = member.thing;
  const ancestors: string[] = [];
  for (let above = joints?.get(part ?? '')?.parent; above !== undefined; above = joints?.get(above)?.parent) {
    ancestors.push(partName(member.name, above));
  }
  for (let above = part === undefined ? member.parent : member; above; above = above.parent) ancestors.push(above.name);
  return [...ancestors.map((ancestor) => prefix + ancestor), ...shots];
}

/** What moves something that has no fixed place beside it: its holders or its path, or a bubble's speaker. */
function leadersOf(scopes: readonly Scope[], name: string, { overlays }: Survey): string[] {
  if (!overlays.has(name)) return guidesOf(scopes, name);
  return [
    `${findIn(scopes, name)?.prefix ?? ''}camera`,
    ...ancestorsOf(scopes, name),
    ...guidesOf(scopes, thingOf(name)),
  ];
}

function guidesOf(scopes: readonly Scope[], name: string): string[] {
  const found = findIn(scopes, name);
  if (!found || found.part !== undefined) return [];
  const { prefix, world, member } = found;
  const { thing, part = '' } = splitPartName(world.stateOf(member).holder ?? member.along?.name ?? '');
  const guide = world.members.get(thing);
  if (!guide) return [];
  const joint = guide.thing.joints?.match(part);
  const hand = prefix + (joint === undefined ? guide.name : partName(guide.name, joint));
  return [hand, ...ancestorsOf(scopes, hand), ...guidesOf(scopes, prefix + guide.name)];
}
