import { type NewAttributes, newElement } from '../document/index.js';
import { type Attribute, type Element, LIMITS, quote, textOf } from '../schema/index.js';
import { TreeFactory } from '../treelib/index.js';
import { assignSettings, countOwners, type StoredSettings } from './assignment.js';
import { firstPoint } from './channels.js';
import type { CourseContext } from './context.js';
import { type Planting, withUniqueNames } from './plantings.js';
import { refuseTooManyTrees } from './tree-limit.js';
import type { Setting } from './tree-settings.js';

/** Pixels between baskets, and between rows of trees, that the file does not place. */
const BASKET_SPACING = 130;
const ROW_SPACING = { x: 40, y: -30 };
const ROWS = 4;
/** Trees with no start are staggered in cycles of this many, each later by this share of the time available. */
const STAGGER_CYCLE = 4;
const STAGGER = 0.1;

/** Declares a tree file's trees and baskets, with defaults for what it does not store. `taken` holds actors' names. */
export function declarePlantings(
  found: readonly Planting[],
  settings: readonly Setting[],
  taken: readonly string[],
  course: CourseContext,
): Element[] {
  const { root, era, declared } = course;
  const ofTrees = settings.filter(({ ofBasket }) => !ofBasket);
  const ofBaskets = settings.filter(({ ofBasket }) => ofBasket);
  const hasOwnBasket = declared.values().some(({ name }) => name === 'basket');
  const isHarvested = ofTrees.some(({ field, attribute }) => field === 'harvest' && Number(attribute.value) >= 0);
  const atLeast = (count: number, kind: Planting['kind'], nameAt: (index: number) => string) => {
    const list = found.filter((planting) => planting.kind === kind);
    while (list.length < count) list.push({ kind, name: nameAt(list.length), place: root });
    refuseTooManyTrees(list.map(({ place }) => place));
    return list;
  };
  const all = withUniqueNames(
    [
      ...atLeast(countOwners(ofTrees), 'tree', (index) => `Tree ${index + 1}`),
      ...atLeast(hasOwnBasket ? 0 : Math.max(countOwners(ofBaskets), Number(isHarvested)), 'basket', () => 'Basket'),
    ],
    taken,
  );
  const trees = all.filter(({ kind }) => kind === 'tree');
  const baskets = all.filter(({ kind }) => kind === 'basket');
  const [treeValues, basketValues] = [assignSettings(ofTrees, trees), assignSettings(ofBaskets, baskets)];
  const hasOneEach = baskets.length > 1 && baskets.length === trees.length;
  return [
    ...trees.map((tree, index) => {
      const values = toVersion1Values(treeValues[index] ?? {});
      const defaults = treeDefaults(index, values.harvest, course);
      // Listing `harvest` among the defaults makes the warning explain why a basket stays empty.
      const harvest = baskets.length > 0 && { harvest: '' };
      const basket = hasOneEach ? baskets[index]?.name : undefined;
      return declare(tree, { ...values, basket }, { ...defaults, ...harvest }, course);
    }),
    ...baskets.map((basket, index) =>
      declare(basket, basketValues[index] ?? {}, { x: era.basket - BASKET_SPACING * index, y: era.ground }, course),
    ),
  ];
}

/** The course's programs read whole numbers, take a seed as unsigned, and mean "never" by a negative frame. */
function toVersion1Values(stored: StoredSettings) {
  const whole = (attribute: Attribute | undefined, change: (value: number) => number | string) =>
    attribute && Number.isFinite(Number(attribute.value))
      ? { ...attribute, value: String(change(Math.trunc(Number(attribute.value)))) }
      : attribute;
  return {
    ...stored,
    seed: whole(stored.seed, (seed) => seed >>> 0),
    start: whole(stored.start, (start) => (start < 0 ? LIMITS.frames : Math.min(start, LIMITS.frames))),
    harvest: whole(stored.harvest, (harvest) => (harvest < 0 || harvest > LIMITS.frames ? '' : harvest)),
  };
}

function treeDefaults(index: number, harvest: Attribute | undefined, { era, frames }: CourseContext) {
  const row = Math.floor(index / era.roots.length) % ROWS;
  const time = Math.min(frames, Number(harvest?.value) || frames);
  return {
    seed: TreeFactory.defaultSeed + index,
    start: Math.round((index % STAGGER_CYCLE) * time * STAGGER),
    x: (era.roots[index % era.roots.length] ?? 0) + ROW_SPACING.x * row,
    y: era.ground + ROW_SPACING.y * row,
  };
}

function declare(
  { kind, name, place, position, point }: Planting,
  stored: NewAttributes,
  defaults: Readonly<Record<string, number | string>>,
  course: CourseContext,
): Element {
  const points = new Set(position?.element.children.map((key) => `${textOf(key, 'x')},${textOf(key, 'y')}`));
  const moves = position !== undefined && point === undefined && points.size > 1;
  if (moves) course.keepChannel(position, name);
  const at = point ?? firstPoint(position);
  // An actor at (0, 0) was never placed: its program drew it somewhere else.
  const given: Record<string, NewAttributes[string]> = at && (at.x !== 0 || at.y !== 0 || moves) ? { ...at } : {};
  for (const [field, value] of Object.entries(stored)) if (value !== undefined) given[field] = value;
  const lacking = Object.entries(defaults).filter(
    ([field]) => !(field in given) && !course.declared.get(name)?.attributes.has(field),
  );
  if (lacking.length > 0) {
    const list = lacking.map(([field, value]) => (value === '' ? `no ${field}` : `${field}="${value}"`)).join(', ');
    const message = `the file does not store everything about the ${kind} ${quote(name)}, so it gets ${list}; a --cast file can change that`;
    course.problems.warn(place, 'default-used', message);
  }
  return newElement(place, kind, { name, ...defaults, ...given });
}
