import type { Changes } from '../document/index.js';
import { type Pose, relativeTo, withAngle } from '../geometry/index.js';
import { type Handover, type Member, SETTLING } from '../scene/index.js';
import { InputError, quote } from '../schema/index.js';
import { setThing } from './declarations.js';
import type { Draft } from './draft.js';
import { setKeyframes } from './keyframes.js';

const isGrip = (handover: Handover | undefined) => !!handover && (handover.holder.name !== '' || !!handover.offset);

/**
 * The position or the angle of a thing that changes hands. Its channel runs through the times when it is held, so a
 * keyframe alone would also move it before it is picked up. This edits one stretch between handovers, and keeps the rest.
 */
export class CarriedTrack {
  readonly #draft: Draft;
  readonly #member: Member;
  readonly #word: 'position' | 'rotation';
  readonly #spell: (pose: Pose) => Changes;
  readonly #keyed: readonly number[];

  /** `spell` gives a keyframe's attributes for a pose. */
  constructor(draft: Draft, member: Member, word: 'position' | 'rotation', spell: (pose: Pose) => Changes) {
    this.#draft = draft;
    this.#member = member;
    this.#word = word;
    this.#spell = spell;
    this.#keyed = member.thing.motion[word].keyframes.map(({ frame }) => frame);
  }

  /** Where it is seen, in its group. In a hand, its angle is that of its own channel, whose changes turn it there. */
  poseAt(frame: number): Pose {
    const { parent, thing } = this.#member;
    const world = this.#draft.stage.evaluate(frame);
    const { pose } = world.stateOf(this.#member);
    const seen = parent ? relativeTo(world.stateOf(parent).pose, pose) : pose;
    return this.#arrivesHeld(frame) ? withAngle(seen, thing.motion.rotation.at(frame)) : seen;
  }

  /** The frame that a change at `frame` is made on. A thing is let go where the hand is, and needs a moment to leave. */
  landingOf(frame: number): number {
    if (this.#word === 'rotation' || !this.#arrivesHeld(frame)) return frame;
    const { name, handovers } = this.#member;
    const now = handovers.findLast((handover) => handover.frame <= frame);
    if (isGrip(now)) {
      throw new InputError(
        `${quote(name)} goes where ${quote(now?.holder.name || 'its script')} takes it. Move that instead.`,
      );
    }
    const next = handovers.find((handover) => handover.frame > frame)?.frame ?? Infinity;
    return Math.min(next, frame + Math.ceil(SETTLING * this.#draft.stage.settings.fps));
  }

  /** Sets a keyframe, and those before it that keep the earlier stretches as they are. */
  withKeyframe(draft: Draft, frame: number, values: Changes): Draft {
    const { handovers, thing } = this.#member;
    const since = this.#keyed.findLast((keyed) => keyed <= frame) ?? -Infinity;
    let edited = draft;
    let turn = 0;
    for (const { frame: at } of handovers.filter((handover) => since < handover.frame && handover.frame < frame)) {
      const pose = this.poseAt(at);
      if (!this.#arrivesHeld(at)) turn = pose.angle - thing.motion.rotation.at(at);
      else if (this.#word === 'position') continue;
      edited = this.#key(edited, at, this.#spell(withAngle(pose, thing.motion.rotation.at(at) + turn)));
    }
    return this.#key(edited, frame, values);
  }

  /** Moves or turns it. If it rested until its next pick-up, it still does. */
  withValues(draft: Draft, asked: number, changes: Changes): Draft {
    const { name, handovers } = this.#member;
    const frame = this.landingOf(asked);
    const values = { ...this.#spell(this.poseAt(frame)), ...changes };
    const isUntouched = !handovers.some((handover) => handover.frame < frame) && !this.#keyed.some((at) => at < frame);
    if (isUntouched && this.#keyed.length === 0) {
      return setThing(draft, name, this.#word === 'position' ? values : { rotation: values.angle });
    }
    const resting = this.#restingFrames(frame);
    const keyed =
      isUntouched && resting.length > 0 && !this.#keyed.includes(frame)
        ? draft
        : this.withKeyframe(draft, frame, values);
    return resting.reduce((before, at) => this.#key(before, at, values), keyed);
  }

  /** The next pick-up, if the thing rests from `frame` until then, and the keyframes that hold it so in that hand. */
  #restingFrames(frame: number): number[] {
    const [pickUp, next] = this.#member.handovers.filter((handover) => handover.frame >= frame);
    const later = this.#keyed.filter((at) => at > frame);
    if (!pickUp || this.#arrivesHeld(frame) || (later[0] ?? -Infinity) < pickUp.frame) return [];
    const held =
      this.#word === 'rotation' ? later.filter((at) => at > pickUp.frame && at <= (next?.frame ?? Infinity)) : [];
    const frames = [pickUp.frame, ...held];
    const moving = frames.findIndex((at) => !this.#isSame(this.poseAt(at), this.poseAt(frame)));
    return moving < 0 ? frames : frames.slice(0, moving);
  }

  /** To within the rounding of a keyframe's values. */
  #isSame(one: Pose, other: Pose): boolean {
    if (this.#word === 'rotation') return Math.abs(one.angle - other.angle) < 0.002;
    return Math.hypot(one.x - other.x, one.y - other.y) < 0.2;
  }

  /** On the frame of a pick-up it is still where it lay, and on that of a release it is still where the hand is. */
  #arrivesHeld(frame: number): boolean {
    return isGrip(this.#member.handovers.findLast((handover) => handover.frame < frame || handover.frame <= 0));
  }

  #key(draft: Draft, frame: number, values: Changes): Draft {
    return setKeyframes(draft, frame, { [`${this.#member.name}:${this.#word}`]: values });
  }
}
