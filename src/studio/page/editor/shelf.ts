import { boundsOf } from '../../../drawing/index.js';
import { addElement } from '../../../edit/index.js';
import { NOWHERE, union } from '../../../geometry/index.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, paintWhenSeen, still } from '../picture/stills.js';
import { h } from '../ui/dom.js';
import { section } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';
import type { Editor } from './editor.js';
import { addStock, type Stock, stockOf } from './stock.js';

/** A thumbnail's side, in pixels of the page. */
const SIDE = 52;
/** The side of the stage that a thumbnail is posed on. Nothing in stock is larger. */
const STAGE_SIDE = 1600;
const MOST_ZOOM = 40;

/** Everything in stock, as pictures to click. */
export function shelf(editor: Editor): HTMLElement {
  const tile = (stock: Stock) => {
    const picture = paintWhenSeen(h('span', { class: 'thumb' }), () => thumbnail(stock, editor.work.supplies));
    const label = `Add ${stock.label}`;
    const element = h('button', { type: 'button', class: 'tile', 'aria-label': label, title: label }, picture);
    element.append(h('span', {}, stock.label.replace(/ tree$/, '')));
    element.addEventListener('click', () => attempt(() => addStock(editor, stock)));
    return element;
  };
  const shelves = Object.entries(stockOf(editor.work.supplies)).map(([title, items]) =>
    section(title, h('div', { class: 'tiles' }, ...items.map(tile))),
  );
  return h('aside', { class: 'shelf', 'aria-label': 'Things to add' }, h('h2', {}, 'Add'), ...shelves);
}

/** It is drawn once to be measured, and then again with the camera on it. */
function thumbnail({ kind, attributes, children }: Stock, supplies: Supplies): Promise<HTMLCanvasElement> {
  const empty = draftOf(
    `<anim version="1" width="${STAGE_SIDE}" height="${STAGE_SIDE}" background="#0000"/>`,
    supplies,
  );
  const alone = addElement(empty, kind, { ...attributes, parallax: 1 }, children);
  const { left, top, right, bottom } = alone.stage.at(0).children.map(boundsOf).reduce(union, NOWHERE);
  const zoom = kind === 'backdrop' ? 1 : Math.min(MOST_ZOOM, STAGE_SIDE / Math.max(right - left, bottom - top));
  const framed = addElement(alone, 'camera', { x: (left + right) / 2, y: (top + bottom) / 2, zoom });
  return still(framed.stage.at(0), supplies, (SIDE * devicePixelRatio) / STAGE_SIDE);
}
