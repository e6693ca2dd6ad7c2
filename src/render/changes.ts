import { type Marks, markBounds, markEnd, paintsAlike, rangesPaintAlike } from '../drawing/index.js';
import type { MarksStep, Piece, Step } from './plan.js';
import type { DirtyTiles } from './tiles.js';

/** Dirties every tile whose pixels can differ between two frames, and gives what is unchanged its lineage. */
export function markChanges(before: readonly Step[], after: readonly Step[], tiles: DirtyTiles): void {
  const dirty = (step: Step) => dirtyStep(step, tiles);
  align(before, after, dirty, (old, step) => {
    if (old.kind === 'marks' && step.kind === 'marks') return markChangedPieces(old, step, tiles);
    if (old.kind === 'fade' && step.kind === 'fade') {
      if (!paintsAlike(old, step, ['steps', 'box'])) [old, step].forEach(dirty);
      return markChanges(old.steps, step.steps, tiles);
    }
    if (old.kind === 'replay' && step.kind === 'replay' && paintsAlike(old.node, step.node)) {
      step.lineage = old.lineage;
      if (paintsAlike(old, step, ['node', 'lineage'])) return;
    }
    [old, step].forEach(dirty);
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

/** Pairs pieces by position, so that a board with one moving counter dirties that alone. */
function markChangedPieces(before: MarksStep, after: MarksStep, tiles: DirtyTiles): void {
  const areAlike = rangesPaintAlike(before.marks, after.marks);
  for (let index = 0; index < Math.max(before.pieces.length, after.pieces.length); index++) {
    const [old, piece] = [before.pieces[index], after.pieces[index]];
    if (old && piece && areAlike(old, piece)) {
      piece.lineage = old.lineage ?? {};
      continue;
    }
    if (old) dirtyPiece(before.marks, old, tiles);
    if (piece) dirtyPiece(after.marks, piece, tiles);
  }
}

function dirtyStep(step: Step, tiles: DirtyTiles): void {
  if (step.kind === 'marks') for (const piece of step.pieces) dirtyPiece(step.marks, piece, tiles);
  else if (step.kind === 'fade') for (const inner of step.steps) dirtyStep(inner, tiles);
  else tiles.addPixels(step.box);
}

function dirtyPiece({ numbers }: Marks, { start, end }: Piece, tiles: DirtyTiles): void {
  for (let at = start; at < end; at = markEnd(numbers, at)) tiles.add(markBounds(numbers, at));
}
