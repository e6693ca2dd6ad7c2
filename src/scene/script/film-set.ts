import { boundsOf, type DisplayNode, groupOf } from '../../drawing/index.js';
import {
  type Box,
  isEmpty,
  matrixOf,
  movedBy,
  NOWHERE,
  ORIGIN,
  type Point,
  type Pose,
  relativeTo,
  shifted,
  transformBox,
  union,
  withOpacity,
} from '../../geometry/index.js';
import { InputError, type Names, type ParseContext, type Problems, splitPartName } from '../../schema/index.js';
import { displayTreeBuilder } from '../builders.js';
import type { Camera } from '../camera.js';
import type { Library } from '../library/library.js';
import type { Settings } from '../settings.js';
import type { Member, World } from '../things/thing.js';
import type { Channels } from '../timeline/channels.js';
import { evaluate, type WorldModel } from '../world.js';

/** Frames whose worlds are remembered. A camera looks at several around the one that it films. */
const KEPT_WORLDS = 24;

/**
 * The stage as a script sees it: where things are, at any frame. Its actors are posed roughly, without following
 * anything that moves, so that two who watch or reach for each other never wait for each other's pose.
 */
export class FilmSet implements ParseContext {
  readonly problems: Problems;
  readonly fps: number;
  readonly settings: Settings;
  readonly library: Library;
  readonly members: Names<Member>;
  readonly camera: Camera;
  readonly channels: Channels;
  /** The things that a step has failed to handle. Later steps that name one are skipped, so that one fault gives one error. */
  readonly abandoned = new Set<Member>();
  /** Goes up with each step that is planned, and once more at the end. */
  revision = 0;
  #model: WorldModel;
  /** Undefined while steps are being planned, since each changes the world. */
  #worlds: Map<number, World> | undefined;

  constructor(model: WorldModel, channels: Channels, settings: Settings, library: Library, problems: Problems) {
    this.problems = problems;
    this.fps = settings.fps;
    this.settings = settings;
    this.library = library;
    this.members = model.members;
    this.camera = model.camera;
    this.channels = channels;
    this.#model = { ...model, constraints: model.constraints.afresh(), isRough: true };
  }

  get isFinished(): boolean {
    return this.#worlds !== undefined;
  }

  /** Forgets what was worked out from half a script. */
  finish(): void {
    this.#model = { ...this.#model, constraints: this.#model.constraints.afresh() };
    this.#worlds = new Map();
    this.revision++;
  }

  /** Stops at a circle of things that hold each other, whose places could not be worked out. */
  checkHolders(): void {
    this.#model.constraints.check();
    if (this.problems.errors.some(({ code }) => code === 'cycle')) throw new InputError([]);
  }

  worldAt(frame: number): World {
    const world = this.#worlds?.get(frame) ?? evaluate(this.#model, frame);
    if (this.#worlds && this.#worlds.size > KEPT_WORLDS) this.#worlds.clear();
    this.#worlds?.set(frame, world);
    return world;
  }

  /** A thing's pose in the world. One that nothing holds needs no world for that. */
  poseOf(member: Member, frame: number): Pose {
    if (!member.parent && !this.#model.constraints.get(member)) return member.thing.motion.pose(frame);
    const { pose, warp } = this.worldAt(frame).stateOf(member);
    return movedBy(warp, pose);
  }

  /** The point by which a thing is held. */
  gripOf(member: Member, frame: number): Point {
    return shifted(this.poseOf(member, frame), member.thing.grip ?? ORIGIN);
  }

  /** What a thing covers, around its own origin. */
  ownBoundsOf(member: Member, frame: number): Box {
    const { thing } = member;
    if (thing.bounds) return thing.bounds;
    const world = this.worldAt(frame);
    const state = world.stateOf(member);
    const builder = displayTreeBuilder(this.library);
    const nodes: DisplayNode[] = [];
    thing.draw(
      state,
      (name, pose, content) =>
        nodes.push(
          builder.content(name, withOpacity(relativeTo(state.pose, pose), 1), content, false) ?? groupOf('', []),
        ),
      world,
    );
    const box = this.members
      .values()
      .filter(({ parent }) => parent === member)
      .map((child) =>
        transformBox(matrixOf(relativeTo(state.pose, world.stateOf(child).pose)), this.ownBoundsOf(child, frame)),
      )
      .reduce(union, nodes.map(boundsOf).reduce(union, NOWHERE));
    return isEmpty(box) ? { left: 0, top: 0, right: 0, bottom: 0 } : box;
  }

  boundsOf(member: Member, frame: number): Box {
    return transformBox(matrixOf(this.poseOf(member, frame)), this.ownBoundsOf(member, frame));
  }

  /** What an actor has in its hands. */
  heldBy({ name }: Member, frame: number): Member[] {
    return this.members
      .values()
      .filter((one) => splitPartName(one.holder.at(frame).name).thing === name && this.shows(one, frame));
  }

  shows({ lifetime, thing }: Member, frame: number): boolean {
    return lifetime.start <= frame && frame < lifetime.end && thing.motion.opacity.at(frame) > 0;
  }
}
