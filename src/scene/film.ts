import type { DisplayTree, Painter } from '../drawing/index.js';
import type { Pose } from '../geometry/index.js';
import type { Inspection } from './inspection.js';
import type { Library } from './library/library.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Member, World } from './things/thing.js';

/** Takes what a frame draws. One builder makes a display tree of it, and another a snapshot's fingerprints. */
export interface Builder<Node> {
  /** Some marks, which `paint` draws around the origin. Gives nothing if they do not show. */
  marks(
    name: string,
    onScreen: Pose & { readonly opacity: number },
    paint: (painter: Painter) => void,
    isOverlay: boolean,
  ): Node | undefined;
  group(name: string, children: readonly Node[], style: { readonly opacity: number }): Node;
}

/** Which things to draw. By default, all. */
export type Selector = (member: Member) => boolean;

/**
 * All that export, snapshots and the studio's player know of a scene. Whatever it says of a frame depends on that
 * frame's number alone, which may lie between whole frames.
 */
export interface Film {
  readonly settings: Settings;
  readonly library: Library;
  evaluate(frame: number): World;
  /** What a frame draws, back to front. */
  draw<Node>(frame: number, builder: Builder<Node>, shows?: Selector): Node[];
  /** The picture of a frame. */
  at(frame: number, shows?: Selector): DisplayTree;
  /** The audio tracks, and the sounds that things make. */
  sounds(): Sound[];
  inspect(frame: number): Omit<Inspection, 'warnings'>;
}
