import type { Totals } from '../document/index.js';
import type { Element, ParseContext } from '../schema/index.js';
import type { Library } from './library/library.js';
import type { Settings } from './settings.js';
import type { Channels } from './timeline/channels.js';

/** What a thing, or a part of one, is built from. */
export interface BuildContext extends ParseContext {
  readonly name: string;
  readonly element: Element;
  /** Those under its name. */
  readonly channels: Channels;
  readonly settings: Settings;
  readonly library: Library;
  readonly totals: Totals;
}
