import { type Act, type Anatomy, type GaitName, type Gesture, Performer, type Side } from '../../acting/index.js';
import { type Interval, type Point, type Pose, toOuter } from '../../geometry/index.js';
import type { Element, Values } from '../../schema/index.js';
import type { Settings } from '../settings.js';
import type { VOICED } from '../speech/index.js';
import type { Motion } from '../things/motion.js';
import type { Body, Hold } from './body.js';

export interface Face extends Point {
  readonly radius: number;
}

/** A stock gesture or gait, or else a clip of keyframes, with the frames of one loop. */
export type Routine =
  | { readonly name: string; readonly stock: Gesture | GaitName }
  | {
      readonly name: string;
      readonly frames: number;
      play(timing: Interval & { speed: number; blend: number | undefined }): void;
    };

/** What an actor lets a script do with its clips. */
export interface Clips {
  /** Reports at the element if it has none of that name. */
  find(element: Element, name: string): Routine | undefined;
  /** Tells `inspect` and the studio of a stock gesture. */
  note(moment: { readonly frame: number; readonly label: string; readonly end: number }): void;
}

/** An actor at one frame. */
interface State {
  readonly frame: number;
  readonly pose: Pose;
  readonly parts: readonly { readonly pose: Pose }[];
}

/**
 * The side of an actor that can be directed. A person always acts. Any other rig starts to when a script or a gesture
 * first needs it, and until then stands exactly as it was declared.
 */
export class Acting {
  readonly voice: Values<typeof VOICED>;
  readonly clips: Clips;
  readonly #makeBody: () => Body;
  readonly #motion: Motion;
  readonly #seed: number;
  readonly #settings: Settings;
  #body: Body | undefined;
  #performer: Performer | undefined;

  constructor(
    makeBody: () => Body,
    motion: Motion,
    seed: number,
    voice: Values<typeof VOICED>,
    clips: Clips,
    settings: Settings,
  ) {
    this.voice = voice;
    this.clips = clips;
    this.#makeBody = makeBody;
    this.#motion = motion;
    this.#seed = seed;
    this.#settings = settings;
  }

  get body(): Body {
    this.#body ??= this.#makeBody();
    return this.#body;
  }

  get anatomy(): Anatomy {
    return this.body.anatomy;
  }

  /** Undefined until it acts. */
  get performer(): Performer | undefined {
    return this.#performer;
  }

  perform(): Performer {
    this.#performer ??= new Performer(this.anatomy, this.#seed, this.#settings.fps, this.#motion.mirror.declared);
    return this.#performer;
  }

  /** The seconds after which its idle motion repeats, if the film loops. */
  get loop(): number | undefined {
    const { loop, frames, fps } = this.#settings;
    return loop ? frames / fps : undefined;
  }

  actAt(frame: number, pose: Pose, isRough: boolean): Act | undefined {
    return this.#performer?.actAt(frame, pose, isRough, this.loop);
  }

  holdOf(side: Side): Hold {
    return this.body.hands[side];
  }

  /** As `faceOf`, without the small moves of the head that would shake a bubble. */
  steadyFaceOf({ frame, pose }: State): Face {
    const { hips, neck, face, headRadius, legLength } = this.anatomy;
    const { sink = 0 } = this.#performer?.liftAt(frame) ?? {};
    const { x, y } = toOuter(pose, {
      x: hips.x,
      y: hips.y + neck.y + face.y + Math.max(0, sink - 0.12) * 1.15 * legLength,
    });
    return { x, y, radius: headRadius * pose.scale };
  }

  /** Where its face is in the world. A rig with no head has its face near its top. */
  faceOf({ pose, parts }: State): Face {
    const { head, anatomy } = this.body;
    const { hips, neck, face, headRadius } = anatomy;
    const on = head && parts[head.index]?.pose;
    const { x, y } =
      head && on ? toOuter(on, head.face) : toOuter(pose, { x: hips.x + neck.x + face.x, y: hips.y + neck.y + face.y });
    return { x, y, radius: headRadius * (on ?? pose).scale };
  }
}
