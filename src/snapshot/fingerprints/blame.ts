import { IntervalIndex } from '../../geometry/index.js';
import type { Film, World } from '../../scene/index.js';
import { partName, splitPartName } from '../../schema/index.js';
import type { SnapshotChange } from '../result.js';
import { ABSENT, type Likeness, likeness } from './fingerprint.js';
import { thingOf, unchangedThings } from './renames.js';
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
    const world = film.evaluate(frame);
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
    if (![...found.keys()].some((name) => world.members.get(name)?.thing.feelsWind)) found.delete('wind');
    const causes = [...found.keys()].filter((name) => {
      const kind = found.get(name);
      if (kind === 'came or went') return !ancestorsOf(world, name).some((above) => found.get(above) === kind);
      return kind === 'redrawn' || !leadersOf(world, name, now).some((leader) => found.has(leader));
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

/** The parts that a part hangs from, and then its thing. */
function ancestorsOf(world: World, name: string): string[] {
  const { thing, part } = splitPartName(name);
  if (part === undefined) return [];
  const joints = world.members.get(thing)?.thing.joints;
  const ancestors: string[] = [];
  for (let above = joints?.get(part)?.parent; above !== undefined; above = joints?.get(above)?.parent) {
    ancestors.push(partName(thing, above));
  }
  return [...ancestors, thing];
}

/** What moves something that has no fixed place beside it: a carried thing's holders, or a bubble's speaker. */
function leadersOf(world: World, name: string, { overlays }: Survey): string[] {
  if (overlays.has(name)) return ['camera', ...ancestorsOf(world, name), ...holdersOf(world, thingOf(name))];
  return holdersOf(world, name);
}

function holdersOf(world: World, name: string): string[] {
  const member = world.members.get(name);
  const holder = splitPartName((member && world.stateOf(member).holder) ?? '');
  const carrier = world.members.get(holder.thing);
  if (!carrier) return [];
  const part = carrier.thing.joints?.match(holder.part ?? '');
  const hand = part === undefined ? carrier.name : partName(carrier.name, part);
  return [hand, ...ancestorsOf(world, hand), ...holdersOf(world, carrier.name)];
}
