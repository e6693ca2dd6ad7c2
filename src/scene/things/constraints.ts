import {
  IDENTITY,
  inverseOf,
  type Matrix,
  measureOf,
  movedBy,
  ORIGIN,
  type Pose,
  relativeTo,
  shifted,
  withAngle,
} from '../../geometry/index.js';
import { didYouMean, type Names, type ParseContext, quote, type Reference, splitPartName } from '../../schema/index.js';
import { carried } from './carrying.js';
import { Dependencies } from './dependencies.js';
import type { Constraint, Handover, Member, World } from './thing.js';

/**
 * For each thing that is carried or goes along a path, its pose in its group. A thing that is `declared` but is no
 * member has an error of its own, so naming it adds none.
 */
export class Constraints {
  readonly #members: Names<Member>;
  readonly #declared: Names<unknown>;
  readonly #context: ParseContext;
  readonly #made = new Map<Member, Constraint | undefined>();
  readonly #dependencies = new Dependencies();

  constructor(members: Names<Member>, declared: Names<unknown>, context: ParseContext) {
    this.#members = members;
    this.#declared = declared;
    this.#context = context;
  }

  /** The same constraints, which have not yet remembered any pose. */
  afresh(): Constraints {
    return new Constraints(this.#members, this.#declared, this.#context);
  }

  get(member: Member): Constraint | undefined {
    const { handovers, along, thing } = member;
    if (handovers.length === 0 && !along) return thing.home;
    if (!this.#made.has(member)) {
      const first = this.#alongOf(member) ?? thing.home;
      this.#made.set(
        member,
        carried(thing, handovers, (handover) => this.#handOf(member, handover), this.#context.fps, first),
      );
    }
    return this.#made.get(member);
  }

  /** Reports names of nothing, and things whose places would depend on each other. */
  check(): void {
    for (const member of this.#members.values()) {
      if (member.parent) this.#dependencies.add(member, member.parent, 'is in', member.element);
      for (const handover of member.handovers) this.#handOf(member, handover);
      this.#alongOf(member);
    }
    this.#dependencies.refuseLoops('hold', this.#context.problems);
  }

  #find(member: Member, { name, place }: Reference, relation: string, fail: (cause: string) => undefined) {
    const other = this.#members.get(name);
    if (other) this.#dependencies.add(member, other, relation, place);
    else if (!this.#declared.get(name))
      fail(`nothing is named ${quote(name)}${didYouMean(name, this.#members.keys())}`);
    return other;
  }

  #handOf(member: Member, { holder: { name, place }, offset }: Handover): Constraint | undefined {
    if (name === '') return offset && ((world) => inGroupOf(member, world, shifted(ORIGIN, offset), IDENTITY));
    const fail = (cause: string) =>
      void this.#context.problems.error(
        place,
        'unknown-name',
        `${quote(name)} cannot hold ${quote(member.name)}: ${cause}`,
      );
    const { thing, part } = splitPartName(name);
    const carrier = this.#find(member, { name: thing, place }, 'is held by', fail);
    const joints = carrier?.thing.joints;
    const joint = part === undefined ? undefined : joints?.get(part);
    if (!carrier) return undefined;
    if (part !== undefined && !joint)
      return fail(`it has no part ${quote(part)}${didYouMean(part, joints?.keys() ?? [])}`);
    return (world) => {
      const { pose, parts, warp } = world.stateOf(carrier);
      const state = joint && parts[joint.index];
      const gripped = joint ? shifted(state?.pose ?? pose, joint.grip) : pose;
      const hand = offset ? shifted(gripped, offset) : gripped;
      // An actor keeps what it holds level. Only channels and clips turn it.
      return inGroupOf(member, world, state?.turn ? withAngle(hand, hand.angle - state.turn) : hand, warp);
    };
  }

  #alongOf(member: Member): Constraint | undefined {
    const { along } = member;
    if (!along) return undefined;
    const fail = (cause: string) =>
      void this.#context.problems.error(
        along.place,
        'unknown-name',
        `${quote(member.name)} cannot go along ${quote(along.name)}: ${cause}`,
      );
    const shape = this.#find(member, along, 'goes along', fail);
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
  }
}

/** A pose in the world, under the `warp` of the thing that it is on, as the group of `member` sees it. */
function inGroupOf({ parent }: Member, world: World, pose: Pose, warp: Matrix): Pose {
  const shown = movedBy(warp, pose);
  if (!parent) return shown;
  const group = world.stateOf(parent);
  return relativeTo(group.pose, movedBy(inverseOf(group.warp), shown));
}
