import { compose, ORIGIN, type Pose, relativeTo } from '../../kit/index.js';
import type { Member, Stage } from '../../scene/index.js';
import { REACH, Tally } from './tally.js';
import { shows, Tracer } from './tracer.js';

/** One frame, tallied twice: as a whole, which decides whether it has changed, and by name, which says what has. */
export interface FrameTallies {
  /** All that is drawn, where it is on the screen. Names play no part in it. */
  readonly whole: Tally;
  /** Each thing in the world, and each part as its parent sees it, so that neither moves with what it hangs from. */
  readonly named: Map<string, Tally>;
  readonly marks: number;
}

interface Traced {
  readonly name: string;
  readonly onScreen: Pose & { readonly opacity: number };
  readonly isOverlay: boolean;
  readonly tally: Tally;
  readonly marks: number;
}

export class FrameTracer {
  /** The names of what has been drawn in front of the scene, as speech bubbles are. */
  readonly overlays = new Set<string>();
  readonly #stage: Stage;
  readonly #tracer: Tracer;
  readonly #members: ReadonlyMap<string, Member>;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#tracer = new Tracer(stage.library);
    this.#members = new Map(stage.cast.map((member) => [member.name, member]));
  }

  tally(frame: number): FrameTallies {
    const layers = this.#stage.layersAt<Traced>(frame, (name, onScreen, paint, isOverlay) =>
      shows(onScreen.opacity) && shows(onScreen.scale)
        ? { name, onScreen, isOverlay, ...this.#tracer.trace(paint) }
        : undefined,
    );
    const whole = new Tally();
    const things = new Map<string, { opacity: number; groups: Traced[] }>();
    let marks = 0;
    whole.mix(this.#tracer.word(this.#stage.settings.background));
    for (const { name, opacity, groups } of layers.filter((layer) => shows(layer.opacity))) {
      for (const group of groups.filter((traced) => traced.marks > 0)) {
        whole.addPose(group.onScreen);
        whole.add(Math.min(1, opacity) * REACH);
        whole.add(Math.min(1, group.onScreen.opacity) * REACH);
        whole.include(group.tally, Math.max(1, Math.abs(group.onScreen.scale)));
        marks += group.marks;
      }
      things.set(name, { opacity, groups: [...(things.get(name)?.groups ?? []), ...groups] });
    }
    const named = this.#setting(frame);
    for (const [name, { opacity, groups }] of things) {
      const member = this.#members.get(name);
      if (member && groups.some((group) => group.marks > 0)) this.#thing(named, member, frame, opacity, groups);
    }
    return { whole, named, marks };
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
    for (const value of [opacity, parallax, thing.motion.order.at(frame) ?? 0]) own.add(value * REACH);
    const origin = { ...compose(this.#stage.camera.view(frame, parallax), pose), opacity: 1 };
    const poses = new Map(groups.filter((group) => !group.isOverlay).map((group) => [group.name, group.onScreen]));
    for (const group of groups) {
      if (group.isOverlay && group.marks === 0) continue;
      if (group.isOverlay) this.overlays.add(group.name);
      const joint = group.name === name ? undefined : thing.joints?.get(group.name.slice(name.length + 1));
      const parent = (joint?.parent === undefined ? undefined : poses.get(`${name}:${joint.parent}`)) ?? origin;
      const tally = tallyOf(named, group.name);
      tally.addPose(shows(parent.scale) ? relativeTo(parent, group.onScreen) : ORIGIN);
      tally.add((group.onScreen.opacity / parent.opacity) * REACH);
      tally.add((joint?.motion.order.at(frame) ?? 0) * REACH);
      tally.include(group.tally);
    }
  }
}

function tallyOf(named: Map<string, Tally>, name: string): Tally {
  const tally = named.get(name) ?? new Tally();
  named.set(name, tally);
  return tally;
}
