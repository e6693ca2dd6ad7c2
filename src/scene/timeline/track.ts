import { countUpTo, type Interval, IntervalIndex } from '../../geometry/index.js';
import { type Ease, hold } from './easing.js';

export interface Keyframe<Value> {
  readonly frame: number;
  readonly value: Value;
  /** Shapes the way out of this keyframe. */
  readonly ease: Ease;
}

export type Mix<Value> = (from: Value, to: Value, share: number) => Value;

export interface Layer<Value> extends Interval {
  apply(value: Value, frame: number): Value;
}

/** One property through time. With a `mix` it tweens; without one it steps from keyframe to keyframe. */
export class Track<Value> {
  /** In order, on distinct frames. */
  readonly keyframes: readonly Keyframe<Value>[];
  /** What the declaration says. It holds when there are no keyframes, and for a stepping track until the first. */
  readonly declared: Value;
  readonly #frames: readonly number[];
  readonly #mix: Mix<Value> | undefined;
  /** The changes that scripts make. From each of `starts` on, the function at the same index gives its value. */
  #directed: { readonly starts: number[]; readonly values: ((frame: number) => Value)[] } | undefined;
  #followed: Pick<Track<Value>, 'at' | 'isStill'> | undefined;
  #layers: Layer<Value>[] | undefined;
  #schedule: IntervalIndex<Layer<Value>> | undefined;

  constructor(keyframes: readonly Keyframe<Value>[], declared: Value, mix?: Mix<Value>) {
    this.keyframes = keyframes;
    this.declared = declared;
    this.#frames = keyframes.map(({ frame }) => frame);
    this.#mix = mix;
  }

  /** Whether it has its declared value at every frame. */
  get isStill(): boolean {
    return !this.isKeyed && !this.#layers && !this.#directed && this.#followed?.isStill !== false;
  }

  /** It has a channel, which overrides whatever a script does to it. */
  get isKeyed(): boolean {
    return this.keyframes.length > 0;
  }

  /** Adds a layer, which changes the value for a while, as a clip does. */
  addLayer(layer: Layer<Value>): void {
    this.#layers ??= [];
    this.#layers.push(layer);
    this.#schedule = undefined;
  }

  /** Uses another track in place of its declared value. */
  follow(other: Pick<Track<Value>, 'at' | 'isStill'>): void {
    this.#followed = other;
  }

  /** From `start` on, `valueAt` gives its value, until a later call takes over. */
  takeOver(start: number, valueAt: (frame: number) => Value): void {
    this.#directed ??= { starts: [], values: [] };
    const { starts, values } = this.#directed;
    const index = countUpTo(starts, start);
    starts.splice(index, 0, start);
    values.splice(index, 0, valueAt);
  }

  /** The function that gives its value at a frame, for a step that takes over there and builds on it. */
  before(frame: number): (frame: number) => Value {
    return this.#directionAt(frame) ?? ((at) => this.#followed?.at(at) ?? this.declared);
  }

  /** `frame` may lie between whole frames. */
  at(frame: number): Value {
    if (!this.#layers) return this.ownAt(frame);
    this.#schedule ??= new IntervalIndex(this.#layers, (layer) => [layer]);
    return this.#schedule.at(frame).reduce((value, layer) => layer.apply(value, frame), this.ownAt(frame));
  }

  #directionAt(frame: number): ((frame: number) => Value) | undefined {
    return this.#directed?.values[countUpTo(this.#directed.starts, frame) - 1];
  }

  /** Its value without its layers. */
  ownAt(frame: number): Value {
    if ((this.#directed || this.#followed) && !this.isKeyed) return this.before(frame)(frame);
    const next = countUpTo(this.#frames, frame);
    const before = next > 0 ? this.keyframes[next - 1] : undefined;
    const after = this.keyframes[next];
    if (!before) return this.#mix && after ? after.value : this.declared;
    return after ? this.#between(before, after, frame) : before.value;
  }

  /** The frames of its keyframes that lie between two frames, without those two. */
  framesBetween(start: number, end: number): number[] {
    return this.#frames.slice(countUpTo(this.#frames, start), countUpTo(this.#frames, end)).filter((at) => at < end);
  }

  /** Stretches of time, outside which its value is always `idle`. */
  stretchesOtherThan(idle: Value): Interval[] {
    const stretches: Interval[] = [];
    const add = (start: number, end: number) => {
      const joined = stretches.at(-1)?.end === start ? stretches.pop() : undefined;
      stretches.push({ start: joined?.start ?? start, end });
    };
    if (this.#directed && !this.isKeyed) return [{ start: -Infinity, end: Infinity }];
    if (this.at(-Infinity) !== idle) add(-Infinity, this.#frames[0] ?? Infinity);
    for (const [index, { frame, value, ease }] of this.keyframes.entries()) {
      const next = this.keyframes[index + 1];
      const leavesIdle = this.#mix && next && ease !== hold && next.value !== idle;
      if (value !== idle || leavesIdle) add(frame, next?.frame ?? Infinity);
    }
    return [...stretches, ...(this.#layers ?? [])];
  }

  /** The value as if there were one more keyframe, holding `value` at the frame `since`. */
  resumed(since: number, value: Value, frame: number): Value {
    const starts = this.isKeyed ? undefined : this.#directed?.starts;
    if (starts && (starts[countUpTo(starts, frame) - 1] ?? -Infinity) >= since) return this.at(frame);
    const next = countUpTo(this.#frames, since);
    const after = this.keyframes[next];
    if (!after) return value;
    if (frame >= after.frame) return this.at(frame);
    return this.#between({ frame: since, value, ease: (this.keyframes[next - 1] ?? after).ease }, after, frame);
  }

  #between(before: Keyframe<Value>, after: Keyframe<Value>, frame: number): Value {
    if (!this.#mix || frame === before.frame) return before.value;
    return this.#mix(before.value, after.value, before.ease((frame - before.frame) / (after.frame - before.frame)));
  }
}
