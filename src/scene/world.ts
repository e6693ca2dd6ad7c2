import { compose, IDENTITY, type Matrix, multiply, type Pose, stretchAbout } from '../geometry/index.js';
import type { Names } from '../schema/index.js';
import type { Camera } from './camera.js';
import type { Constraints } from './things/constraints.js';
import { presenceAt } from './things/lifetime.js';
import type { Look, Member, PartState, ThingState, World } from './things/thing.js';
import type { Track } from './timeline/track.js';

export type Wind = Pick<Track<number>, 'at'>;
export type Season = Pick<Track<number>, 'at' | 'isStill'>;

/** What a stage's state at any frame is worked out from. */
export interface WorldModel {
  readonly members: Names<Member>;
  /** Each gives a pose in the thing's group. */
  readonly constraints: Constraints;
  readonly masks: ReadonlyMap<Member, Member>;
  readonly camera: Camera;
  readonly wind: Wind;
  readonly season: Season;
  /** Scripts are still being planned: actors follow no moving target, and nothing is cached, since tracks may change. */
  readonly isRough?: boolean;
}

const NO_PARTS: readonly PartState[] = [];

/**
 * The state of the world at a frame. A thing's pose comes from its tracks, or from a constraint that reads other
 * things' states, and then from its group. Its parts then get their own tracks, their clips and their parents' poses.
 */
export function evaluate(model: WorldModel, frame: number): World {
  const states = new Map<Member, ThingState>();
  const world: World = {
    frame,
    wind: model.wind.at(frame),
    season: model.season.at(frame),
    members: model.members,
    view: (parallax) => model.camera.view(frame, parallax),
    at: (other) => (other === frame ? world : evaluate(model, other)),
    stateOf(member) {
      const known = states.get(member);
      if (known) return known;
      const { thing } = member;
      const group = member.parent && world.stateOf(member.parent);
      const own = model.constraints.get(member)?.(world) ?? thing.motion.pose(frame);
      const pose = group ? compose(group.pose, own) : own;
      const look = lookAt(member, frame, !model.isRough);
      const [outer, stretch] = [group?.warp ?? IDENTITY, stretchOf(look, pose)];
      const state = {
        member,
        frame,
        pose,
        opacity: thing.motion.opacity.at(frame) * presenceAt(member.lifetime, frame),
        order: thing.motion.order.at(frame) ?? 0,
        holder: member.holder.at(frame).name || undefined,
        parts: thing.poseParts?.(frame, pose, model.isRough ?? false) ?? NO_PARTS,
        look,
        warp: stretch ? multiply(outer, stretch) : outer,
      };
      states.set(member, state);
      return state;
    },
  };
  return world;
}

/** The looks of the things whose looks never change. */
const STILL_LOOKS = new WeakMap<Member, Look>();

function lookAt(member: Member, frame: number, isSettled: boolean): Look {
  const known = STILL_LOOKS.get(member);
  if (known) return known;
  const tracks = Object.entries(member.look);
  const look = Object.fromEntries(tracks.map(([name, track]) => [name, track.at(frame)])) as Look;
  if (isSettled && tracks.every(([, track]) => track.isStill)) STILL_LOOKS.set(member, look);
  return look;
}

/** The matrix of a thing's `scale-x` and `scale-y`, when it stands at `pose`. Nothing, if both are 1. */
export const stretchOf = ({ 'scale-x': x, 'scale-y': y }: Look, pose: Pose): Matrix | undefined =>
  x === 1 && y === 1 ? undefined : stretchAbout(pose, { x, y });

export const inPaintOrder = <Ordered extends { readonly order: number }>(all: readonly Ordered[]): Ordered[] =>
  all.toSorted((one, other) => one.order - other.order);
