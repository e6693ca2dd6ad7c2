import type { Group, Layer } from '../kit/index.js';
import type { DirtyTiles } from './tiles.js';

/** Dirties every tile whose pixels can differ between two stacks of layers. */
export function markChanges(before: readonly Layer[], after: readonly Layer[], tiles: DirtyTiles): void {
  const dirtyGroup = (group: Group) => eachMark(group, (start) => dirtyMark(group, start, tiles));
  const dirtyLayer = (layer: Layer) => layer.groups.forEach(dirtyGroup);
  align(before, after, dirtyLayer, (old, layer) => {
    if (old.opacity !== layer.opacity) return [old, layer].forEach(dirtyLayer);
    align(old.groups, layer.groups, dirtyGroup, (one, other) => markChangedMarks(one, other, tiles));
  });
}

/** How many layers, from the bottom, two stacks share. */
export function sharedDepth(one: readonly Layer[], other: readonly Layer[]): number {
  const depth = one.findIndex((layer, index) => !sameLayer(layer, other[index]));
  return depth < 0 ? one.length : depth;
}

/** Pairs items by name, keeping their order: a pixel under unchanged pairs alone is then painted just as before. */
function align<Item extends { readonly name: string }>(
  before: readonly Item[],
  after: readonly Item[],
  unpaired: (item: Item) => void,
  paired: (old: Item, item: Item) => void,
): void {
  const places = new Map<string, number[]>();
  for (let index = before.length - 1; index >= 0; index--) {
    const name = before[index]?.name ?? '';
    const list = places.get(name) ?? [];
    list.push(index);
    places.set(name, list);
  }
  let next = 0;
  for (const item of after) {
    const list = places.get(item.name);
    let place = list?.pop();
    while (place !== undefined && place < next) place = list?.pop();
    const old = place === undefined ? undefined : before[place];
    if (place === undefined || !old) {
      unpaired(item);
      continue;
    }
    before.slice(next, place).forEach(unpaired);
    paired(old, item);
    next = place + 1;
  }
  before.slice(next).forEach(unpaired);
}

/** Pairs the marks of two groups by position, so that a board with one moving piece dirties that piece alone. */
function markChangedMarks(one: Group, other: Group, tiles: DirtyTiles): void {
  const comparable = sameStart(one.strings, other.strings) && sameStart(one.assets, other.assets);
  let at = 0;
  eachMark(one, (start, length) => {
    const otherLength = other.numbers[at + 1] ?? 0;
    if (!comparable || !sameNumbers(one.numbers, start, other.numbers, at, length)) {
      dirtyMark(one, start, tiles);
      if (otherLength > 0) dirtyMark(other, at, tiles);
    }
    at += otherLength;
  });
  eachMark(other, (start) => dirtyMark(other, start, tiles), at);
}

function eachMark({ numbers }: Group, visit: (start: number, length: number) => void, from = 0): void {
  for (let start = from; start < numbers.length; start += numbers[start + 1] ?? 0)
    visit(start, numbers[start + 1] ?? 0);
}

function dirtyMark({ numbers }: Group, start: number, tiles: DirtyTiles): void {
  tiles.add(numbers[start + 3] ?? 0, numbers[start + 4] ?? 0, numbers[start + 5] ?? 0, numbers[start + 6] ?? 0);
}

const sameLayer = (one: Layer, other: Layer | undefined) =>
  one.opacity === other?.opacity &&
  one.groups.length === other.groups.length &&
  one.groups.every((group, index) => sameGroup(group, other.groups[index]));

const sameGroup = (one: Group, other: Group | undefined) =>
  one.numbers.length === other?.numbers.length &&
  sameStart(one.strings, other.strings) &&
  sameStart(one.assets, other.assets) &&
  sameNumbers(one.numbers, 0, other.numbers, 0, one.numbers.length);

/** Whether each index that both tables have means the same in both. */
const sameStart = (one: readonly string[], other: readonly string[]) =>
  one.every((text, index) => text === (other[index] ?? text));

function sameNumbers(one: Float32Array, start: number, other: Float32Array, at: number, length: number): boolean {
  for (let index = 0; index < length; index++) if (one[start + index] !== other[at + index]) return false;
  return true;
}
