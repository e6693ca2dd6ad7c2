import { clamp, compose, ORIGIN, type Pose, relativeTo, withOpacity } from '../../geometry/index.js';
import type { Builder, Film, ThingState, World } from '../../scene/index.js';
import { looseName, partName, splitPartName } from '../../schema/index.js';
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

interface TracedMarks {
  readonly name: string;
  readonly onScreen: Pose & { readonly opacity: number };
  readonly isOverlay: boolean;
  readonly tally: Tally;
  readonly marks: number;
}

interface TracedGroup {
  readonly name: string;
  readonly opacity: number;
  readonly children: readonly Traced[];
}

/** A node of a frame's display tree, with a tally in place of its marks. */
type Traced = TracedMarks | TracedGroup;

export class FrameTracer {
  /** The names of what has been drawn in front of the scene, as speech bubbles are. */
  readonly overlays = new Set<string>();
  readonly #film: Film;
  readonly #tracer: Tracer;
  readonly #builder: Builder<Traced> = {
    group: (name, children, { opacity }) => ({ name, opacity, children }),
    marks: (name, onScreen, paint, isOverlay) => {
      if (!shows(onScreen.opacity) || !shows(onScreen.scale)) return undefined;
      const { tally, marks } = this.#tracer.trace(paint);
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
    return { whole, marks, byName: () => this.#byName(this.#film.evaluate(frame), nodes) };
  }

  #byName(world: World, nodes: readonly Traced[]): Map<string, Tally> {
    const named = new Map<string, Tally>();
    tallyOf(named, 'background').mix(this.#tracer.word(this.#film.settings.background));
    tallyOf(named, 'camera').addPose(world.view(1));
    tallyOf(named, 'wind').add(world.wind * REACH);
    for (const [name, drawn] of marksByThing(nodes)) {
      const member = world.members.get(name);
      if (member && drawn.some(({ marks }) => marks > 0)) this.#thing(named, world.stateOf(member), world, drawn);
    }
    return named;
  }

  #thing(named: Map<string, Tally>, state: ThingState, world: World, drawn: readonly TracedMarks[]): void {
    const { member, frame, pose, opacity, order, holder } = state;
    const { name, thing, parallax } = member;
    const own = tallyOf(named, name);
    own.addPose(pose);
    own.add(opacity * REACH);
    own.add(parallax * REACH);
    own.add(order * REACH);
    if (holder !== undefined) own.mix(this.#carried(state, drawn));
    const origin = withOpacity(compose(world.view(parallax), pose), 1);
    const poses = new Map<string | undefined, TracedMarks['onScreen']>();
    if (thing.joints) for (const marks of drawn) if (!marks.isOverlay) poses.set(marks.name, marks.onScreen);
    for (const marks of drawn) {
      if (marks.isOverlay && marks.marks === 0) continue;
      if (marks.isOverlay) this.overlays.add(marks.name);
      const joint = thing.joints?.get(splitPartName(marks.name).part ?? '');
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
  #carried({ member: { name, thing }, frame, holder = '' }: ThingState, drawn: readonly TracedMarks[]): number {
    const tally = new Tally();
    tally.mix(this.#tracer.word(looseName(splitPartName(holder).part ?? '')));
    tally.addPose({ ...thing.motion.pose(frame), x: 0, y: 0 });
    tally.addPose({ ...ORIGIN, ...thing.grip });
    for (const marks of drawn) if (marks.name === name && !marks.isOverlay) tally.include(marks.tally);
    const fingerprint = tally.fingerprint(CARRIED_STEP);
    return fingerprint ^ (fingerprint / 2 ** 32);
  }
}

/** `fade` is the opacity of the nodes' group. Returns how many marks they hold. */
function addToWhole(whole: Tally, nodes: readonly Traced[], fade: number): number {
  let marks = 0;
  for (const node of nodes) {
    if ('children' in node) {
      if (shows(node.opacity)) marks += addToWhole(whole, node.children, fade * Math.min(1, node.opacity));
    } else if (node.marks > 0) {
      whole.addPose(node.onScreen);
      // The children of one group fade as one, and those of two show through each other: so the first is marked.
      whole.add((marks === 0 ? fade : fade * fade) * REACH);
      whole.add(Math.min(1, node.onScreen.opacity) * REACH);
      whole.include(node.tally, clamp(Math.abs(node.onScreen.scale), 1, MOST_MAGNIFIED));
      marks += node.marks;
    }
  }
  return marks;
}

/** What each thing drew that shows, its overlays included. */
function marksByThing(nodes: readonly Traced[], owner = '', found = new Map<string, TracedMarks[]>()) {
  for (const node of nodes) {
    if (!('children' in node)) {
      if (!found.get(owner)?.push(node)) found.set(owner, [node]);
    } else if (shows(node.opacity)) marksByThing(node.children, node.name, found);
  }
  return found;
}

function tallyOf(named: Map<string, Tally>, name: string): Tally {
  const known = named.get(name);
  if (known) return known;
  const tally = new Tally();
  named.set(name, tally);
  return tally;
}
