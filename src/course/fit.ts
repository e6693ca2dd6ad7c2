import { withAttributes } from '../document/index.js';
import { clamp } from '../geometry/index.js';
import { TREE_ATTRIBUTES } from '../scene/index.js';
import { anyNumber, type Element, frameValue, textOf, type ValueType } from '../schema/index.js';
import type { CourseContext } from './context.js';

/** Pixels of room for a mature tree of scale 1: above its root, and to each side. */
const TREE_HEIGHT = 560;
const TREE_REACH = 340;
const SMALLEST_SCALE = 0.4;
/** A tree is ripe after this share of the time to its harvest, so that the fruit is seen hanging. */
const GROWING_SHARE = 0.9;
const USUAL_GROWTH = Number(TREE_ATTRIBUTES.grow.default);

/** Fills in what the file and cast left unset: a `scale` that fits the stage, and a `grow` that fruits in time. */
export function fitTree(tree: Element, { stageSize, era, frames, fps }: CourseContext): Element {
  const first = (name: string, type: ValueType<number>) => type.parse(textOf(tree, name)?.split(/\s+/)[0] ?? '', fps);
  const [x = 0, y = 0] = [first('x', anyNumber), first('y', anyNumber)];
  const [start = 0, harvest = frames] = [first('start', TREE_ATTRIBUTES.start.type), first('harvest', frameValue)];
  const room = Math.min(y / TREE_HEIGHT, x / TREE_REACH, (stageSize.width - x) / TREE_REACH);
  const time = Math.min(harvest > start ? harvest : frames, frames) - start;
  const grow = time > 0 ? clamp(Math.floor(time * GROWING_SHARE), 1, USUAL_GROWTH) : undefined;
  return withAttributes(tree, {
    scale: tree.attributes.get('scale') ?? Math.floor(clamp(room, SMALLEST_SCALE, era.treeScale) * 100) / 100,
    grow: tree.attributes.get('grow') ?? grow,
  });
}
