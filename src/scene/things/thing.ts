import type { Input } from '../../fairground/index.js';
import {
  type AttributeSpecs,
  anyText,
  type Element,
  type ElementSpec,
  flagValue,
  type Interval,
  type Names,
  numberIn,
  type Painter,
  type Point,
  type Pose,
  type Reading,
  readElement,
  type Values,
} from '../../kit/index.js';
import type { Wardrobe } from '../actors/wardrobe.js';
import type { ThingReport } from '../inspection.js';
import type { Library } from '../library.js';
import type { Totals } from '../limits.js';
import type { Settings } from '../settings.js';
import type { Sound } from '../sound.js';
import type { Channels } from '../timeline/channels.js';
import type { Track } from '../timeline/track.js';
import { MOVING, type Motion, nameValue } from './motion.js';

/** The attributes of everything that stands on the stage. */
export const PLACED = {
  name: {
    type: nameValue,
    doc: 'What channels call it. By default its kind, numbered from the second on: `Tree`, `Tree 2`.',
  },
  ...MOVING,
  parallax: {
    type: numberIn(0, 10),
    doc: 'How much it follows the camera: 1 (the default) is on the stage, less is further away, and 0 is fixed to the screen.',
  },
  holder: { type: anyText, doc: 'The thing or `Actor:Part` that carries it at first.' },
  scenery: { type: flagValue, doc: '`--transparent` leaves it out. By default, only a backdrop is scenery.' },
} as const;

/** Records a named group of marks, drawn with the origin at a pose in the world. */
export type Sketch = (
  name: string,
  pose: Pose & { readonly opacity?: number },
  draw: (painter: Painter) => void,
) => void;

/** Where something is in the world at any frame. */
export type Path = (frame: number) => Pose;

/** A frame worth marking on a timeline, such as a tree's start. */
export interface Moment {
  readonly frame: number;
  readonly label: string;
  /** When what starts here is over, if it lasts. */
  readonly end?: number;
}

export type { Input };

/**
 * How a thing is played. Play is nothing but cues: add them as the last children of the thing's element, and read the
 * scene again. No earlier frame changes, so the movie replays the game exactly.
 */
export interface Controls {
  /** One line that tells a player what to do. */
  readonly hint: string;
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
  /** Its pivot in the world, when its thing stands at `pose`. */
  at(frame: number, pose: Pose): Pose;
}

/** Something on the stage. Every method is a pure function of the frame and of the thing's pose in the world then. */
export interface Thing {
  readonly motion: Motion;
  /** The default for its `parallax`, if that is not 1. */
  readonly parallax?: number;
  /** The point by which it is carried, if not its origin. */
  readonly grip?: Point;
  /** It hangs straight when carried, and does not turn with the hand. */
  readonly upright?: boolean;
  /** It never shows outside these frames, and costs nothing there. */
  readonly lifetime?: Interval;
  readonly moments?: readonly Moment[];
  /** Only a thing that can be played has them. */
  readonly controls?: Controls;
  /** Where its parts hold things. */
  readonly anchors?: Names<(frame: number, pose: Pose) => Pose>;
  readonly joints?: Names<Joint>;
  /** The names of the clips that it could play. */
  readonly clips?: readonly string[];
  draw(frame: number, pose: Pose, sketch: Sketch): void;
  /** Draws in front of the whole scene, at a size that the camera does not change. `pose` is on the screen. */
  drawOverlay?(frame: number, pose: Pose, sketch: Sketch): void;
  /** A factor on its opacity. */
  fade?(frame: number): number;
  /** Called once, when all things exist. */
  link?(self: Member, cast: Names<Member>): void;
  report?(frame: number, pose: Pose): ThingReport;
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
  readonly path: Path;
  /** The name of what carries it at a frame. */
  holder(frame: number): string | undefined;
}

/** What a thing is made from. */
export interface Making extends Reading {
  readonly name: string;
  readonly element: Element;
  /** Those under its name. */
  readonly channels: Channels;
  readonly settings: Settings;
  readonly library: Library;
  readonly wind: Track<number>;
  readonly wardrobe: Wardrobe;
  readonly totals: Totals;
}

/** One kind of thing: how it is written, and how it is made. */
export interface ThingKind {
  readonly spec: ElementSpec;
  make(making: Making): { thing: Thing; placed: Values<typeof PLACED> } | undefined;
}

export function defineThing<const Attributes extends AttributeSpecs>(
  own: ElementSpec<Attributes>,
  make: (values: Values<Attributes> & Values<typeof PLACED>, making: Making) => Thing | undefined,
): ThingKind {
  const spec = { ...own, attributes: { ...PLACED, ...own.attributes } };
  return {
    spec,
    make(making) {
      const values = readElement(making.element, spec, making) as
        | (Values<Attributes> & Values<typeof PLACED>)
        | undefined;
      const thing = values && make(values, making);
      return thing && { thing, placed: values };
    },
  };
}

/** Where something that stands on the ground goes when it is not told. */
export const onTheGround = ({ width, height }: Settings): Point => ({ x: width / 2, y: Math.round(height * 0.92) });

export const inTheMiddle = ({ width, height }: Settings): Point => ({ x: width / 2, y: height / 2 });
