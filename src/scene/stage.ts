import type { DisplayNode, DisplayTree } from '../drawing/index.js';
import type { Input } from '../fairground/index.js';
import { compose, type Interval, IntervalIndex, type Pose } from '../geometry/index.js';
import type { Element } from '../schema/index.js';
import type { Camera } from './camera.js';
import { animating, drawThings, treeBuilder } from './draw.js';
import type { Builder, Film, Selector } from './film.js';
import { inspectSound, inspectThings } from './inspect.js';
import { type Inspection, tidy } from './inspection.js';
import type { Library } from './library/library.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Member, World } from './things/thing.js';
import type { Track } from './timeline/track.js';
import { evaluate, type WorldModel } from './world.js';

export interface StageParts extends WorldModel {
  readonly settings: Settings;
  readonly library: Library;
  readonly audio: readonly Sound[];
  readonly keyframeLocations: number;
}

/** A film of one set of things, under one camera. */
export class Stage implements Film {
  readonly settings: Settings;
  readonly library: Library;
  readonly camera: Camera;
  readonly wind: Track<number>;
  /** In file order. */
  readonly members: readonly Member[];
  readonly #parts: StageParts;
  readonly #trees: Builder<DisplayNode>;
  /** When each thing can show, so that a frame costs only what is in it. */
  #schedule: IntervalIndex<Member> | undefined;
  /** Several readers ask for one frame in turn. */
  #latest: World | undefined;

  constructor(parts: StageParts) {
    this.#parts = parts;
    this.settings = parts.settings;
    this.library = parts.library;
    this.camera = parts.camera;
    this.wind = parts.wind;
    this.members = parts.members.values();
    this.#trees = treeBuilder(parts.library);
  }

  evaluate(frame: number): World {
    if (this.#latest?.frame !== frame) this.#latest = evaluate(this.#parts, frame);
    return this.#latest;
  }

  draw<Node>(frame: number, builder: Builder<Node>, shows?: Selector): Node[] {
    const { images } = this.library;
    this.#schedule ??= new IntervalIndex(this.members, appearancesOf);
    const present = this.#schedule.at(frame);
    const timed = images.areAnimated ? animating(builder, images, frame / this.settings.fps) : builder;
    return drawThings(this.evaluate(frame), shows ? present.filter(shows) : present, timed);
  }

  at(frame: number, shows?: Selector): DisplayTree {
    const { width, height, background } = this.settings;
    return { width, height, background, children: this.draw(frame, this.#trees, shows) };
  }

  sounds(): Sound[] {
    return [...this.#parts.audio, ...this.members.flatMap(({ thing }) => thing.sounds?.() ?? [])];
  }

  /** Where a thing's origin is in the picture, in stage pixels. */
  poseOnScreen(member: Member, frame: number): Pose {
    const world = this.evaluate(frame);
    return compose(world.view(member.parallax), world.stateOf(member).pose);
  }

  /** The cues that a player's input gives a thing (see `Controls`). Points are the picture's, in stage pixels. */
  cuesFor(member: Member, input: Input, frame: number): Element[] {
    return member.thing.controls?.cuesFor(input, frame, this.poseOnScreen(member, frame)) ?? [];
  }

  inspect(frame: number): Omit<Inspection, 'warnings'> {
    const { width, height, frames, fps } = this.settings;
    const { x, y } = this.camera.position.at(frame);
    const world = this.evaluate(frame);
    return {
      width,
      height,
      frames,
      fps,
      frame,
      keyframeLocations: this.#parts.keyframeLocations,
      wind: tidy(world.wind),
      camera: { x: tidy(x), y: tidy(y), zoom: tidy(this.camera.zoom.at(frame)) },
      ...inspectThings(world),
      audio: this.#parts.audio.map(inspectSound),
    };
  }
}

/** The stretches of time outside which a thing's opacity is 0. */
function appearancesOf({ thing }: Member): Interval[] {
  const { start = -Infinity, end = Infinity } = thing.lifetime ?? {};
  return thing.motion.opacity
    .stretchesOtherThan(0)
    .map((stretch) => ({ start: Math.max(start, stretch.start), end: Math.min(end, stretch.end) }));
}
