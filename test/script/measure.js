// Measures a film from its evaluated joints, and never from what the planner meant.
import { movedBy, shifted } from '../../dist/geometry/index.js';

export const SIDES = ['Left', 'Right'];

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** A fault, with all that it takes to see it again. */
export const unless = (isRight, { text }, found) => (isRight ? [] : [{ ...found, text }]);

export const framesOf = ({ start, end }, every = 1) =>
  Array.from({ length: (end - start) / every + 1 }, (_, index) => start + index * every);

/** A point of a thing, or of one of its parts, in the world. */
export function pointOf(movie, name, frame, part, offset = { x: 0, y: 0 }) {
  const member = movie.member(name);
  const { pose, parts, warp } = movie.stage.evaluate(frame).stateOf(member);
  return movedBy(warp, shifted(part ? parts[member.thing.joints.get(part).index].pose : pose, offset));
}

/** Where a hand holds things. A rig with no hand holds them at the end of its arm. */
export function handOf(movie, name, side, frame) {
  const { acting, joints } = movie.member(name).thing;
  const { part, offset } = acting.holdOf(side.toLowerCase());
  const { grip } = joints.get(part);
  return pointOf(movie, name, frame, part, { x: grip.x + offset.x, y: grip.y + offset.y });
}

/** How far the nearer of an actor's hands is from a point. */
export const missOf = (movie, name, point, frame) =>
  Math.min(...SIDES.map((side) => distance(handOf(movie, name, side, frame), point)));

/** The ankle and the ball of a foot. A foot that is down rolls about one or the other. */
export function footOf(movie, name, side, frame) {
  const { acting, joints } = movie.member(name).thing;
  const foot = `${side} Foot`;
  if (joints.get(foot)) return [undefined, acting.anatomy.toe].map((at) => pointOf(movie, name, frame, foot, at));
  return [pointOf(movie, name, frame, `${side} Leg`, { x: 0, y: acting.anatomy.legLength })];
}

/** Every joint of every actor, and every other thing that shows, by name. */
function pointsAt({ stage }, frame) {
  const world = stage.evaluate(frame);
  const points = new Map();
  for (const member of stage.members) {
    const { pose, parts, warp, opacity } = world.stateOf(member);
    if (opacity > 0) points.set(member.name, movedBy(warp, pose));
    for (const { name, index } of member.thing.joints?.values() ?? [])
      points.set(`${member.name}:${name}`, movedBy(warp, parts[index].pose));
  }
  return points;
}

/**
 * The points that leap, and the furthest that any goes in a frame. A move that is sudden is halved over and over:
 * a quick one shrinks to nothing, and a leap stays whole.
 */
export function leapsIn(movie, isExcused = () => false) {
  const all = framesOf({ start: 0, end: movie.frames }).map((frame) => pointsAt(movie, frame));
  const moveOf = (name, from, to) => (from?.has(name) && to?.has(name) ? distance(from.get(name), to.get(name)) : 0);
  const leaps = [];
  let fastest = { pixels: 0 };
  for (let frame = 0; frame < movie.frames; frame++) {
    let sudden = { by: 1.5 };
    for (const name of all[frame].keys()) {
      const [before, pixels, after] = [-1, 0, 1].map((by) => moveOf(name, all[frame + by], all[frame + by + 1]));
      if (pixels < 1 || isExcused(name, frame, all)) continue;
      if (pixels > fastest.pixels) fastest = { name, frame, pixels };
      if (pixels - (before + after) / 2 > sudden.by) sudden = { name, by: pixels - (before + after) / 2 };
    }
    const { name } = sudden;
    if (!name) continue;
    let [from, to] = [frame, frame + 1].map((at) => ({ at, points: all[at] }));
    while (to.at - from.at > 1e-3 && moveOf(name, from.points, to.points) > 1) {
      const at = (from.at + to.at) / 2;
      const middle = { at, points: pointsAt(movie, at) };
      if (moveOf(name, from.points, middle.points) > moveOf(name, middle.points, to.points)) to = middle;
      else from = middle;
    }
    const pixels = moveOf(name, from.points, to.points);
    if (pixels > 1) leaps.push({ name, frame: to.at, pixels });
  }
  return { leaps, fastest };
}
