import { type Attribute, clamp, type Element, LIMITS, looseName, type Place, quote, textOf } from '../../kit/index.js';
import { TreeFactory } from '../../treelib/index.js';
import { type NewAttributes, newElement, withAttributes } from '../xml/build.js';
import { type CourseActor, type CourseChannel, firstPoint, partsOf } from './channels.js';
import { type Course, squeezed } from './inference.js';
import { mentionsBasket, mentionsTree, numberIn, type Setting, settingOf } from './tree-settings.js';

/** A tree or basket that a file's channels or settings tell of. */
export interface Planting {
  readonly kind: 'tree' | 'basket';
  name: string;
  readonly place: Place;
  readonly actor?: string;
  /** Its actor's position, if the actor is nothing but this. */
  readonly position?: CourseChannel | undefined;
}

/** Room for a mature tree of scale 1: above its root, and to each side. */
const TREE_HEIGHT = 560;
const TREE_REACH = 285;
const SMALLEST_SCALE = 0.4;

/** Takes the trees and baskets out of an actor. What is left of the actor is returned, unless nothing is. */
export function takePlantings(actor: CourseActor): { plantings: Planting[]; rest?: CourseActor } {
  const kindOf = (name: string) => (mentionsBasket(name) ? 'basket' : mentionsTree(name) ? 'tree' : undefined);
  const parts = partsOf(actor.channels);
  const named = parts.filter(({ name }) => kindOf(name));
  const whole = named.length === 0 ? kindOf(actor.name) : undefined;
  const positions = actor.channels.filter(({ part, property }) => part === undefined && property === 'position');
  const isAlone = whole !== undefined || (named.length === 1 && parts.length === 1);
  const found = whole ? [{ name: actor.name, channels: actor.channels }] : named;
  const plantings = found.flatMap(({ name, channels }) => {
    const kind = kindOf(name) ?? 'tree';
    // Two actors of one name write their channels twice.
    const copies =
      isAlone && kind === 'tree' && positions.length > 1 ? positions : [isAlone ? positions[0] : undefined];
    return copies.map((position): Planting => {
      const place =
        (copies.length > 1 ? position : channels[0])?.element ?? (actor.channels[0] as CourseChannel).element;
      return { kind, name: name.replaceAll(':', ' '), place, actor: actor.name, position };
    });
  });
  if (whole || (named.length > 0 && named.length === parts.length)) return { plantings };
  const taken = new Set(named.flatMap(({ channels }) => channels));
  return { plantings, rest: { name: actor.name, channels: actor.channels.filter((channel) => !taken.has(channel)) } };
}

/** An attribute named just like a tree's actor is its seed, and one named like the basket's is the harvest frame. */
export function rootSetting(name: string, attribute: Attribute, plantings: readonly Planting[]): Setting | undefined {
  const owner = plantings.find((planting) => looseName(planting.actor ?? '') === name);
  if (!owner) return settingOf(name, attribute);
  const field = owner.kind === 'tree' ? 'seed' : 'harvest';
  return { field, attribute, ofBasket: false, number: undefined, spelling: owner.kind === 'tree' ? `=${name}` : '' };
}

/** Declares a tree file's trees and basket, with defaults for what it does not store. */
export function declarePlantings(
  found: readonly Planting[],
  settings: readonly Setting[],
  taken: Iterable<string>,
  course: Course,
) {
  const numbers = [...new Set(settings.flatMap(({ number, ofBasket }) => (ofBasket ? [] : (number ?? []))))].sort(
    (a, b) => a - b,
  );
  const trees = found.filter(({ kind }) => kind === 'tree');
  const baskets = found.filter(({ kind }) => kind === 'basket');
  const wanted = Math.min(
    LIMITS.trees + 1,
    Math.max(numbers.length, settings.some(({ ofBasket }) => !ofBasket) ? 1 : 0),
  );
  while (trees.length < wanted) trees.push({ kind: 'tree', name: `Tree ${trees.length + 1}`, place: course.root });
  const needsBasket = settings.some(
    ({ field, ofBasket, attribute }) => ofBasket || (field === 'harvest' && Number(attribute.value) >= 0),
  );
  const hasBasket = baskets.length > 0 || course.declared.values().some(({ name }) => name === 'basket');
  if (needsBasket && !hasBasket) baskets.push({ kind: 'basket', name: 'Basket', place: course.root });
  makeNamesUnique([...trees, ...baskets], taken);

  const stored = trees.map((): Record<string, Attribute> => ({}));
  const general = settings
    .filter(({ ofBasket }) => !ofBasket)
    .map((setting) => ({ setting, index: treeOf(setting, trees, numbers) }));
  for (const { setting, index } of general.toSorted(
    (a, b) => Number(a.index !== undefined) - Number(b.index !== undefined),
  )) {
    for (const values of index === undefined ? stored : stored.slice(index, index + 1))
      values[setting.field] = setting.attribute;
  }
  const basketValues = Object.fromEntries(
    settings.filter(({ ofBasket }) => ofBasket).map(({ field, attribute }) => [field, attribute]),
  );
  return [
    ...trees.map((tree, index) => declareTree(tree, stored[index] ?? {}, index, course)),
    ...baskets.map((basket, index) =>
      declare(
        basket,
        index === 0 ? basketValues : {},
        { x: course.era.basket - 130 * index, y: course.era.ground },
        course,
      ),
    ),
  ];
}

/** Which tree a setting is for. Undefined means all of them. */
function treeOf(
  { number, spelling }: Setting,
  trees: readonly Planting[],
  numbers: readonly number[],
): number | undefined {
  const where = (test: (tree: Planting) => boolean) => (trees.some(test) ? trees.findIndex(test) : undefined);
  if (spelling.startsWith('=')) return where(({ actor = '' }) => `=${looseName(actor)}` === spelling);
  if (number === undefined) {
    const isDistinct = (name: string) => trees.filter((tree) => squeezed(tree.name).includes(name)).length === 1;
    return where(({ name }) => trees.length > 1 && spelling.includes(squeezed(name)) && isDistinct(squeezed(name)));
  }
  const isNumbered = (wanted: number) => (tree: Planting) => numberIn(tree.name) === wanted;
  if (numbers.every((other) => trees.some(isNumbered(other)))) return where(isNumbered(number));
  return numbers.length >= trees.length
    ? numbers.indexOf(number)
    : clamp(number - (numbers[0] === 0 ? 0 : 1), 0, trees.length - 1);
}

function makeNamesUnique(plantings: readonly Planting[], others: Iterable<string>): void {
  const taken = new Set([...others].map(looseName));
  const counts = new Map<string, number>();
  for (const { name } of plantings) counts.set(looseName(name), (counts.get(looseName(name)) ?? 0) + 1);
  for (const planting of plantings) {
    const { name, actor = name } = planting;
    const base = (counts.get(looseName(name)) ?? 0) > 1 && mentionsTree(actor) ? actor : name;
    planting.name = base;
    for (let count = 2; taken.has(looseName(planting.name)); count++) planting.name = `${base} ${count}`;
    taken.add(looseName(planting.name));
  }
}

function declareTree(
  tree: Planting,
  stored: Readonly<Record<string, Attribute>>,
  index: number,
  course: Course,
): Element {
  const { era, frames } = course;
  const whole = (attribute: Attribute | undefined, change: (value: number) => number | string) =>
    attribute && /^\s*[+-]?\d+(\.\d*)?\s*$/.test(attribute.value)
      ? { ...attribute, value: String(change(Math.trunc(Number(attribute.value)))) }
      : attribute;
  const values = {
    ...stored,
    // The course's generator takes a seed as unsigned, and a negative frame means "never".
    seed: whole(stored.seed, (seed) => (seed < 0 ? seed >>> 0 : seed)),
    start: whole(stored.start, (start) => (start < 0 ? LIMITS.frames : Math.min(start, LIMITS.frames))),
    harvest: whole(stored.harvest, (harvest) => (harvest < 0 || harvest > LIMITS.frames ? '' : harvest)),
  };
  const row = Math.floor(index / era.roots.length) % 4;
  const defaults = {
    seed: TreeFactory.defaultSeed + index,
    start: Math.round(((index % 4) * frames) / 10),
    x: (era.roots[index % era.roots.length] ?? 0) + 40 * row,
    y: era.ground - 30 * row,
  };
  return declare(tree, values, defaults, course);
}

function declare(
  planting: Planting,
  stored: NewAttributes,
  defaults: Readonly<Record<string, number>>,
  course: Course,
): Element {
  const { kind, name, place, position } = planting;
  const at = firstPoint(position);
  const points = new Set(
    position?.element.children.map((keyframe) => `${textOf(keyframe, 'x')},${textOf(keyframe, 'y')}`),
  );
  if (position && points.size > 1) course.play(position, name);
  const given: Record<string, NewAttributes[string]> = {
    ...(at && (at.x !== 0 || at.y !== 0 || points.size > 1) ? at : {}),
  };
  for (const [field, value] of Object.entries(stored)) if (value !== undefined) given[field] = value;
  const lacking = Object.entries(defaults).filter(
    ([field]) => !(field in given) && !course.declared.get(name)?.attributes.has(field),
  );
  if (lacking.length > 0) {
    const list = lacking.map(([field, value]) => `${field}="${value}"`).join(' ');
    const message = `the file does not store everything about the ${kind} ${quote(name)}, so it gets ${list}; a --cast file can change that`;
    course.problems.warn(place, 'default-used', message);
  }
  return newElement(place, kind, { name, ...defaults, ...given });
}

/** Once the cast has had its say: a size that fits the stage, and a pace that bears fruit by the harvest or the end. */
export function fitTree(
  tree: Element,
  numberOf: (tree: Element, attribute: string) => number | undefined,
  course: Course,
): Element {
  const { stage, era, frames } = course;
  const [x = 0, y = 0, start = 0, harvest = Infinity] = ['x', 'y', 'start', 'harvest'].map((name) =>
    numberOf(tree, name),
  );
  const room = Math.min(era.treeScale, y / TREE_HEIGHT, x / TREE_REACH, (stage.width - x) / TREE_REACH);
  const time = Math.min(harvest > start ? harvest : Infinity, frames) - start;
  const grow = Math.max(1, Math.min(300, Math.floor(time * 0.9)));
  return withAttributes(tree, {
    scale: tree.attributes.get('scale') ?? Math.floor(Math.max(SMALLEST_SCALE, room) * 100) / 100,
    grow: tree.attributes.get('grow') ?? (time > 0 ? grow : undefined),
  });
}
