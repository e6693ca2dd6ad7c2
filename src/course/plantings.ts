import type { Point } from '../geometry/index.js';
import { looseName, type Place, unusedName } from '../schema/index.js';
import { type CourseActor, type CourseChannel, firstPoint, partsOf } from './channels.js';
import type { CourseContext } from './context.js';
import { mentionsBasket, mentionsTree } from './tree-settings.js';

/** A tree or basket that a file's channels or settings imply. */
export interface Planting {
  readonly kind: 'tree' | 'basket';
  readonly name: string;
  readonly place: Place;
  readonly actor?: string;
  /** Its actor's position, if the actor is nothing but this. */
  readonly position?: CourseChannel | undefined;
  /** Where it stands, if it is a part with a position of its own. */
  readonly point?: Point | undefined;
}

const kindOf = (name: string) => (mentionsBasket(name) ? 'basket' : mentionsTree(name) ? 'tree' : undefined);
const isPosition = ({ property }: CourseChannel) => property === 'position';

/** Takes the trees and baskets out of an actor. What is left of the actor is returned, unless nothing is. */
export function takePlantings(
  actor: CourseActor,
  { declared }: CourseContext,
): { plantings: Planting[]; rest?: CourseActor } {
  const parts = partsOf(actor.channels);
  const named = parts.filter(({ name }) => kindOf(name));
  const isWhole = named.length === 0 && kindOf(actor.name) !== undefined;
  const isAlone = isWhole || (named.length === 1 && parts.length === 1);
  const positions = actor.channels.filter((channel) => channel.part === undefined && isPosition(channel));
  const origin = firstPoint(positions[0]) ?? { x: 0, y: 0 };
  const plantings = (isWhole ? [actor] : named).flatMap(({ name: own, channels }) => {
    const kind = kindOf(own) ?? 'tree';
    // A declaration may call it by its actor's name as well as by its part's.
    const name = isAlone && declared.get(actor.name)?.name === kind ? actor.name : own.replaceAll(':', ' ');
    const offset = firstPoint(channels.find((channel) => channel.part !== undefined && isPosition(channel)));
    const point = offset && (offset.x || offset.y) ? { x: origin.x + offset.x, y: origin.y + offset.y } : undefined;
    // Two actors of one name write their channels twice.
    const isTwin = isAlone && kind === 'tree' && positions.length > 1;
    return (isTwin ? positions : [isAlone ? positions[0] : undefined]).flatMap((position): Planting[] => {
      const place = (isTwin ? position : channels[0])?.element;
      return place ? [{ kind, name, place, actor: actor.name, position, point }] : [];
    });
  });
  if (isWhole || (named.length > 0 && named.length === parts.length)) return { plantings };
  const taken = new Set(named.flatMap(({ channels }) => channels));
  return { plantings, rest: { name: actor.name, channels: actor.channels.filter((channel) => !taken.has(channel)) } };
}

/** Plantings that share a name take their actors' names instead, and are numbered if those clash too. */
export function withUniqueNames(plantings: readonly Planting[], others: readonly string[]): Planting[] {
  const taken = new Set(others.map(looseName));
  const counts = new Map<string, number>();
  for (const { name } of plantings) counts.set(looseName(name), (counts.get(looseName(name)) ?? 0) + 1);
  return plantings.map((planting) => {
    const isShared = (counts.get(looseName(planting.name)) ?? 0) > 1;
    const base = (isShared && planting.position && planting.actor) || planting.name;
    const name = unusedName(base, (one) => taken.has(looseName(one)));
    taken.add(looseName(name));
    return { ...planting, name };
  });
}
