import type { Names } from '../schema/index.js';
import type { Camera } from './camera.js';
import type { Constraint, Member, PartState, ThingState, World } from './things/thing.js';
import type { Track } from './timeline/track.js';

/** What a stage's state at any frame is worked out from. */
export interface WorldModel {
  readonly members: Names<Member>;
  readonly constraints: ReadonlyMap<Member, Constraint>;
  readonly camera: Camera;
  readonly wind: Track<number>;
}

const NO_PARTS: readonly PartState[] = [];

/**
 * The state of the world at a frame. A thing's pose comes from its tracks, or from a constraint that reads other
 * things' states. Its parts then get their own tracks, their clips and their parents' poses.
 */
export function evaluate(model: WorldModel, frame: number): World {
  const states = new Map<Member, ThingState>();
  const world: World = {
    frame,
    wind: model.wind.at(frame),
    members: model.members,
    view: (parallax) => model.camera.view(frame, parallax),
    at: (other) => (other === frame ? world : evaluate(model, other)),
    stateOf(member) {
      const known = states.get(member);
      if (known) return known;
      const { thing } = member;
      const pose = model.constraints.get(member)?.(world) ?? thing.motion.pose(frame);
      const state = {
        member,
        frame,
        pose,
        opacity: thing.motion.opacity.at(frame) * (thing.fade?.(frame) ?? 1),
        order: thing.motion.order.at(frame) ?? 0,
        holder: member.holder.at(frame).name || undefined,
        parts: thing.poseParts?.(frame, pose) ?? NO_PARTS,
      };
      states.set(member, state);
      return state;
    },
  };
  return world;
}

export const inPaintOrder = <Ordered extends { readonly order: number }>(all: readonly Ordered[]): Ordered[] =>
  all.toSorted((one, other) => one.order - other.order);
