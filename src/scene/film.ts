import type { DisplayTree, GroupStyle } from '../drawing/index.js';
import type { Pose } from '../geometry/index.js';
import type { Place } from '../schema/index.js';
import type { SpokenWord } from '../speech/index.js';
import type { FilmInspection } from './inspection.js';
import type { Library } from './library/library.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Content, Member, StandIn, World } from './things/thing.js';

/** Takes what a frame draws. One builder makes a display tree of it, and another a snapshot's fingerprints. */
export interface Builder<Node> {
  /** Something that is drawn around an origin. Gives nothing if it does not show. */
  content(
    name: string,
    onScreen: Pose & { readonly opacity: number },
    content: Content,
    isOverlay: boolean,
  ): Node | undefined;
  group(
    name: string,
    children: readonly Node[],
    style: Omit<GroupStyle, 'mask'> & { readonly mask?: Node | undefined },
  ): Node;
  /** Only a builder of keys has this. What is costly to draw then gives the plain data that it is drawn from, in its place. */
  readonly standIn?: StandIn | undefined;
}

/** Which things to draw. By default, all. A shot's background is asked about as scenery with no name. */
export type Selector = (thing: Pick<Member, 'name' | 'isScenery'> & Partial<Pick<Member, 'element'>>) => boolean;

/** A world that is on screen. In what is drawn, its things' names start with `prefix`, such as `Orchard/`. */
export interface Scope {
  readonly prefix: string;
  readonly world: World;
}

/** A `<say>` step. Its frames are the film's. */
export interface SpokenLine {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** A narrator has none. */
  readonly actor: string | undefined;
  readonly shot: string | undefined;
  readonly show: 'bubble' | 'caption' | 'none';
  readonly isVoiced: boolean;
  /** Timed in seconds from its start. */
  readonly words: readonly SpokenWord[];
  readonly place: Place;
}

/**
 * All that export, snapshots and the studio's player know of a scene. Whatever it says of a frame depends on that
 * frame's number alone, which may lie between whole frames.
 */
export interface Film {
  readonly settings: Settings;
  readonly library: Library;
  /** The frames at which its shots start, and the shots inside those, in rising order. */
  shotStarts(): number[];
  scopesAt(frame: number): Scope[];
  /** What a frame draws, back to front. Given `captions`, it leaves those of scripts and subtitles there, for the caller to put in front. */
  draw<Node>(frame: number, builder: Builder<Node>, shows?: Selector, captions?: Node[]): Node[];
  /** The picture of a frame. */
  at(frame: number, shows?: Selector): DisplayTree;
  /** The audio tracks, and the sounds that things make. */
  sounds(): Sound[];
  /** In order of their starts. */
  lines(): SpokenLine[];
  inspect(frame: number): FilmInspection;
}
