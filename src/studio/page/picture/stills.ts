import type { DisplayTree } from '../../../drawing/index.js';
import { Replayer } from '../../../drawing/index.js';
import { Draft } from '../../../edit/index.js';
import type { Supplies } from '../link/supplies.js';
import { complain } from '../ui/notices.js';
import { createSheet } from './art.js';

/** No file on disk has this name. */
const UNFILED = '\0scene';

/** A scene that is only text. Throws an `InputError` if it has errors. */
export const draftOf = (text: string, { files }: Supplies): Draft =>
  new Draft(files, { file: UNFILED }, new TextEncoder().encode(text));

/** A display tree on a canvas of its own. */
export async function still(list: DisplayTree, { art }: Supplies, scale: number): Promise<HTMLCanvasElement> {
  await art.pending(list);
  const view = { width: Math.round(list.width * scale), height: Math.round(list.height * scale), scale };
  const { canvas, context } = createSheet(view.width, view.height);
  new Replayer(art.backend(), view).paint(context, list);
  return canvas;
}

/** Thumbnails are painted one at a time, with room between for the user's own doings. */
let queue: Promise<unknown> = Promise.resolve();

/** Puts a picture in `holder` once that is in sight, so that a long list of them does not hold up the page. */
export function paintWhenSeen(holder: HTMLElement, paint: () => Promise<HTMLCanvasElement>): HTMLElement {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    queue = queue
      .then(() => new Promise((resolve) => setTimeout(resolve)))
      .then(async () => holder.isConnected && holder.replaceChildren(await paint()))
      .catch(complain);
  });
  observer.observe(holder);
  return holder;
}
