import { isClear } from '../../drawing/index.js';
import { compose, ORIGIN, relativeTo, withOpacity } from '../../geometry/index.js';
import type { Builder, Film, Look, Scope, ThingState } from '../../scene/index.js';
import { looseName, partName, splitPartName } from '../../schema/index.js';
import { SUMMER } from '../../treelib/internal.js';
import { type Found, findIn } from './scopes.js';
import { REACH, Tally } from './tally.js';
import { addToWhole, groupsByName, isMarks, type Traced, type TracedMarks } from './traced.js';
import { shows, Tracer } from './tracer.js';

/** The smallest change that counts in a carried thing's own pose, in pixels, and in `progress` along a path. */
const CARRIED_STEP = 0.01;

const PROGRESS_STEP = 1.37e-6;

/** One frame, tallied twice: as a whole, which decides whether it has changed, and by name, which says what has. */
export interface FrameTallies {
  /** All that is drawn, where it is on the screen. Names play no part in it. */
  readonly whole: Tally;
  /** Each thing in the world, and each part as its parent sees it, so that neither moves with what it hangs from. */
  byName(): Map<string, Tally>;
  readonly marks: number;
}

export class FrameTracer {
  /** The names of what has been drawn in front of the scene, as speech bubbles are. */
  readonly overlays = new Set<string>();
  readonly #film: Film;
  readonly #tracer: Tracer;
  readonly #builder: Builder<Traced> = {
    group: (name, children, { opacity = 1, mask, blend, ...rest }) => {
      const style = { ...rest, blend: blend === 'normal' ? undefined : blend, mask: mask && 1 };
      const effects = Object.values(style).some(Boolean) ? this.#tracer.data(style) : undefined;
      return { name, opacity, children, effects, mask };
    },
    content: (name, onScreen, content, isOverlay) => {
      if (!shows(onScreen.opacity) || !shows(onScreen.scale)) return undefined;
      const { tally, marks } = this.#tracer.trace(content);
      return { name, onScreen, isOverlay, tally, marks };
    },
  };

  constructor(film: Film) {
    this.#film = film;
    this.#tracer = new Tracer(film.library);
  }

  tally(frame: number): FrameTallies {
    const nodes = this.#film.draw(frame, this.#builder);
    const whole = new Tally();
    whole.mix(this.#tracer.word(this.#film.settings.background));
    const marks = addToWhole(whole, nodes, 1);
    return { whole, marks, byName: () => this.#byName(this.#film.scopesAt(frame), nodes) };
  }

  #byName(scopes: readonly Scope[], nodes: readonly Traced[]): Map<string, Tally> {
    const named = new Map<string, Tally>();
    tallyOf(named, 'background').mix(this.#tracer.word(this.#film.settings.background));
    for (const { prefix, world } of scopes) {
      tallyOf(named, `${prefix}camera`).addPose(world.view(1));
      tallyOf(named, `${prefix}wind`).add(world.wind * REACH);
      if (world.season !== SUMMER && !world.members.get('season'))
        tallyOf(named, `${prefix}season`).add(world.season * REACH);
    }
    for (const [name, groups] of groupsByName(nodes)) {
      const found = findIn(scopes, name);
      const drawn = groups.flatMap(({ children, mask }) => [...children, ...(mask ? [mask] : [])].filter(isMarks));
      if (found && drawn.length > 0 && drawn.every(({ marks }) => marks === 0)) continue;
      const own = tallyOf(named, name);
      if (found) this.#tallyThing(named, name, found, drawn);
      else {
        // What is not a thing is a shot, with its background and its transition.
        for (const { opacity, effects } of groups) {
          own.add(opacity * REACH);
          if (effects) own.include(effects);
        }
        for (const { tally } of drawn) own.include(tally);
      }
    }
    return named;
  }

  #tallyThing(named: Map<string, Tally>, name: string, { world, member }: Found, drawn: readonly TracedMarks[]): void {
    const state = world.stateOf(member);
    const { frame, pose, opacity, order, holder, look } = state;
    const { thing, parallax, parent: group, mask } = member;
    const own = tallyOf(named, name);
    const around = group && world.stateOf(group).pose;
    own.addPose(around && shows(around.scale) ? relativeTo(around, pose) : pose);
    own.add(opacity * REACH);
    own.add(group ? REACH : parallax * REACH);
    own.add(order * REACH);
    if (holder !== undefined) own.mix(this.#hashOfCarried(state, name, drawn));
    const { progress: _, ...effects } = look;
    if (mask || hasEffects(look))
      own.include(this.#tracer.data({ ...effects, mask: mask && looseName(mask.name) }), REACH);
    // As for a carried thing, this tells its own progress from being moved by its path.
    if (member.along) own.mix(Math.round(look.progress / PROGRESS_STEP));
    const origin = withOpacity(compose(world.view(parallax), pose), 1);
    const poses = new Map<string | undefined, TracedMarks['onScreen']>();
    if (thing.joints) for (const marks of drawn) if (!marks.isOverlay) poses.set(marks.name, marks.onScreen);
    for (const marks of drawn) {
      if (marks.isOverlay && marks.marks === 0) continue;
      if (marks.isOverlay) this.overlays.add(marks.name);
      const joint = thing.joints?.get(marks.name.slice(name.length + 1));
      const parent = poses.get(joint?.parent && partName(name, joint.parent)) ?? origin;
      const tally = tallyOf(named, marks.name);
      tally.addPose(shows(parent.scale) ? relativeTo(parent, marks.onScreen) : ORIGIN);
      tally.add((marks.onScreen.opacity / parent.opacity) * REACH);
      tally.add((joint?.motion.order.at(frame) ?? 0) * REACH);
      tally.include(marks.tally);
    }
  }

  /**
   * A hash of all about a carried thing that does not come from its holder's pose, so that a change in it is not taken
   * for being moved along. Noise can flip it, but only adds a name to a frame that differs anyway.
   */
  #hashOfCarried(
    { member: { thing }, frame, holder = '' }: ThingState,
    name: string,
    drawn: readonly TracedMarks[],
  ): number {
    const tally = new Tally();
    tally.mix(this.#tracer.word(looseName(splitPartName(holder).part ?? '')));
    tally.addPose({ ...thing.motion.pose(frame), x: 0, y: 0 });
    tally.addPose({ ...ORIGIN, ...thing.grip });
    for (const marks of drawn) if (marks.name === name && !marks.isOverlay) tally.include(marks.tally);
    const fingerprint = tally.fingerprint(CARRIED_STEP);
    return fingerprint ^ (fingerprint / 2 ** 32);
  }
}

const hasEffects = (look: Look): boolean =>
  look['scale-x'] !== 1 ||
  look['scale-y'] !== 1 ||
  look.blur > 0 ||
  look['blend-mode'] !== 'normal' ||
  !isClear(look.tint) ||
  !isClear(look['drop-shadow'].color);

function tallyOf(named: Map<string, Tally>, name: string): Tally {
  const known = named.get(name);
  if (known) return known;
  const tally = new Tally();
  named.set(name, tally);
  return tally;
}
