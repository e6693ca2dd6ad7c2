import type { DisplayNode, DisplayTree } from '../drawing/index.js';
import type { Input } from '../fairground/index.js';
import { compose, type Interval, IntervalIndex, movedBy, type Pose } from '../geometry/index.js';
import type { Element } from '../schema/index.js';
import { animating, displayTreeBuilder } from './builders.js';
import type { Camera } from './camera.js';
import { drawThings } from './draw.js';
import type { Builder, Film, Scope, Selector, SpokenLine } from './film.js';
import { inspectSound, inspectThings } from './inspect.js';
import { type FilmInspection, tidy } from './inspection.js';
import type { Library } from './library/library.js';
import type { Direction } from './script/direct.js';
import type { Settings } from './settings.js';
import type { Sound } from './sound.js';
import type { Member, World } from './things/thing.js';
import type { SpeciesRegistry } from './trees/species.js';
import type { Season, Wind } from './world.js';
import { evaluate, type WorldModel } from './world.js';

export interface StageParts extends WorldModel {
  readonly settings: Settings;
  readonly library: Library;
  readonly species: SpeciesRegistry;
  readonly audio: readonly Sound[];
  readonly direction: Direction;
  readonly keyframeLocations: number;
}

/** What a selector is asked about the bubbles and captions of scripts. No thing can have this name. */
const SPEECH = { name: ':say', isScenery: false };

/** A film of one set of things, under one camera. */
export class Stage implements Film {
  readonly settings: Settings;
  readonly library: Library;
  readonly camera: Camera;
  readonly wind: Wind;
  readonly season: Season;
  readonly species: SpeciesRegistry;
  /** In file order. */
  readonly members: readonly Member[];
  readonly #parts: StageParts;
  readonly #masks: Parameters<typeof drawThings>[2];
  readonly #builder: Builder<DisplayNode>;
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
    this.season = parts.season;
    this.species = parts.species;
    this.members = parts.members.values();
    this.#masks = { of: parts.masks, all: new Set(parts.masks.values()) };
    this.#builder = displayTreeBuilder(parts.library);
  }

  evaluate(frame: number): World {
    if (this.#latest?.frame !== frame) this.#latest = evaluate(this.#parts, frame);
    return this.#latest;
  }

  shotStarts(): number[] {
    return [0];
  }

  scopesAt(frame: number): Scope[] {
    return [{ prefix: '', world: this.evaluate(frame) }];
  }

  draw<Node>(frame: number, builder: Builder<Node>, shows?: Selector, captions?: Node[]): Node[] {
    const { images } = this.library;
    this.#schedule ??= new IntervalIndex(this.members, appearancesOf);
    const present = this.#schedule.at(frame);
    const timed = images.areAnimated ? animating(builder, images, frame / this.settings.fps) : builder;
    const world = this.evaluate(frame);
    const foremost = captions ?? [];
    const nodes = drawThings(world, present, this.#masks, timed, shows, foremost);
    const { lines } = this.#parts.direction;
    if (lines.spoken.length > 0 && shows?.(SPEECH) !== false) {
      nodes.push(...lines.draw(world, builder, false));
      foremost.push(...lines.draw(world, builder, true));
    }
    if (!captions) nodes.push(...foremost);
    return nodes;
  }

  lines(): SpokenLine[] {
    return this.#parts.direction.lines.spoken;
  }

  /** When a step of a script plays. */
  timeOf(step: Element): Interval | undefined {
    return this.#parts.direction.times.get(step);
  }

  at(frame: number, shows?: Selector): DisplayTree {
    const { width, height, background } = this.settings;
    return { width, height, background, children: this.draw(frame, this.#builder, shows) };
  }

  sounds(): Sound[] {
    return [...this.#parts.audio, ...this.members.flatMap(({ thing }) => thing.sounds?.() ?? [])];
  }

  /** Where a thing's origin is in the picture, in stage pixels. */
  poseOnScreen(member: Member, frame: number): Pose {
    const world = this.evaluate(frame);
    const { warp, pose } = world.stateOf(member);
    return compose(world.view(member.parallax), movedBy(warp, pose));
  }

  /** The cues that a player's input gives a thing (see `Controls`). Points are the picture's, in stage pixels. */
  cuesFor(member: Member, input: Input, frame: number): Element[] {
    return member.thing.controls?.cuesFor(input, frame, this.poseOnScreen(member, frame)) ?? [];
  }

  inspect(frame: number): FilmInspection {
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
      shots: [],
      steps: this.#parts.direction.steps,
      ...inspectThings(world, this.#parts.direction.lines.spoken),
      audio: this.#parts.audio.filter(({ isSpeech }) => !isSpeech).map(inspectSound),
    };
  }
}

/** The stretches of time outside which a thing's opacity is 0. */
function appearancesOf({ thing, lifetime: { start, end } }: Member): Interval[] {
  return thing.motion.opacity
    .stretchesOtherThan(0)
    .map((stretch) => ({ start: Math.max(start, stretch.start), end: Math.min(end, stretch.end) }));
}
