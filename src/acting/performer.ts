import { clamp, countUpTo, lerp, ORIGIN, type Point, type Pose, smoothstep, toInner } from '../geometry/index.js';
import type { Mouth, MouthCue } from '../speech/index.js';
import { type Anatomy, type Bearing, bearingOf, unitOf } from './anatomy.js';
import { blink, Idle } from './idle.js';
import { type Action, hump, type Instant, type Layer, RANKS } from './layer.js';
import { feeling, type Mood } from './moods.js';
import { type Posture, restingPosture } from './posture.js';
import { Schedule, type Timed } from './schedule.js';
import { type Skeleton, skeletonOf } from './skeleton.js';

/** A mouth, and the one that it is still changing from. */
export interface Lips {
  readonly mouth: Mouth;
  readonly before: Mouth;
  readonly share: number;
}

/** All that an actor is doing at one frame. */
export interface Act {
  readonly bearing: Bearing;
  readonly posture: Posture;
  readonly skeleton: Skeleton;
  /** Undefined while it has no line. */
  readonly lips: Lips | undefined;
  readonly mood: Mood;
}

interface Line extends Timed {
  readonly frames: readonly number[];
  readonly cues: readonly MouthCue[];
}

interface Turn {
  readonly start: number;
  readonly end: number;
  readonly from: number;
  readonly to: number;
}

/** Seconds. */
export const TURN = 0.3;
const MOOD_CHANGE = 0.32;
const MOUTH_CHANGE = 0.05;

/** A point of the world in the coordinates of a figure that stands at a pose. */
export const ownPoint = ({ x, y, angle, scale, mirror }: Pose, point: Point): Point =>
  toInner({ x, y, angle, scale: unitOf(scale), mirror }, point);

/** What one actor does through time. It is filled in when the scene is read; any frame can then be asked for. */
export class Performer {
  readonly anatomy: Anatomy;
  readonly seed: number;
  readonly #fps: number;
  readonly #idle: Idle;
  readonly #layers = new Schedule<Layer>();
  readonly #lines = new Schedule<Line>();
  readonly #firstHeading: number;
  readonly #turns: Turn[] = [];
  readonly #turnStarts: number[] = [];
  readonly #moods: { mood: Mood; layer: Layer }[] = [];
  readonly #moodStarts: number[] = [];

  constructor(anatomy: Anatomy, seed: number, fps: number, isMirrored: boolean) {
    this.anatomy = anatomy;
    this.seed = seed;
    this.#fps = fps;
    this.#idle = new Idle(seed);
    this.#firstHeading = isMirrored ? -1 : 1;
    this.feel('calm', 0);
  }

  add(layer: Layer): Layer {
    return this.#layers.add(layer);
  }

  /** Has it do something from `start` to `end`, with the frames that it takes to come in and to go out. */
  do(action: Action, start: number, end: number, fadeIn = 0, fadeOut = 0): Layer {
    return this.add({ ...action, start, end, fadeIn, fadeOut });
  }

  /** Has a layer go out, from a frame on. */
  release(layer: Layer, frame: number, fadeOut: number): void {
    if (layer.end <= frame + fadeOut) return;
    layer.fadeOut = fadeOut;
    this.#layers.cutShort(layer, frame + fadeOut);
  }

  /** Moods are given in order of time. One at the first frame is there from the start. */
  feel(mood: Mood, frame: number): void {
    const last = this.#moods.at(-1);
    const change = frame > 0 ? MOOD_CHANGE * this.#fps : 0;
    if (last) this.release(last.layer, frame, change);
    this.#moods.push({ mood, layer: this.do(feeling(mood, frame), frame, Infinity, change) });
    this.#moodStarts.push(frame);
  }

  /** The cues' times are in seconds from `start`, and pass at the rate `pace`. */
  speak(cues: readonly MouthCue[], start: number, end: number, pace = 1): void {
    this.#lines.add({ start, end, cues, frames: cues.map(({ time }) => start + (time * this.#fps) / pace) });
  }

  /** Turns to face right (1) or left (-1). It takes the place of any turn that was to come later. */
  turn(to: 1 | -1, start: number, end: number): void {
    this.#turns.length = this.#turnStarts.length = countUpTo(this.#turnStarts, start);
    if ((this.#turns.at(-1)?.to ?? this.#firstHeading) === to) return;
    this.#turns.push({ start, end, from: this.headingAt(start), to });
    this.#turnStarts.push(start);
  }

  /** The way that it faces once the turn that it is in at a frame is over. */
  facingAfter(frame: number): 1 | -1 {
    return (this.#turnAt(frame)?.to ?? this.#firstHeading) < 0 ? -1 : 1;
  }

  /** From -1, facing left, to 1. */
  headingAt(frame: number): number {
    const turn = this.#turnAt(frame);
    return turn ? lerp(turn.from, turn.to, smoothstep(turn.start, turn.end, frame)) : this.#firstHeading;
  }

  /** `pose` is its own in the world. With `loop`, its idle life comes round in that many seconds. */
  actAt(frame: number, pose: Pose, isRough: boolean, loop?: number): Act {
    const { anatomy } = this;
    const fps = this.#fps;
    const bearing = bearingOf(anatomy, this.headingAt(frame));
    const { facing, profile, far, near } = bearing;
    const locate: Instant['locate'] = (focus): Point => ownPoint(pose, isRough ? focus.planned : focus.at(frame));
    const instant = { facing, profile, far, near, anatomy, frame, fps, isRough, locate };
    const posture = restingPosture(anatomy, bearing);
    const layers = this.#layers.at(frame).sort((one, other) => RANKS.indexOf(one.rank) - RANKS.indexOf(other.rank));
    this.#idle.apply(posture, bearing, frame / fps, loop);
    this.#addTurn(posture, instant);
    for (const layer of layers) {
      const { start, end, fadeIn, fadeOut } = layer;
      layer.apply(
        posture,
        smoothstep(start, start + fadeIn, frame) * (1 - smoothstep(end - fadeOut, end, frame)),
        instant,
      );
    }
    this.#idle.applyToEyes(posture, bearing, frame / fps, loop);
    const mood = this.#moods[countUpTo(this.#moodStarts, frame) - 1]?.mood ?? 'calm';
    return { bearing, posture, skeleton: skeletonOf(anatomy, posture, bearing), lips: this.#lipsAt(frame), mood };
  }

  /** How far its hips are forward and down, and its feet off the ground, in leg lengths, and how it leans. */
  liftAt(frame: number): Pick<Posture, 'shift' | 'sink' | 'rise' | 'lean'> {
    return this.actAt(frame, ORIGIN, true).posture;
  }

  #turnAt(frame: number): Turn | undefined {
    return this.#turns[countUpTo(this.#turnStarts, frame) - 1];
  }

  /** The head leads a turn, and the knees give a little. That runs its course even if another turn cuts in. */
  #addTurn(posture: Posture, { frame, facing }: Instant): void {
    const count = this.anatomy.isCutOut ? 0 : countUpTo(this.#turnStarts, frame);
    for (const { start, end, from, to } of this.#turns.slice(Math.max(0, count - 2), count)) {
      if (frame >= end) continue;
      const share = (frame - start) / (end - start);
      const lead = (to - from) * (smoothstep(0, 0.7, share) - smoothstep(0, 1, share));
      posture.turn = clamp(posture.turn + lead * facing, -1, 1);
      posture.sink += 0.025 * hump(0, 1, share);
      blink(posture, (frame - start) / this.#fps);
    }
  }

  #lipsAt(frame: number): Lips | undefined {
    const line = this.#lines.at(frame).at(-1);
    if (!line) return undefined;
    const index = countUpTo(line.frames, frame) - 1;
    const [mouth, before] = [line.cues[index]?.mouth ?? 'X', line.cues[index - 1]?.mouth ?? 'X'];
    const since = (frame - (line.frames[index] ?? 0)) / this.#fps;
    // The lips close at once, since an M that is late looks wrong. Any other mouth starts half way there.
    return {
      mouth,
      before,
      share: mouth === 'A' || mouth === 'X' ? 1 : Math.min(1, 0.55 + (0.45 * since) / MOUTH_CHANGE),
    };
  }
}
