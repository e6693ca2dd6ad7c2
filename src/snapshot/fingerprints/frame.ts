import { clamp, compose, looseName, ORIGIN, type Pose, relativeTo, withOpacity } from '../../kit/index.js';
import type { Joint, Member, Stage } from '../../scene/index.js';
import { REACH, Tally } from './tally.js';
import { shows, Tracer } from './tracer.js';

/** A group that counted for more would drown the rest of a frame's sums. */
const MOST_MAGNIFIED = 1e4;

/** Pixels. Of what a carried thing does of itself. */
const CARRIED_STEP = 0.01;

/** One frame, tallied twice: as a whole, which decides whether it has changed, and by name, which says what has. */
export interface FrameTallies {
  /** All that is drawn, where it is on the screen. Names play no part in it. */
  readonly whole: Tally;
  /** Each thing in the world, and each part as its parent sees it, so that neither moves with what it hangs from. */
  byName(): Map<string, Tally>;
  readonly marks: number;
}

interface Traced {
  readonly name: string;
  readonly onScreen: Pose & { readonly opacity: number };
  readonly isOverlay: boolean;
  readonly tally: Tally;
  readonly marks: number;
}

interface TracedLayer {
  readonly name: string;
  readonly opacity: number;
  readonly groups: readonly Traced[];
}

export class FrameTracer {
  /** The names of what has been drawn in front of the scene, as speech bubbles are. */
  readonly overlays = new Set<string>();
  readonly #stage: Stage;
  readonly #tracer: Tracer;
  readonly #members: ReadonlyMap<string, Member>;
  /** By the names of their groups, as are their parents. */
  readonly #joints = new Map<string, { readonly joint: Joint; readonly parent: string | undefined }>();

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#tracer = new Tracer(stage.library);
    this.#members = new Map(stage.cast.map((member) => [member.name, member]));
    for (const { name, thing } of stage.cast) {
      for (const joint of thing.joints?.values() ?? []) {
        this.#joints.set(`${name}:${joint.name}`, { joint, parent: joint.parent && `${name}:${joint.parent}` });
      }
    }
  }

  tally(frame: number): FrameTallies {
    const layers = this.#stage.layersAt<Traced>(frame, (name, onScreen, paint, isOverlay) => {
      if (!shows(onScreen.opacity) || !shows(onScreen.scale)) return undefined;
      const { tally, marks } = this.#tracer.trace(paint);
      return { name, onScreen, isOverlay, tally, marks };
    });
    const whole = new Tally();
    let marks = 0;
    whole.mix(this.#tracer.word(this.#stage.settings.background));
    for (const { opacity, groups } of layers) {
      if (!shows(opacity)) continue;
      const fade = Math.min(1, opacity);
      const marksBefore = marks;
      for (const group of groups) {
        if (group.marks === 0) continue;
        whole.addPose(group.onScreen);
        // The groups of a layer fade as one, and those of two layers show through each other: so the first is marked.
        whole.add((marks === marksBefore ? fade : fade * fade) * REACH);
        whole.add(Math.min(1, group.onScreen.opacity) * REACH);
        whole.include(group.tally, clamp(Math.abs(group.onScreen.scale), 1, MOST_MAGNIFIED));
        marks += group.marks;
      }
    }
    return { whole, marks, byName: () => this.#byName(frame, layers) };
  }

  #byName(frame: number, layers: readonly TracedLayer[]): Map<string, Tally> {
    const things = new Map<string, Omit<TracedLayer, 'name'>>();
    for (const { name, opacity, groups } of layers) {
      if (shows(opacity)) things.set(name, { opacity, groups: things.get(name)?.groups.concat(groups) ?? groups });
    }
    const named = this.#setting(frame);
    for (const [name, { opacity, groups }] of things) {
      const member = this.#members.get(name);
      if (member && groups.some((group) => group.marks > 0)) this.#thing(named, member, frame, opacity, groups);
    }
    return named;
  }

  #setting(frame: number): Map<string, Tally> {
    const { camera, wind, settings } = this.#stage;
    const named = new Map<string, Tally>();
    tallyOf(named, 'background').mix(this.#tracer.word(settings.background));
    tallyOf(named, 'camera').addPose(camera.view(frame, 1));
    tallyOf(named, 'wind').add(wind.at(frame) * REACH);
    return named;
  }

  #thing(named: Map<string, Tally>, member: Member, frame: number, opacity: number, groups: readonly Traced[]): void {
    const { name, thing, parallax } = member;
    const pose = member.path(frame);
    const own = tallyOf(named, name);
    own.addPose(pose);
    own.add(opacity * REACH);
    own.add(parallax * REACH);
    own.add((thing.motion.order.at(frame) ?? 0) * REACH);
    if (member.holder(frame) !== undefined) own.mix(this.#carried(member, frame, groups));
    const origin = withOpacity(compose(this.#stage.camera.view(frame, parallax), pose), 1);
    const poses = new Map<string | undefined, Traced['onScreen']>();
    if (thing.joints) for (const group of groups) if (!group.isOverlay) poses.set(group.name, group.onScreen);
    for (const group of groups) {
      if (group.isOverlay && group.marks === 0) continue;
      if (group.isOverlay) this.overlays.add(group.name);
      const part = this.#joints.get(group.name);
      const parent = poses.get(part?.parent) ?? origin;
      const tally = tallyOf(named, group.name);
      tally.addPose(shows(parent.scale) ? relativeTo(parent, group.onScreen) : ORIGIN);
      tally.add((group.onScreen.opacity / parent.opacity) * REACH);
      tally.add((part?.joint.motion.order.at(frame) ?? 0) * REACH);
      tally.include(group.tally);
    }
  }

  /**
   * A hash of all about a carried thing that does not come from its holder's pose, so that a change in it is not taken
   * for being moved along. Noise can flip it, but only adds a name to a frame that differs anyway.
   */
  #carried({ name, thing, holder }: Member, frame: number, groups: readonly Traced[]): number {
    const tally = new Tally();
    tally.mix(this.#tracer.word(looseName(holder(frame)?.split(':')[1] ?? '')));
    tally.addPose({ ...thing.motion.pose(frame), x: 0, y: 0 });
    tally.addPose({ ...ORIGIN, ...thing.grip });
    for (const group of groups) if (group.name === name && !group.isOverlay) tally.include(group.tally);
    const fingerprint = tally.fingerprint(CARRIED_STEP);
    return fingerprint ^ (fingerprint / 2 ** 32);
  }
}

function tallyOf(named: Map<string, Tally>, name: string): Tally {
  const known = named.get(name);
  if (known) return known;
  const tally = new Tally();
  named.set(name, tally);
  return tally;
}
