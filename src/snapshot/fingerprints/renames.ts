import { splitPartName } from '../../schema/index.js';
import { ABSENT } from './fingerprint.js';
import type { Fingerprints } from './survey.js';

export const thingOf = (name: string): string => splitPartName(name).thing;

/**
 * The things that are as they were in a frame, if perhaps under another name: what a name stood for is still there, and
 * what it stands for now was there before. Putting an unnamed thing in front of its like renames them all.
 */
export function unchangedThings(before: Fingerprints, now: Fingerprints, frame: number): Set<string> {
  const [were, are] = [signatures(before, frame), signatures(now, frame)];
  const [lost, gained] = [unmatched(were, are), unmatched(are, were)];
  return new Set([...were.keys(), ...are.keys()].filter((thing) => !lost.has(thing) && !gained.has(thing)));
}

/** For each thing that is drawn, its fingerprints and its parts', without its own name. */
function signatures({ named }: Fingerprints, frame: number): Map<string, string> {
  const lines = new Map<string, string[]>();
  for (const [name, series] of named) {
    const fingerprint = series.at(frame);
    if (fingerprint === ABSENT) continue;
    const thing = thingOf(name);
    const own = lines.get(thing) ?? [];
    own.push(`${name.slice(thing.length)} ${fingerprint}`);
    lines.set(thing, own);
  }
  return new Map([...lines].map(([thing, own]) => [thing, own.sort().join('\n')]));
}

/** The things of `these` that are left when each is paired with one of `those` that is the same, its namesake first. */
function unmatched(these: ReadonlyMap<string, string>, those: ReadonlyMap<string, string>): Set<string> {
  const spare = new Map<string, number>();
  for (const [thing, signature] of those) {
    if (these.get(thing) !== signature) spare.set(signature, (spare.get(signature) ?? 0) + 1);
  }
  const left = new Set<string>();
  for (const [thing, signature] of these) {
    if (those.get(thing) === signature) continue;
    const count = spare.get(signature) ?? 0;
    if (count > 0) spare.set(signature, count - 1);
    else left.add(thing);
  }
  return left;
}
