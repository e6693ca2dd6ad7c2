import type { DisplayNode, Painter, Sprite } from '../../drawing/index.js';
import type { Input, Outcome } from '../../fairground/index.js';
import type { Box, Matrix, Path, Point, Pose } from '../../geometry/index.js';
import type { Element, Names, Reference, Values } from '../../schema/index.js';
import type { Acting } from '../actors/acting.js';
import type { ThingReport } from '../inspection.js';
import type { Sound } from '../sound.js';
import type { LOOK_PROPERTIES } from '../timeline/properties.js';
import type { Tracks } from '../timeline/property.js';
import type { Track } from '../timeline/track.js';
import type { TreeLife } from '../trees/tree-life.js';
import type { Lifetime } from './lifetime.js';
import type { Motion } from './motion.js';

/** What is drawn around an origin: calls on a painter, or nodes of the display tree. */
export type Content = ((painter: Painter) => void) | readonly DisplayNode[];

/** Makes content that paints nothing, and is equal to another only if their data is. */
export type StandIn = (data: object) => Content;

export interface Sketch {
  /** Draws something under a name, with its origin at a pose in the world. */
  (name: string, pose: Pose & { readonly opacity?: number }, content: Content): void;
  /** The builder's. */
  readonly standIn?: StandIn | undefined;
}

/** A frame worth marking on a timeline, such as a tree's start. */
export interface Moment {
  readonly frame: number;
  readonly label: string;
  /** When what starts here is over, if it lasts. */
  readonly end?: number;
}

/**
 * How a thing is played. Play is nothing but cues: add them as the last children of the thing's element, and read the
 * scene again. No earlier frame changes, so the movie replays the game exactly.
 */
export interface Controls {
  /** One line that tells a player what to do. */
  readonly hint: string;
  /** The frame at which its clock starts. */
  readonly start: number;
  /** The cues that a new game leaves out. The others build its course, or are a rival's. */
  readonly playersCues: readonly { readonly frame: number; readonly element: Element }[];
  outcomeAt(frame: number): Outcome | undefined;
  /**
   * The cues for an input, each with the whole frame that `frame` lies in. There are none if the input is not meant
   * for this thing or would change nothing. `pose` is the thing's, in the same coordinates as the input's points;
   * `Stage.cuesFor` works it out.
   */
  cuesFor(input: Input, frame: number, pose: Pose): Element[];
}

/** A part that can be posed. */
export interface Joint {
  readonly name: string;
  readonly parent: string | undefined;
  readonly motion: Motion;
  /** Its place among the `parts` of its thing's state. */
  readonly index: number;
  /** Where it holds things, from its pivot. */
  readonly grip: Point;
  readonly isBubble: boolean;
}

/** A part at one frame. */
export interface PartState {
  readonly index: number;
  /** Its opacity includes its parents', but not its thing's. */
  readonly pose: Pose & { readonly opacity: number };
  readonly order: number;
  readonly sprite: Sprite | undefined;
  /** The part of its angle that comes from acting, and not from channels or clips. */
  readonly turn: number;
}

export type Look = Values<typeof LOOK_PROPERTIES>;

/** A thing at one frame. Poses are in the world, before the camera. */
export interface ThingState {
  readonly member: Member;
  readonly frame: number;
  readonly pose: Pose;
  /** Without that of its groups. */
  readonly opacity: number;
  readonly order: number;
  /** The name of what carries it. */
  readonly holder: string | undefined;
  readonly parts: readonly PartState[];
  readonly look: Look;
  /** Moves points of the world to where its own stretch and its groups' put them. Poses leave it out. */
  readonly warp: Matrix;
}

/** The state of a whole stage at one frame. Each thing's is worked out when it is first asked for. */
export interface World {
  /** It may lie between whole frames. */
  readonly frame: number;
  readonly wind: number;
  /**
   * The time of year, from 0 up to but not including 4. Spring is 0, summer (the default) 1, autumn 2 and winter 3, each
   * at its height, and 3.5 is halfway from winter to spring. Trees turn from 1 to 2, shed from 2 to 2.7, and then get snow.
   */
  readonly season: number;
  /** In file order. */
  readonly members: Names<Member>;
  stateOf(member: Member): ThingState;
  /** Where the world's origin is on the screen, for things at one depth. */
  view(parallax: number): Pose;
  /** The same stage at another frame. */
  at(frame: number): World;
}

/** Gives a pose from the states of other things. */
export type Constraint = (world: World) => Pose;

/** From a frame on, a thing is carried by `holder`, at an offset from its grip. With no holder, an offset is a point of the world to slide to. */
export interface Handover {
  readonly frame: number;
  readonly holder: Reference;
  readonly offset?: Point | undefined;
}

/** Something on the stage. Every method is a pure function of its arguments. */
export interface Thing {
  readonly motion: Motion;
  /** The default for its `parallax`, if that is not 1. */
  readonly parallax?: number;
  /** The point by which it is carried, if not its origin. */
  readonly grip?: Point;
  /** It hangs straight when carried, and does not turn with the hand. */
  readonly upright?: boolean;
  /** It points to the right, so an actor who takes it turns it to point ahead. */
  readonly hasFront?: boolean;
  /** Its overlay goes with the captions of scripts, in front of bubbles and of all that is outside its shot. */
  readonly isForemost?: boolean;
  /** The wind changes what it draws. */
  readonly feelsWind?: boolean;
  /** The stage's season changes what it draws. */
  readonly feelsSeason?: boolean;
  readonly moments?: readonly Moment[];
  /** Only a thing that can be played has them. */
  readonly controls?: Controls;
  readonly joints?: Names<Joint>;
  /** It is an actor of the `person` rig. */
  readonly isPerson?: boolean;
  /** A shape's outline around its origin, for other things to go along. */
  outlineAt?(frame: number): Path;
  /** A backdrop's layers, each as the box of the world that it covers. A camera should show none of their edges. */
  coverAt?(frame: number): readonly { readonly parallax: number; readonly box: Box }[];
  /** The names of the clips that it could play. */
  readonly clips?: readonly string[];
  /** What it covers at rest, around its origin. By default, that is found by drawing it. */
  readonly bounds?: Box;
  /** How near to its origin anyone can stand, if it stands on the ground and spreads above it. */
  readonly footprint?: number;
  /** The point to look at, if that moves in its own coordinates. */
  middleAt?(frame: number): Point;
  /** Where the bottom of the thing with this index rests, if things can be put in it. */
  slotAt?(index: number): Point;
  /** Where it is until it is first held, in place of its own tracks. */
  readonly home?: Constraint;
  /** An actor has this, for scripts to direct it by. */
  readonly acting?: Acting;
  /** A tree has this, for scripts to plant and pick it by. */
  readonly life?: TreeLife;
  /** Draws the parts that go in front of what it holds. `holders` has the `holder` of each such thing. */
  drawGrips?(state: ThingState, holders: readonly string[], sketch: Sketch): void;
  /** Its parts, with clips and their parents' poses applied, when it stands at `pose`. A rough pose follows no other thing. */
  poseParts?(frame: number, pose: Pose, isRough: boolean): readonly PartState[];
  draw(state: ThingState, sketch: Sketch, world: World): void;
  /** Draws in front of the whole scene, at a size that the camera does not change. `pose` is on the screen. */
  drawOverlay?(state: ThingState, pose: Pose, sketch: Sketch): void;
  /** Called once, when all things exist and all scripts are planned. */
  link?(self: Member, members: Names<Member>): void;
  report?(state: ThingState, world: World): ThingReport;
  sounds?(): Sound[];
}

/** A thing in its scene. */
export interface Member {
  readonly name: string;
  readonly element: Element;
  readonly thing: Thing;
  readonly parallax: number;
  /** A transparent picture leaves it out. */
  readonly isScenery: boolean;
  readonly holder: Track<Reference>;
  /** The changes of `holder`, in order. Scripts add to them. */
  readonly handovers: Handover[];
  /** The group that it is in. */
  readonly parent: Member | undefined;
  readonly lifetime: Lifetime;
  readonly look: Tracks<typeof LOOK_PROPERTIES>;
  /** The names of other things, as they were typed. */
  readonly mask: Reference | undefined;
  readonly along: (Reference & { readonly orients: boolean }) | undefined;
}
