import { type DisplayTree, Replayer } from '../../../drawing/index.js';
import { Draft } from '../../../edit/index.js';
import type { Library } from '../../../scene/index.js';
import type { Supplies } from '../link/supplies.js';
import { createSheet } from './art.js';

/** No file on disk has this name. */
const UNFILED = '\0scene';

/** A scene that is only text. Throws an `InputError` if it has errors. */
export const draftOf = (text: string, { files }: Supplies): Draft =>
  new Draft(files, { file: UNFILED }, new TextEncoder().encode(text));

/** A display tree on a canvas of its own. One that draws more than bundled files needs its scene's `library`. */
export async function still(
  list: DisplayTree,
  { art }: Supplies,
  scale: number,
  library?: Library,
): Promise<HTMLCanvasElement> {
  await art.pending(list, library);
  const view = { width: Math.round(list.width * scale), height: Math.round(list.height * scale), scale };
  const { canvas, context } = createSheet(view.width, view.height);
  new Replayer(art.backend(), view).paint(context, list);
  return canvas;
}
