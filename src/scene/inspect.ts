import { typedName } from '../drawing/index.js';
import { movedBy } from '../geometry/index.js';
import type { SpokenLine } from './film.js';
import { type AudioState, type InspectedThing, type Inspection, type ThingReport, tidy } from './inspection.js';
import type { Sound } from './sound.js';
import type { Member, ThingState, World } from './things/thing.js';
import { inPaintOrder } from './world.js';

/** What `inspect` says of the things of a world. */
export function inspectThings(
  world: World,
  lines: readonly SpokenLine[],
): Pick<Inspection, 'things' | 'parts' | 'trees' | 'baskets' | 'attractions'> {
  const states = world.members.values().map(world.stateOf);
  const reports = new Map(states.map((state) => [state, state.member.thing.report?.(state, world) ?? {}]));
  const groups = new Set(states.map(({ member }) => member.parent));
  const inOrder = (group: Member | undefined): ThingState[] =>
    inPaintOrder(states.filter(({ member }) => member.parent === group)).flatMap((state) => [
      state,
      ...(groups.has(state.member) ? inOrder(state.member) : []),
    ]);
  const said = new Map(
    lines
      .filter(({ start, end }) => start <= world.frame && world.frame < end)
      .map(({ actor, text }) => [actor, { text }]),
  );
  const all = [...reports.values()];
  return {
    things: inOrder(undefined).map((state) => ({
      ...described(state, world),
      ...asTyped(reports.get(state)?.details),
      ...said.get(state.member.name),
    })),
    parts: Object.fromEntries(all.flatMap(({ parts = {} }) => Object.entries(parts))),
    trees: all.flatMap(({ trees = [] }) => trees),
    baskets: all.flatMap(({ baskets = [] }) => baskets),
    attractions: all.flatMap(({ attractions = [] }) => attractions),
  };
}

/** Names a layer's image as a scene does: `mia.svg#Head`. */
function asTyped(details: ThingReport['details'] = {}): ThingReport['details'] {
  const { image, images } = details;
  return {
    ...details,
    ...(image && { image: typedName(image) }),
    ...(images && { images: Object.fromEntries(Object.entries(images).map(([part, one]) => [part, typedName(one)])) }),
  };
}

const opacityOf = (member: Member | undefined, world: World): number =>
  member ? world.stateOf(member).opacity * opacityOf(member.parent, world) : 1;

function described({ member, pose: own, warp, holder }: ThingState, world: World): InspectedThing {
  const pose = movedBy(warp, own);
  return {
    name: member.name,
    kind: member.element.name,
    x: tidy(pose.x),
    y: tidy(pose.y),
    angle: tidy(pose.angle),
    scale: tidy(pose.scale),
    mirror: pose.mirror,
    opacity: tidy(opacityOf(member, world)),
    ...(member.parent && { group: member.parent.name }),
    ...(holder === undefined ? {} : { holder }),
  };
}

export const inspectSound = ({ asset, offset = 0, offsetPlace: _, ...track }: Sound): AudioState => ({
  src: asset,
  ...track,
  offset,
});
