import { type DisplayList, type Layer, layerBounds, type Point, Replayer } from '../../../kit/index.js';
import type { Stage } from '../../../scene/index.js';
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
  pick(stage: Stage, list: DisplayList, art: Art, point: Point): Selection | undefined {
    if (art.pending(list, stage.library)?.catch(complain)) return undefined;
    const members = new Map(stage.cast.map((member) => [member.name, member]));
    for (const layer of list.layers.toReversed()) {
      const { name, groups } = layer;
      const { left, right } = layerBounds(layer);
      const member = members.get(name);
      if (member?.isScenery || (member?.element.name === 'prop' && left <= 0 && right >= list.width)) continue;
      const hit = groups.findLast(({ bounds }, index) => {
        const isInside =
          point.x >= bounds.left && point.x <= bounds.right && point.y >= bounds.top && point.y <= bounds.bottom;
        return isInside && this.#covers({ name, opacity: 1, groups: groups.slice(index, index + 1) }, list, art, point);
      });
      if (hit) return { owner: name, part: hit.name.slice(name.length + 1) || undefined };
    }
    return undefined;
  }

  #covers(layer: Layer, list: DisplayList, art: Art, point: Point): boolean {
    const { sheet, replayer, scale } = this.#toolsFor(list, art);
    const area = [Math.floor(point.x * scale), Math.floor(point.y * scale), 1, 1] as const;
    const reach = 1 / scale;
    sheet.context.clearRect(...area);
    replayer.paintLayers(
      sheet.context,
      [layer],
      (left, top, right, bottom) =>
        left - reach < point.x && point.x < right + reach && top - reach < point.y && point.y < bottom + reach,
    );
    replayer.endFrame();
    return (sheet.context.getImageData(...area).data[3] ?? 0) >= LEAST_ALPHA;
  }

  #toolsFor({ width, height }: DisplayList, art: Art) {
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
