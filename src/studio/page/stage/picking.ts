import { boundsOf, type DisplayNode, type DisplayTree, leavesOf, Replayer } from '../../../drawing/index.js';
import type { Point } from '../../../geometry/index.js';
import type { Stage } from '../../../scene/index.js';
import { splitPartName } from '../../../schema/index.js';
import type { Selection } from '../editor/editor.js';
import { type Art, createSheet, type Sheet } from '../picture/art.js';
import { complain } from '../ui/notices.js';

/** Picking paints at this width at most, in pixels. One of them is also how near a click must come. */
const PICKING_WIDTH = 480;
/** Out of 255. Shadows are fainter, and are not picked. */
const LEAST_ALPHA = 110;

/** Finds what is at a point by painting it, so that a click between the branches reaches what is behind them. */
export class Picker {
  #tools: { key: string; art: Art; sheet: Sheet; replayer: Replayer<CanvasImageSource>; scale: number } | undefined;

  /** The frontmost thing, and its part. The setting is left out, so that a stray drag does not move the sky. */
  pick(stage: Stage, list: DisplayTree, art: Art, point: Point): Selection | undefined {
    if (art.pending(list, stage.library)?.catch(complain)) return undefined;
    const { members } = stage.evaluate(0);
    for (const leaf of leavesOf(list).toReversed()) {
      const { left, top, right, bottom } = boundsOf(leaf);
      if (point.x < left || point.x > right || point.y < top || point.y > bottom) continue;
      const { thing: owner, part } = splitPartName(leaf.name);
      const member = members.get(owner);
      if (!member || member.isScenery || (member.element.name === 'prop' && left <= 0 && right >= list.width)) continue;
      if (this.#covers(leaf, list, art, point)) return { owner, part };
    }
    return undefined;
  }

  #covers(leaf: DisplayNode, list: DisplayTree, art: Art, point: Point): boolean {
    const { sheet, replayer, scale } = this.#toolsFor(list, art);
    const area = [Math.floor(point.x * scale), Math.floor(point.y * scale), 1, 1] as const;
    const reach = 1 / scale;
    sheet.context.clearRect(...area);
    replayer.paintNodes(
      sheet.context,
      [leaf],
      (left, top, right, bottom) =>
        left - reach < point.x && point.x < right + reach && top - reach < point.y && point.y < bottom + reach,
    );
    replayer.endFrame();
    return (sheet.context.getImageData(...area).data[3] ?? 0) >= LEAST_ALPHA;
  }

  #toolsFor({ width, height }: DisplayTree, art: Art) {
    const key = `${width}x${height}`;
    if (this.#tools?.key !== key || this.#tools.art !== art) {
      const scale = Math.min(1, PICKING_WIDTH / Math.max(width, height));
      const view = { width: Math.ceil(width * scale), height: Math.ceil(height * scale), scale };
      this.#tools = {
        key,
        art,
        scale,
        sheet: createSheet(view.width, view.height, true),
        replayer: new Replayer(art.backend(true), view),
      };
    }
    return this.#tools;
  }
}
