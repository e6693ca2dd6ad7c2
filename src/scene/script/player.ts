import {
  type Aiming,
  type Anatomy,
  bearingOf,
  blendOf,
  carrying,
  type Focus,
  GESTURES,
  gripping,
  HEAD_TURN,
  type Layer,
  looking,
  otherSide,
  ownPoint,
  type Performer,
  type Side,
  type Sight,
  TURN,
} from '../../acting/index.js';
import { matrixOf, ORIGIN, type Pose, relativeTo, transformBox } from '../../geometry/index.js';
import { type Element, partName, quote } from '../../schema/index.js';
import type { Acting } from '../actors/acting.js';
import type { Member } from '../things/thing.js';
import type { FilmSet } from './film-set.js';

/** What only one step can use at a time. */
export type Faculty = Side | 'feet' | 'voice';

const NAMES: Readonly<Record<Faculty, string>> = {
  left: 'the left hand',
  right: 'the right hand',
  feet: 'the legs',
  voice: 'the voice',
};

/** Seconds for an arm to come down, and for fingers to open or close. */
export const LOWERING = 0.45;
const GRASP = 0.12;
/** In the actor's own pixels: the largest thing that lies in a hand, and is not held by a handle. */
const SMALL = 44;
/** Seconds between the checks of whether what it watches has got behind it. */
const WATCHING = 0.2;
export const RISING = blendOf(GESTURES.sit);

/** An actor as a script keeps track of it: what it is busy with, what it holds, and what it has been left doing. */
export class Player {
  readonly member: Member;
  readonly name: string;
  readonly acting: Acting;
  readonly performer: Performer;
  readonly anatomy: Anatomy;
  /** The layers of its sitting, until it stands up. */
  seat: readonly Layer[] = [];
  /** Whom it spoke to last, or who last spoke to it. */
  partner: Player | undefined;
  readonly #set: FilmSet;
  readonly #claims = new Map<Faculty, { readonly until: number; readonly element: Element }>();
  readonly #held = new Map<Side, { readonly thing: Member; readonly layers: readonly [Layer, Layer] }>();
  readonly #outstretched = new Map<Side, { readonly start: number; takeBack(frame: number): void }>();
  #glance: { readonly layer: Layer; readonly isDirected: boolean } | undefined;
  /** Earlier glances that the head may still be turning from. */
  #covered: readonly Layer[] = [];

  constructor(member: Member, acting: Acting, set: FilmSet) {
    this.member = member;
    this.name = member.name;
    this.acting = acting;
    this.performer = acting.perform();
    this.anatomy = acting.anatomy;
    this.#set = set;
    const { mirror } = member.thing.motion;
    if (!mirror.isKeyed) mirror.takeOver(-Infinity, (frame) => this.performer.headingAt(frame) < 0);
  }

  poseAt(frame: number): Pose {
    return this.#set.poseOf(this.member, frame);
  }

  /** The pose of its group, in which its position and its heading count. */
  groupAt(frame: number): Pose {
    return this.member.parent ? this.#set.poseOf(this.member.parent, frame) : ORIGIN;
  }

  /** The way that it faces on the stage, once any turn that it is in is over. */
  facingAt(frame: number): 1 | -1 {
    const { mirror } = this.member.thing.motion;
    const isMirrored = mirror.isKeyed ? mirror.at(frame) : this.performer.facingAfter(frame) < 0;
    return isMirrored === this.groupAt(frame).mirror ? 1 : -1;
  }

  /** How it is seen when it faces one way on the stage. */
  bearingFor(way: 1 | -1, frame: number) {
    return bearingOf(this.anatomy, this.groupAt(frame).mirror ? -way : way);
  }

  /** Does nothing if a channel has its mirroring. */
  turn(way: 1 | -1, start: number, end = start + TURN * this.#set.fps): void {
    if (!this.member.thing.motion.mirror.isKeyed) this.performer.turn(this.bearingFor(way, start).facing, start, end);
  }

  /** Turns toward a place across the stage, if it is free to. Returns whether it had to. */
  turnToward(x: number, frame: number): boolean {
    const { x: own, scale } = this.poseAt(frame);
    const isBehind = (x - own) * this.facingAt(frame) < -0.6 * this.anatomy.halfWidth * scale;
    const isHeldStill = !this.isFree('feet', frame) || this.seat.length > 0 || this.#outstretched.size > 0;
    if (!isBehind || isHeldStill || this.member.thing.motion.mirror.isKeyed) return false;
    this.turn(x < own ? -1 : 1, frame + 0.1 * this.#set.fps);
    return true;
  }

  /** Turns whenever what it watches gets behind it. */
  keepFacing(xAt: (frame: number) => number, start: number, end: number): void {
    const { fps } = this.#set;
    const stride = Math.max(WATCHING * fps, (end - start) / 200);
    for (let frame = start + stride; frame < end; frame += stride) {
      if (this.turnToward(xAt(frame), frame)) frame += (TURN + 0.1) * fps;
    }
  }

  /** Drops any turn that it was going to make of its own accord, and takes back its hands. */
  setAbout(frame: number): void {
    this.turn(this.facingAt(frame), frame);
    this.relax(frame);
  }

  standUp(start: number, frames: number): void {
    for (const layer of this.seat) this.performer.release(layer, start, frames);
    this.seat = [];
  }

  isFree(faculty: Faculty, frame: number): boolean {
    return this.freeFrom(faculty) <= frame;
  }

  freeFrom(faculty: Faculty): number {
    return this.#claims.get(faculty)?.until ?? 0;
  }

  /** Reports at a step if any of some faculties is still in use. */
  canUse(faculties: readonly Faculty[], frame: number, element: Element): boolean {
    const busy = faculties.find((faculty) => !this.isFree(faculty, frame));
    const other = busy && this.#claims.get(busy)?.element;
    if (!busy || !other) return true;
    const where = `the <${other.name}> at line ${other.source.locate(other.offset).line}`;
    const advice = element.name === 'reach' && busy !== 'feet' ? ', or give them different "hand"s' : '';
    const message = `this <${element.name}> needs ${NAMES[busy]} of ${quote(this.name)}, which ${where} is still using; put one after the other${advice}`;
    this.#set.problems.error(element, 'impossible-step', message);
    return false;
  }

  use(faculties: readonly Faculty[], until: number, element: Element): void {
    for (const faculty of faculties) this.#claims.set(faculty, { until, element });
  }

  /** The leading hand if it is free and empty, and else the other. With neither so, the one that is least in use. */
  handFor(way: 1 | -1, frame: number): Side {
    const { far } = this.bearingFor(way, frame);
    const cost = (side: Side) =>
      (this.isFree(side, frame) ? 0 : 4) +
      (this.anatomy.arms[side] ? 0 : 8) +
      (this.#held.has(side) ? 2 : 0) +
      (this.#outstretched.get(side)?.start === frame ? 1 : 0);
    return cost(otherSide(far)) < cost(far) ? otherSide(far) : far;
  }

  heldIn(side: Side): Member | undefined {
    return this.#held.get(side)?.thing;
  }

  /** The name by which a hand holds things. */
  holderName(side: Side): string {
    const { part } = this.acting.holdOf(side);
    return part === undefined ? this.name : partName(this.name, part);
  }

  /** Closes a hand on a thing, and has the arm carry it from then on. */
  hold(side: Side, thing: Member, frame: number, fadeIn = 0): void {
    const grip = this.#set.gripOf(thing, frame);
    const inHand = relativeTo({ ...this.poseAt(frame), x: grip.x, y: grip.y }, this.#set.poseOf(thing, frame));
    const { left, top, right, bottom } = transformBox(matrixOf(inHand), this.#set.ownBoundsOf(thing, frame));
    const grasp = frame > 0 ? GRASP * this.#set.fps : 0;
    const arm = this.performer.do(
      carrying(side, { drop: bottom, rise: -top, halfWidth: Math.max(-left, right) }),
      frame - fadeIn,
      Infinity,
      fadeIn,
    );
    this.#held.set(side, {
      thing,
      layers: [
        arm,
        this.performer.do(gripping(side, Math.max(right - left, bottom - top) < SMALL), frame - grasp, Infinity, grasp),
      ],
    });
  }

  letGo(side: Side, frame: number, fadeOut = 0): void {
    const [arm, fingers] = this.#held.get(side)?.layers ?? [];
    if (arm) this.performer.release(arm, frame, fadeOut);
    if (fingers) this.performer.release(fingers, frame, GRASP * this.#set.fps);
    this.#held.delete(side);
  }

  /** Aims an arm at a focus from `start` on. Returns what lowers it again from a frame, unless it is down by then. */
  aim(action: Aiming, focus: Focus, start: number, fadeIn: number): (frame: number) => void {
    const { performer } = this;
    const asAt = (frame: number) => {
      const planned = ownPoint(this.poseAt(frame), focus.planned);
      // Another script may yet move the actor, or what it aims at, before that frame.
      return action.held((isRough) => ({
        point: isRough ? planned : ownPoint(this.poseAt(frame), focus.at(frame)),
        facing: performer.headingAt(frame) < 0 ? -1 : 1,
      }));
    };
    performer.do(asAt(start + fadeIn), start, start + fadeIn, fadeIn);
    const layer = performer.do(action, start + fadeIn, Infinity);
    let lowering: Layer | undefined;
    return (frame) => {
      if (layer.end <= frame) return;
      if (lowering) performer.release(lowering, lowering.start, 0);
      performer.release(layer, frame, 0);
      const frames = LOWERING * this.#set.fps;
      lowering = performer.do(asAt(frame), frame, frame + frames, 0, frames);
    };
  }

  /** Leaves a hand where a step has put it, until `relax`. */
  keepOut(side: Side, start: number, takeBack: (frame: number) => void): void {
    this.#outstretched.set(side, { start, takeBack });
  }

  /** Takes back the hands that earlier steps have left out. */
  relax(frame: number): void {
    for (const [side, { takeBack }] of this.#outstretched) {
      if (!this.isFree(side, frame)) continue;
      takeBack(frame);
      this.#outstretched.delete(side);
    }
  }

  /** Rests its eyes on something until it has reason to look elsewhere. `isDirected` says that the author asked for it. */
  glance(sight: Sight | undefined, frame: number, isDirected = false): void {
    const { fps } = this.#set;
    if (!sight) this.glanceUntil(frame);
    else if (this.#glance) {
      // The old glance stays under the new one for as long as the head takes to turn.
      this.performer.release(this.#glance.layer, frame + HEAD_TURN * fps, 0);
      this.#covered = [...this.#covered.filter(({ end }) => end > frame), this.#glance.layer];
    }
    this.#glance = sight && { layer: this.performer.add(looking(sight, 'glance', frame, Infinity, fps)), isDirected };
  }

  /** Has its glance end at a frame, as that of one who is on the move should. */
  glanceUntil(frame: number): void {
    if (this.#glance) this.performer.release(this.#glance.layer, frame, HEAD_TURN * this.#set.fps);
    for (const layer of this.#covered) layer.fadeOut = Math.max(layer.fadeOut, layer.end - frame);
  }

  /** Whether it is looking where the author said, and has been for less than some seconds. */
  isAttentive(frame: number, seconds = Infinity): boolean {
    return this.#glance?.isDirected === true && frame - this.#glance.layer.start < seconds * this.#set.fps;
  }

  /** Keeps its eyes on something for a while, whoever speaks. */
  gaze(sight: Sight, start: number, end: number): Layer {
    const { fps } = this.#set;
    return this.performer.add(looking(sight, 'gaze', start, end + HEAD_TURN * fps, fps));
  }
}
