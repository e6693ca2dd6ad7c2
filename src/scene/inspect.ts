import { type AudioState, type InspectedThing, type Inspection, tidy } from './inspection.js';
import type { Sound } from './sound.js';
import type { ThingState, World } from './things/thing.js';
import { inPaintOrder } from './world.js';

/** What `inspect` says of the things of a world. */
export function inspectThings(
  world: World,
): Pick<Inspection, 'things' | 'parts' | 'trees' | 'baskets' | 'attractions'> {
  const states = world.members.values().map(world.stateOf);
  const reports = new Map(states.map((state) => [state, state.member.thing.report?.(state, world) ?? {}]));
  const all = [...reports.values()];
  return {
    things: inPaintOrder(states).map((state) => ({ ...described(state), ...reports.get(state)?.details })),
    parts: Object.fromEntries(all.flatMap(({ parts = {} }) => Object.entries(parts))),
    trees: all.flatMap(({ trees = [] }) => trees),
    baskets: all.flatMap(({ baskets = [] }) => baskets),
    attractions: all.flatMap(({ attractions = [] }) => attractions),
  };
}

function described({ member, pose, opacity, holder }: ThingState): InspectedThing {
  return {
    name: member.name,
    kind: member.element.name,
    x: tidy(pose.x),
    y: tidy(pose.y),
    angle: tidy(pose.angle),
    scale: tidy(pose.scale),
    mirror: pose.mirror,
    opacity: tidy(opacity),
    ...(holder === undefined ? {} : { holder }),
  };
}

export const inspectSound = ({ asset, offset = 0, offsetPlace: _, ...track }: Sound): AudioState => ({
  src: asset,
  ...track,
  offset,
});
