import type { Point } from '../geometry/index.js';

/** Something that a player does. */
export type Input =
  /** `key` is spelled as in a browser's `KeyboardEvent.key`: `" "`, `"Enter"`, `"p"`, `"ArrowLeft"`. */
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'click'; readonly at: Point }
  /** Its frame is that of the press, and the release comes `frames` later. */
  | { readonly kind: 'drag'; readonly from: Point; readonly to: Point; readonly frames: number };

/** A cue element to add to the file. The caller supplies its `frame`. */
export interface NewCue {
  readonly name: string;
  readonly attributes?: Readonly<Record<string, string | number>>;
}
