import { type Act, type Anatomy, Performer, type Side } from '../../acting/index.js';
import { type Point, type Pose, toOuter } from '../../geometry/index.js';
import type { Element, Values } from '../../schema/index.js';
import type { Settings } from '../settings.js';
import type { VOICED } from '../speech/index.js';
import type { Motion } from '../things/motion.js';
import type { PartState } from '../things/thing.js';
import type { Body, Hold } from './body.js';
import type { Clip } from './clip.js';
import type { PLAY } from './play.js';
import type { Playable } from './rigs.js';

export interface Face extends Point {
  readonly radius: number;
}

/** What an actor lets a script do with its clips. */
export interface Clips {
  /** Reports at the element if it has none of that name. */
  find(element: Element, name: string): Playable | undefined;
  play(element: Element, values: Values<typeof PLAY.attributes>, clip: Clip): void;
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

  constructor(makeBody: () => Body, motion: Motion, seed: number, voice: Values<typeof VOICED>, clips: Clips, settings: Settings) {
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

  /** Seconds in which its idle life comes round, if the film loops. */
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

  /** In the world. A rig with no head has its face near its top. */
  faceOf({ pose, parts }: { pose: Pose; parts: readonly PartState[] }): Face {
    const { head, anatomy } = this.body;
    const { hips, neck, face, headRadius } = anatomy;
    const on = head && parts[head.index]?.pose;
    const { x, y } = head && on ? toOuter(on, head.face) : toOuter(pose, { x: hips.x + neck.x + face.x, y: hips.y + neck.y + face.y });
    return { x, y, radius: headRadius * (on ?? pose).scale };
  }
}
