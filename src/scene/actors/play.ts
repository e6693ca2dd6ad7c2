import type { Sprite } from '../../drawing/index.js';
import { countUpTo, smoothstep } from '../../geometry/index.js';
import type { Reference } from '../../schema/index.js';
import {
  defineElement,
  type Element,
  frameValue,
  type Names,
  numberIn,
  type Problems,
  quote,
  type Values,
} from '../../schema/index.js';
import type { Motion } from '../things/motion.js';
import type { Property } from '../timeline/property.js';
import type { Keyframe } from '../timeline/track.js';
import { type Mix, Track } from '../timeline/track.js';
import { nameValue, thingValue } from '../values/names.js';
import type { Clip } from './clip.js';
import { extentOf, type Part } from './part.js';
import { type WalkSegment, walkSegmentsOf } from './walk-segments.js';

export const PLAY = defineElement({
  doc: 'Plays a clip on an actor. The stock clips are `walk` and `run`, which keep pace with its position, and the gestures of the `<play>` step.',
  attributes: {
    clip: { type: nameValue, required: true, doc: 'Which clip.' },
    actor: { type: thingValue, required: true, doc: 'Who plays it.' },
    start: { type: frameValue, default: '0', doc: 'When it starts.' },
    end: { type: frameValue, doc: 'It loops until this frame. By default it plays `loops` times.' },
    loops: { type: numberIn(0.01, 1e6), default: '1', doc: 'How many cycles, if there is no `end`.' },
    speed: { type: numberIn(0.01, 100), default: '1', doc: '2 is twice as fast.' },
    blend: { type: frameValue, doc: "How long it takes to come in, and to go out. By default, the clip's own." },
  },
});

/** What clips add to a part at one frame. */
export interface Nudge {
  x: number;
  y: number;
  angle: number;
  /** Null leaves the part's own image. */
  sprite: Sprite | undefined | null;
}

/** The share of a cycle over which a walk's changes of position fade in. Its angles do not fade, or the feet would slide. */
const STRIDE_BLEND = 1 / 8;

/** One clip, bound to one actor's parts for a stretch of frames. */
export class Play {
  readonly clip: Clip;
  readonly start: number;
  readonly end: number;
  readonly #speed: number;
  readonly #blend: number;
  readonly #unit: number;
  readonly #motion: Motion;
  readonly #parts: { index: number; tracks: Clip['parts'][number]; sprites: Map<Reference, Sprite | undefined> }[];
  #segments: readonly WalkSegment[] | undefined;
  #segmentStarts: readonly number[] | undefined;

  constructor(
    element: Element,
    values: Values<typeof PLAY.attributes>,
    clip: Clip,
    actor: { name: string; motion: Motion; parts: readonly Part[]; indexes: Names<number> },
    problems: Problems,
  ) {
    this.clip = clip;
    this.#speed = values.speed * clip.pace;
    this.start = values.start;
    this.end = values.end ?? values.start + (values.loops * clip.length) / this.#speed;
    this.#blend = Math.min(values.blend ?? clip.blend / clip.pace, (this.end - this.start) / 2);
    this.#motion = actor.motion;
    const unitPart = actor.parts[actor.indexes.get(clip.unit ?? '') ?? -1];
    this.#unit = clip.unit === undefined ? 1 : Math.max(0, unitPart ? extentOf(unitPart).bottom : 0);
    this.#parts = clip.parts.flatMap((tracks) => {
      const index = actor.indexes.get(tracks.name);
      if (index === undefined) return [];
      const frame = actor.parts[index]?.framing;
      const sprites = new Map(
        tracks.image.keyframes.flatMap(({ value }) => (value ? [[value, frame?.(value)] as const] : [])),
      );
      return [{ index, tracks, sprites }];
    });

    const missing = clip.parts
      .filter(({ name }) => actor.indexes.get(name) === undefined)
      .map(({ name }) => quote(name));
    if (missing.length > 0) {
      const message = `the clip ${quote(clip.name)} moves ${missing.join(', ')}, which ${quote(actor.name)} does not have`;
      problems.warn(element, 'unknown-part', message);
    }
    if (this.end <= this.start) {
      problems.warn(
        element,
        'no-effect',
        `the clip starts at frame ${this.start} and ends at ${this.end}, so it never plays`,
      );
    }
  }

  isOn(frame: number): boolean {
    return frame >= this.start && frame < this.end;
  }

  /** Adds the clip to the parts' nudges, and to that of the whole figure. */
  apply(frame: number, nudgeOf: (part: number) => Nudge): void {
    const { cycles, turn, shift } = this.#paced(frame) ?? this.#timed(frame);
    const time = (cycles - Math.floor(cycles)) * this.clip.length;
    const move = (nudge: Nudge, { x, y }: { x: number; y: number }) => {
      nudge.x += x * shift * this.#unit;
      nudge.y += y * shift * this.#unit;
    };
    move(nudgeOf(-1), this.clip.position.at(time));
    for (const { index, tracks, sprites } of this.#parts) {
      const nudge = nudgeOf(index);
      const image = tracks.image.at(time);
      move(nudge, tracks.position.at(time));
      nudge.angle += tracks.rotation.at(time) * turn;
      if (image) nudge.sprite = sprites.get(image);
    }
  }

  /** Lays one of the clip's other channels over a track, for as long as the clip plays. */
  playOn<Value>(track: Track<Value>, { mix, combine }: Property<Value>, keyframes: readonly Keyframe<Value>[]): void {
    const keyed = new Track<Value | undefined>(keyframes, undefined, mix as Mix<Value | undefined>);
    const apply = (own: Value, frame: number): Value => {
      if (!this.isOn(frame)) return own;
      const { cycles, shift } = this.#paced(frame) ?? this.#timed(frame);
      const value = keyed.at((cycles - Math.floor(cycles)) * this.clip.length);
      if (value === undefined) return own;
      const whole = combine ? combine(own, value) : value;
      return mix && own !== undefined && shift < 1 ? mix(own, whole, shift) : whole;
    };
    // The steps are fitted now, to the actor's own scale and mirroring, before the clip changes those.
    this.#paced(this.start);
    track.addLayer({ start: this.start, end: this.end, apply });
  }

  #timed(frame: number) {
    const { start, end } = this;
    const weight = smoothstep(start, start + this.#blend, frame) * (1 - smoothstep(end - this.#blend, end, frame));
    return { cycles: ((frame - start) * this.#speed) / this.clip.length, turn: weight, shift: weight };
  }

  /** Ties the cycle to the ground that the actor covers, if the clip has a stride and the actor goes anywhere. */
  #paced(frame: number) {
    const stride = (this.clip.stride ?? 0) * this.#unit;
    if (stride === 0) return undefined;
    this.#segments ??= walkSegmentsOf(this.#motion, this.start, this.end, stride);
    this.#segmentStarts ??= this.#segments.map(({ start }) => start);
    const segment = this.#segments[Math.max(0, countUpTo(this.#segmentStarts, frame) - 1)];
    if (!segment) return undefined;
    const { share } = segment;
    const gone = (this.#motion.position.at(frame).x - segment.origin) / (segment.stride * share);
    const ends = Math.min(Math.abs(gone), Math.abs(segment.cycles - Math.abs(gone)));
    return {
      cycles: segment.phase + (segment.isMirrored ? -gone : gone),
      turn: share,
      shift: share * share * smoothstep(0, STRIDE_BLEND, ends),
    };
  }
}
