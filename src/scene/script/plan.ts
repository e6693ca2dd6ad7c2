import {
  CROUCH,
  type GaitName,
  hump,
  type Jump,
  jumping,
  pace,
  RECOVERY,
  secondsInAir,
  shareAt,
  shareOfFlight,
  striding,
  TURN,
  unitOf,
} from '../../acting/index.js';
import { clamp, lerp, type Point, toInner } from '../../geometry/index.js';
import { groundDistance } from '../ground.js';
import { type Player, RISING } from './player.js';
import type { Cue } from './step.js';

interface Phase {
  readonly seconds: number;
  play(start: number, end: number): void;
}

/** Pixels. A place that is nearer than this has been reached. */
const NEAR_ENOUGH = 0.01;
/** In leg lengths: the furthest that anyone steps backward, and does not turn round. */
const BACKWARD = 0.9;
/** How far in front of someone an actor passes, as a share of its own height. */
const PASSING = 0.07;

/**
 * What one actor will do for one step, a phase after another. Each phase has a natural length, and all are stretched
 * alike to the step's `length`, if it has one. Places are on the stage.
 */
export class Plan {
  readonly player: Player;
  readonly cue: Cue;
  readonly scale: number;
  /** Where it stands and faces after the phases so far. */
  position: Point;
  facing: 1 | -1;
  readonly #phases: Phase[] = [];
  #isUp = false;
  /** The frames that a second of its phases takes, if it has no `length`. */
  #rate: number;

  constructor(player: Player, cue: Cue) {
    const pose = player.poseAt(cue.start);
    this.player = player;
    this.cue = cue;
    this.scale = unitOf(pose.scale);
    this.position = pose;
    this.facing = player.facingAt(cue.start);
    this.#rate = cue.troupe.set.fps;
  }

  /** The frame that the phases so far would end at, at their natural lengths. */
  get frame(): number {
    return this.cue.start + Math.round(this.seconds * this.cue.troupe.set.fps);
  }

  get seconds(): number {
    return this.#phases.reduce((sum, { seconds }) => sum + seconds, 0);
  }

  /** A channel has its position, or something carries it. */
  get isPinned(): boolean {
    const { member } = this.player;
    return (
      member.thing.motion.position.isKeyed ||
      member.along !== undefined ||
      Boolean(member.holder.at(this.cue.start).name)
    );
  }

  /** A plan from the same start, to see how long something would take. */
  rehearsal(): Plan {
    return new Plan(this.player, this.cue);
  }

  add(seconds: number, play: Phase['play'] = () => {}): void {
    this.#phases.push({ seconds, play });
  }

  /** Hurries or dawdles, so that the phases so far, and some seconds more, end at a frame. */
  keepTime(frame: number, more = 0): void {
    this.#rate = (frame - this.cue.start) / (this.seconds + more);
  }

  standUp(): void {
    const { player } = this;
    if (this.#isUp || player.seat.length === 0) return;
    this.#isUp = true;
    this.add(RISING, (start, end) => player.standUp(start, end - start));
  }

  /** `share` is how much of the turn is over before the next phase starts. */
  face(way: 1 | -1, share = 1): void {
    if (way === this.facing) return;
    const { player, cue } = this;
    if (player.member.thing.motion.mirror.isKeyed)
      return void cue.troupe.warnOfChannel(cue.element, `${player.name}:mirror`);
    this.standUp();
    this.facing = way;
    this.add(TURN * share, (start, end) => player.turn(way, start, start + (end - start) / share));
  }

  /** Goes to a place. If it is then to face `way`, it may get there by a step or two backward. */
  go(to: Point, gait: GaitName, way?: 1 | -1): void {
    const { player, scale, position: from } = this;
    const distance = groundDistance(from, to) / scale;
    if (distance * scale < NEAR_ENOUGH || !this.#canMove()) return;
    const across = (to.x - from.x) / scale;
    const isShort = Math.abs(across) < player.anatomy.legLength * (way ? BACKWARD : 0.05);
    this.standUp();
    this.face(isShort ? (way ?? this.facing) : across < 0 ? -1 : 1, player.anatomy.isCutOut ? 1 : 0.7);
    const facing = this.facing;
    const { seconds } = pace(player.anatomy, gait, distance);
    this.position = to;
    this.add(seconds, (start, end) => {
      const { steps } = pace(player.anatomy, gait, distance, (seconds * this.cue.troupe.set.fps) / (end - start));
      const phaseAt = (frame: number) => clamp((frame - start) / (end - start), 0, 1) * (steps + 1);
      const pointAt = this.#inGroup(this.#wayBetween(from, to, start), start);
      const unit = unitOf(player.member.thing.motion.scale.at(start));
      const { far, near } = player.bearingFor(facing, start);
      const first = across * facing < 0 ? near : far;
      const ownPointAt = (share: number) => ({ x: pointAt(share).x / unit, y: pointAt(share).y / unit });
      player.performer.do(striding(player.anatomy, { gait, steps, first, pointAt: ownPointAt, phaseAt }), start, end);
      player.member.thing.motion.position.takeOver(start, (frame) => pointAt(shareAt(phaseAt(frame), steps)));
    });
  }

  /** Jumps to a place, which may be where it stands. `atTop` is told of the jump and of the frame at its top. */
  jump(to: Point, height: number, atTop?: (jump: Jump, frame: number) => void): void {
    const { player, position: from } = this;
    const moves = groundDistance(from, to) >= NEAR_ENOUGH && this.#canMove();
    this.standUp();
    if (moves) this.position = to;
    const frames: number[] = [];
    for (const seconds of [CROUCH, secondsInAir(height) / 2, secondsInAir(height) / 2])
      this.add(seconds, (start) => frames.push(start));
    this.add(RECOVERY, (landing, end) => {
      const [start = 0, takeOff = 0, top = 0] = frames;
      const jump = { start, takeOff, landing, end, height, tucks: !atTop };
      player.performer.do(jumping(jump), start, end);
      const pointAt = this.#inGroup((share) => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }), start);
      if (moves) player.member.thing.motion.position.takeOver(takeOff, (frame) => pointAt(shareOfFlight(jump, frame)));
      atTop?.(jump, top);
    });
  }

  /** Plays the phases, and returns the frame at which they end. Each starts on a whole frame, unless there are too few. */
  play(): number {
    const { start, length } = this.cue;
    const { seconds } = this;
    const frames = length ?? Math.ceil(seconds * this.#rate - 1e-6);
    let gone = 0;
    const exact = this.#phases.map((phase) => {
      gone += phase.seconds;
      return (Math.max(frames, 1e-3) * gone) / seconds;
    });
    const isRoomy = exact.every((end, index) => Math.round(end) > Math.round(exact[index - 1] ?? 0));
    const ends = exact.map((end) => start + (isRoomy ? Math.round(end) : end));
    for (const [index, phase] of this.#phases.entries()) phase.play(ends[index - 1] ?? start, ends[index] as number);
    return start + frames;
  }

  #canMove(): boolean {
    const { player, cue } = this;
    const { along, thing } = player.member;
    if (!this.isPinned) return true;
    if (thing.motion.position.isKeyed) return cue.troupe.warnOfChannel(cue.element, `${player.name}:position`);
    cue.troupe.set.problems.warn(
      cue.element,
      'no-effect',
      `this <${cue.element.name}> cannot move an actor that ${along ? 'goes "along" a path' : 'is being held'}`,
    );
    return false;
  }

  #inGroup(pointAt: (share: number) => Point, frame: number): (share: number) => Point {
    const group = this.player.groupAt(frame);
    return this.player.member.parent ? (share) => toInner(group, pointAt(share)) : pointAt;
  }

  /** A straight way, which bends round anyone who stands on it. */
  #wayBetween(from: Point, to: Point, frame: number): (share: number) => Point {
    const { troupe } = this.cue;
    const room = PASSING * this.player.anatomy.height * this.scale;
    const bends = troupe.othersThan(this.player, frame).flatMap((other) => {
      const share = (other.x - from.x) / (to.x - from.x);
      const ahead = lerp(from.y, to.y, share) - other.y;
      if (!(share > 0 && share < 1) || Math.abs(ahead) >= room) return [];
      const isBehind = ahead < -room / 4 || other.y + room > troupe.set.settings.height;
      const width = Math.min(share, 1 - share, (7 * other.halfWidth) / Math.abs(to.x - from.x));
      return { share, width, by: (isBehind ? -room : room) - ahead };
    });
    return (share) => {
      const offsets = bends.map((bend) => bend.by * hump(bend.share - bend.width, bend.share + bend.width, share));
      const [x, y] = share >= 1 ? [to.x, to.y] : [lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
      return { x, y: y + Math.max(0, ...offsets) + Math.min(0, ...offsets) };
    };
  }
}
