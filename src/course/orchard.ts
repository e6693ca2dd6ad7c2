import { ANIM } from '../scene/index.js';
import { type Attribute, type Element, looseName, nameOf, quote } from '../schema/index.js';
import { rootSetting } from './assignment.js';
import type { CourseActor } from './channels.js';
import type { CourseContext } from './context.js';
import { asTyped } from './names.js';
import { type Planting, takePlantings } from './plantings.js';
import { refuseTooManyTrees } from './tree-limit.js';
import { mentionsBasket, mentionsTree, type Setting, settingOf, settingsInElements } from './tree-settings.js';
import { declarePlantings } from './trees.js';

export interface Orchard {
  /** The declarations of trees and baskets. */
  readonly plantings: readonly Element[];
  /** The actors, and the student's own elements, that are left. */
  readonly actors: readonly CourseActor[];
  readonly extras: readonly Element[];
  /** The attributes that turned out to be settings. */
  readonly used: ReadonlySet<Attribute>;
}

/**
 * Finds the trees and basket of a tree file, wherever its author kept their settings. It is a tree file only if it
 * says "tree" somewhere: files of other years have a `seed`, a `starttime` or a basket too.
 */
export function declareOrchard(
  actors: readonly CourseActor[],
  extras: readonly Element[],
  course: CourseContext,
): Orchard {
  const { root, problems } = course;
  const channels = actors.flatMap((actor) => actor.channels);
  const namesIn = (element: Element): string[] => [
    element.name,
    ...element.attributes.keys(),
    ...element.children.flatMap(namesIn),
  ];
  const names = [
    ...root.attributes.keys(),
    ...extras.flatMap(namesIn),
    ...channels.map(({ element }) => nameOf(element)),
  ];
  if (!names.some(mentionsTree)) {
    return { plantings: declarePlantings(unplaced([], course), [], [], course), actors, extras, used: new Set() };
  }

  // An actor that is declared as a whole needs no guessing.
  const split = actors.map((actor) =>
    course.declared.get(actor.name)?.name === 'actor' && mentionsTree(actor.name)
      ? { plantings: [], rest: actor }
      : takePlantings(actor, course),
  );
  const rest = split.flatMap((actor) => actor.rest ?? []);
  const found: Planting[] = split.flatMap(({ plantings }) => plantings);
  const isAboutTrees = (element: Element) =>
    namesIn(element).some((name) => mentionsTree(name) || mentionsBasket(name) || /seed|harvest/.test(name));
  const inElements = settingsInElements(extras.filter(isAboutTrees));
  for (const planting of unplaced(found, course)) found.push(planting);
  const listed = found.filter(({ kind }) => kind === 'tree').length;
  for (const { name, number } of inElements.trees.slice(listed)) {
    found.push({ kind: 'tree', name: name?.replaceAll(':', ' ') || `Tree ${number}`, place: root });
  }
  for (const { name, attribute } of inElements.unknownAttributes) {
    problems.warn(
      attribute,
      'unknown-attribute',
      `${quote(asTyped(name, attribute))} is not a seed, start, harvest or place of a tree, so it is ignored`,
    );
  }

  refuseTooManyTrees(found.filter(({ kind }) => kind === 'tree').map(({ place }) => place));
  const onRoot = [...root.attributes].filter(([name]) => !Object.hasOwn(ANIM.attributes, name));
  const settings: Setting[] = [
    ...onRoot.flatMap(([name, attribute]) => rootSetting(name, attribute, found) ?? []),
    ...inElements.settings,
    ...channels.flatMap(({ element }) => settingsOnChannel(element)),
  ];
  const plantings = declarePlantings(
    found,
    settings,
    rest.map(({ name }) => name),
    course,
  );
  const used = new Set(settings.map(({ attribute }) => attribute));
  return { plantings, actors: rest, extras: extras.filter((element) => !isAboutTrees(element)), used };
}

/** Declared trees and baskets that have no position, and so need defaults too. They may well be a student's own. */
function unplaced(found: readonly Planting[], { declared }: CourseContext): Planting[] {
  const named = new Set(['', ...found.map(({ name }) => looseName(name))]);
  return declared.values().flatMap((element) => {
    const { name: kind, attributes } = element;
    const isSettled = attributes.has('x') || attributes.has('holder') || named.has(looseName(nameOf(element)));
    return (kind === 'tree' || kind === 'basket') && !isSettled ? { kind, name: nameOf(element), place: element } : [];
  });
}

/** Settings on a tree's own channel, or in its first keyframe. */
function settingsOnChannel(channel: Element): Setting[] {
  const owner = nameOf(channel);
  if (!mentionsTree(owner) && !mentionsBasket(owner)) return [];
  return [channel, ...channel.children.slice(0, 1)]
    .flatMap(({ attributes }) => [...attributes])
    .flatMap(([name, attribute]) => (name === 'x' || name === 'y' ? [] : (settingOf(name, attribute, owner) ?? [])));
}
