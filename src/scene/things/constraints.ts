import { inverseOf, type Matrix, measureOf, movedBy, type Pose, relativeTo, shifted } from '../../geometry/index.js';
import { didYouMean, type Names, type ParseContext, quote, type Reference, splitPartName } from '../../schema/index.js';
import { carried } from './carrying.js';
import { Dependencies } from './dependencies.js';
import type { Constraint, Member, World } from './thing.js';

/**
 * For each thing that is carried or goes along a path, its pose in its group. Refuses things whose places would depend
 * on each other. A thing that is `declared` but is no member has an error of its own, so naming it adds none.
 */
export function readConstraints(
  members: Names<Member>,
  declared: Names<unknown>,
  { problems, fps }: ParseContext,
): Map<Member, Constraint> {
  const dependencies = new Dependencies();
  const find = (member: Member, { name, place }: Reference, relation: string, fail: (cause: string) => undefined) => {
    const other = members.get(name);
    if (other) dependencies.add(member, other, relation, place);
    else if (!declared.get(name)) fail(`nothing is named ${quote(name)}${didYouMean(name, members.keys())}`);
    return other;
  };

  const handOf = (member: Member, { name, place }: Reference): Constraint | undefined => {
    const fail = (cause: string) =>
      void problems.error(place, 'unknown-name', `${quote(name)} cannot hold ${quote(member.name)}: ${cause}`);
    const { thing, part } = splitPartName(name);
    const carrier = find(member, { name: thing, place }, 'is held by', fail);
    const joints = carrier?.thing.joints;
    const joint = part === undefined ? undefined : joints?.get(part);
    if (!carrier) return undefined;
    if (part !== undefined && !joint)
      return fail(`it has no part ${quote(part)}${didYouMean(part, joints?.keys() ?? [])}`);
    return (world) => {
      const { pose, parts, warp } = world.stateOf(carrier);
      return inGroupOf(member, world, joint ? shifted(parts[joint.index]?.pose ?? pose, joint.grip) : pose, warp);
    };
  };

  const alongOf = (member: Member): Constraint | undefined => {
    const { along } = member;
    if (!along) return undefined;
    const fail = (cause: string) =>
      void problems.error(
        along.place,
        'unknown-name',
        `${quote(member.name)} cannot go along ${quote(along.name)}: ${cause}`,
      );
    const shape = find(member, along, 'goes along', fail);
    const outlineAt = shape?.thing.outlineAt;
    if (!shape || !outlineAt) return shape && fail('that is not a <path>, a <rect> or an <ellipse>');
    return (world) => {
      const { frame } = world;
      const measure = measureOf(outlineAt(frame));
      const progress = member.look.progress.at(frame);
      const distance = (measure.isClosed ? progress - Math.floor(progress) : progress) * measure.length;
      const { pose, warp } = world.stateOf(shape);
      const { x, y } = measure.pointAt(distance);
      const heading = measure.headingAt(distance);
      const at = (ahead: number) =>
        inGroupOf(
          member,
          world,
          shifted(pose, { x: x + ahead * Math.cos(heading), y: y - ahead * Math.sin(heading) }),
          warp,
        );
      const [here, next] = [at(0), at(1)];
      const { angle, scale, mirror } = member.thing.motion.pose(frame);
      const turn = along.orients ? Math.atan2(here.y - next.y, next.x - here.x) : 0;
      return { x: here.x, y: here.y, angle: angle + turn, scale, mirror };
    };
  };

  const constraints = new Map<Member, Constraint>();
  for (const member of members.values()) {
    const { holder, parent, thing, element } = member;
    if (parent) dependencies.add(member, parent, 'is in', element);
    const handovers = [{ frame: 0, value: holder.declared }, ...holder.keyframes]
      .filter(({ value }, index, all) => value.name !== (all[index - 1]?.value.name ?? ''))
      .map(({ frame, value }) => ({ frame, hand: value.name === '' ? undefined : handOf(member, value) }));
    const along = alongOf(member);
    const constraint = handovers.length > 0 ? carried(thing, handovers, fps, along) : along;
    if (constraint) constraints.set(member, constraint);
  }
  dependencies.refuseLoops('hold', problems);
  return constraints;
}

/** A pose in the world, under the `warp` of the thing that it is on, as the group of `member` sees it. */
function inGroupOf({ parent }: Member, world: World, pose: Pose, warp: Matrix): Pose {
  const shown = movedBy(warp, pose);
  if (!parent) return shown;
  const group = world.stateOf(parent);
  return relativeTo(group.pose, movedBy(inverseOf(group.warp), shown));
}
