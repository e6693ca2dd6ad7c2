import { boundsAt, type CutGroup, type CutLayer, type Piece } from './pieces.js';
import type { DirtyTiles } from './tiles.js';

/** Dirties every tile whose pixels can differ between two frames, and gives each unchanged piece its lineage. */
export function markChanges(before: readonly CutLayer[], after: readonly CutLayer[], tiles: DirtyTiles): void {
  const dirtyGroup = (group: CutGroup) => {
    for (const piece of group.pieces) dirty(group, piece, tiles);
  };
  const dirtyLayer = (layer: CutLayer) => layer.groups.forEach(dirtyGroup);
  align(before, after, dirtyLayer, (old, layer) => {
    if (old.opacity !== layer.opacity) [old, layer].forEach(dirtyLayer);
    align(old.groups, layer.groups, dirtyGroup, (one, other) => markChangedPieces(one, other, tiles));
  });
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

/** Pairs the pieces of two groups by position, so that a board with one moving counter dirties that alone. */
function markChangedPieces(before: CutGroup, after: CutGroup, tiles: DirtyTiles): void {
  const isComparable = sameStart(before.strings, after.strings) && sameStart(before.assets, after.assets);
  for (let index = 0; index < Math.max(before.pieces.length, after.pieces.length); index++) {
    const [old, piece] = [before.pieces[index], after.pieces[index]];
    if (old && piece && isComparable && sameNumbers(before, old, after, piece)) {
      piece.lineage = old.lineage ?? {};
      continue;
    }
    if (old) dirty(before, old, tiles);
    if (piece) dirty(after, piece, tiles);
  }
}

function dirty({ numbers }: CutGroup, { start, end }: Piece, tiles: DirtyTiles): void {
  for (let at = start; at < end; at += numbers[at + 1] ?? 0) tiles.add(boundsAt(numbers, at));
}

/** Whether each index that both tables have means the same in both. */
const sameStart = (one: readonly string[], other: readonly string[]) =>
  one.every((text, index) => text === (other[index] ?? text));

function sameNumbers(before: CutGroup, old: Piece, after: CutGroup, piece: Piece): boolean {
  const length = piece.end - piece.start;
  if (length !== old.end - old.start) return false;
  for (let at = 0; at < length; at++)
    if (before.numbers[old.start + at] !== after.numbers[piece.start + at]) return false;
  return true;
}
