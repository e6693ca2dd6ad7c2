import type { DisplayNode } from '../drawing/index.js';
import { type Place, type Problems, quote } from '../schema/index.js';
import type { Film } from './film.js';

/** Pixels, or a share of an opacity. A full turn leaves a thing this near where it began, and no eye sees less. */
const TOLERANCE = 0.01;
const MOST_NAMED = 5;

/** Warns of what is not the same in the frame after a loop's last as in its first. */
export function checkLoop(film: Film, place: Place, problems: Problems): void {
  const { frames, loop } = film.settings;
  if (!loop || problems.errors.length > 0) return;
  const [first, next] = [film.at(0).children, film.at(frames).children];
  if (isAlike(first, next)) return;
  const names = [...new Set([...first, ...next].map(({ name }) => name))];
  const named = (nodes: readonly DisplayNode[], name: string) => nodes.filter((node) => node.name === name);
  const changed = names.filter((name) => !isAlike(named(first, name), named(next, name)));
  const more = changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more` : '';
  const what =
    changed.length === 0 ? 'the order of painting' : changed.slice(0, MOST_NAMED).map(quote).join(', ') + more;
  const verb = changed.length > 1 ? 'are' : 'is';
  const message = `the loop jumps: ${what} ${verb} not the same at frame ${frames}, which follows the last, as at frame 0`;
  problems.warn(place, 'broken-loop', message);
}

/** Compares plain data, whatever fields it has. Names play no part in a picture. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one === 'number' && typeof other === 'number') return Math.abs(one - other) < TOLERANCE;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [these, those] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  return [...these.keys(), ...those.keys()].every((key) => key === 'name' || isAlike(these.get(key), those.get(key)));
}
