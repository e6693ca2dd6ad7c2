import { layerBounds, NOWHERE, union } from '../../../kit/index.js';
import type { Supplies } from '../link/supplies.js';
import { paintWhenSeen, stageOf, still } from '../picture/stills.js';
import { h } from '../ui/dom.js';
import { section } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';
import type { Editor } from './editor.js';
import { addStock, STOCK, type Stock } from './stock.js';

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
  const shelves = Object.entries(STOCK).map(([title, items]) =>
    section(title, h('div', { class: 'tiles' }, ...items.map(tile))),
  );
  return h('aside', { class: 'shelf', 'aria-label': 'Things to add' }, ...shelves);
}

/** It is drawn once to be measured, and then again with the camera on it. */
function thumbnail({ kind, attributes }: Stock, supplies: Supplies): HTMLCanvasElement {
  const written = Object.entries({ ...attributes, parallax: 1 }).map(([name, value]) => `${name}="${value}"`);
  const listWith = (camera: string) => {
    const root = `<anim version="1" width="${STAGE_SIDE}" height="${STAGE_SIDE}" background="#0000">`;
    return stageOf(`${root}<${kind} ${written.join(' ')}/>${camera}</anim>`, supplies).at(0);
  };
  const { left, top, right, bottom } = listWith('').layers.map(layerBounds).reduce(union, NOWHERE);
  const zoom = kind === 'backdrop' ? 1 : STAGE_SIDE / Math.max(right - left, bottom - top);
  const camera = `<camera x="${(left + right) / 2}" y="${(top + bottom) / 2}" zoom="${Math.min(zoom, MOST_ZOOM)}"/>`;
  return still(listWith(camera), supplies, (SIDE * devicePixelRatio) / STAGE_SIDE);
}
