import { isClear } from '../../drawing/index.js';
import { clamp, compose, ORIGIN, type Pose, relativeTo, withOpacity } from '../../geometry/index.js';
import type { Builder, Film, Look, Scope, ThingState } from '../../scene/index.js';
import { looseName, partName, splitPartName } from '../../schema/index.js';
import { SUMMER } from '../../treelib/internal.js';
import { type Found, findIn } from './scopes.js';
import { REACH, Tally } from './tally.js';
import { shows, Tracer } from './tracer.js';

/** A group that counted for more would drown the rest of a frame's sums. */
const MOST_MAGNIFIED = 1e4;

/** Pixels. Of what a carried thing does of itself. */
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
  /** Of its matrix, blend and filter, and of whether it has a mask. Missing if it has none of them. */
  readonly effects: Tally | undefined;
  readonly mask: Traced | undefined;
}

/** A node of a frame's display tree, with a tally in place of its marks. */
type Traced = TracedMarks | TracedGroup;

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
      if (found) this.#thing(named, name, found, drawn);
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

  #thing(named: Map<string, Tally>, name: string, { world, member }: Found, drawn: readonly TracedMarks[]): void {
    const state = world.stateOf(member);
    const { frame, pose, opacity, order, holder, look } = state;
    const { thing, parallax, parent: group, mask } = member;
    const own = tallyOf(named, name);
    const around = group && world.stateOf(group).pose;
    own.addPose(around && shows(around.scale) ? relativeTo(around, pose) : pose);
    own.add(opacity * REACH);
    own.add(group ? REACH : parallax * REACH);
    own.add(order * REACH);
    if (holder !== undefined) own.mix(this.#carried(state, name, drawn));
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
  #carried({ member: { thing }, frame, holder = '' }: ThingState, name: string, drawn: readonly TracedMarks[]): number {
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
    if (!isMarks(node)) {
      if (!shows(node.opacity)) continue;
      if (node.effects) whole.include(node.effects);
      if (node.mask) addToWhole(whole, [node.mask], 1);
      const inside = addToWhole(whole, node.children, fade * Math.min(1, node.opacity));
      // This marks where an effect, or the fade of several things as one, ends.
      if (node.effects) whole.mix(node.children.length);
      else if (!node.children.every(isMarks)) whole.add((1 - node.opacity) * REACH * node.children.length);
      marks += inside;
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

/** The groups that show, by the thing or shot that made them. A mask that several things use counts once. */
function groupsByName(nodes: readonly Traced[], found = new Map<string, TracedGroup[]>()) {
  for (const node of nodes) {
    if (isMarks(node) || !shows(node.opacity)) continue;
    if (!found.get(node.name)?.push(node)) found.set(node.name, [node]);
    groupsByName(node.children, found);
    if (node.mask && !found.has(node.mask.name)) groupsByName([node.mask], found);
  }
  return found;
}

const isMarks = (node: Traced): node is TracedMarks => 'tally' in node;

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
