import { type DisplayTree, groupOf } from '../../drawing/index.js';
import { displayTreeBuilder, type Film, type Selector } from '../../scene/index.js';
import { displayTreesOf, type RenderSettings } from '../render-settings.js';

/** A tree to make a key from. With no stand-in, it is the frame's display tree. */
export type KeyTree = DisplayTree & { readonly hasStandIns?: true };

/** Gives any output frame's tree with each person as the state that they are drawn from, and not as thousands of curves. */
export function keyTreesOf(film: Film, renderSettings: RenderSettings): (frame: number) => KeyTree {
  const { settings } = film;
  let made = 0;
  const standIn = (data: object) => {
    made++;
    return [{ ...groupOf('', []), state: JSON.stringify(data) }];
  };
  const builder = { ...displayTreeBuilder(film.library), standIn };
  const at = (frame: number, shows?: Selector): KeyTree => {
    const { width, height, background } = settings;
    const before = made;
    const tree = { width, height, background, children: film.draw(frame, builder, shows) };
    return made > before ? { ...tree, hasStandIns: true } : tree;
  };
  return displayTreesOf({ settings, at }, renderSettings);
}
