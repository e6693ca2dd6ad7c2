import { useMemo } from 'preact/hooks';
import { boundsOf } from '../../../drawing/index.js';
import { addElement } from '../../../edit/index.js';
import { NOWHERE, union } from '../../../geometry/index.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, still } from '../picture/stills.js';
import { Section } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';
import { Thumbnail } from '../ui/thumbnail.js';
import type { EditorProps } from './editor.js';
import { choosePerson, voiceFor } from './people.js';
import { addStock, type Stock, stockOf } from './stock.js';

/** A thumbnail's side, in pixels of the page. */
const SIDE = 52;
/** The side of the stage that a thumbnail is posed on. Nothing in stock is larger. */
const STAGE_SIDE = 1600;
const MOST_ZOOM = 40;

/** Everything in stock, as pictures to click. */
export function Shelf({ editor }: EditorProps) {
  const { supplies } = editor.work;
  const shelves = useMemo(() => Object.entries(stockOf(supplies)), []);
  const add = (stock: Stock) => {
    if (stock.attributes.rig !== 'person') return addStock(editor, stock);
    editor.halt();
    return choosePerson(supplies, {}, 1, (seed) =>
      addStock(editor, { ...stock, attributes: { rig: 'person', seed, ...voiceFor(seed) } }),
    );
  };
  const tile = (stock: Stock) => (
    <button
      key={stock.label}
      type="button"
      class="tile"
      aria-label={`Add ${stock.label}`}
      title={`Add ${stock.label}`}
      onClick={() => attempt(() => add(stock))}
    >
      <Thumbnail paint={() => thumbnail(stock, supplies)} />
      <span>{stock.label.replace(/ tree$/, '')}</span>
    </button>
  );
  return (
    <>
      {shelves.map(([title, items]) => (
        <Section key={title} title={title}>
          <div class="tiles">{items.map(tile)}</div>
        </Section>
      ))}
    </>
  );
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
