import { type Draft, setThing } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';

export const harvestsOf = ({ thing }: Member): number[] =>
  (thing.moments ?? []).filter(({ label }) => label === 'harvest').map(({ frame }) => frame);

export function withHarvests(draft: Draft, { name }: Member, frames: readonly number[]): Draft {
  const harvest = [...new Set(frames)].sort((one, other) => one - other).join(' ');
  // An attribute that is left out would give a course file's own setting back.
  return setThing(draft, name, { harvest: harvest === '' && !draft.isCourseFile ? undefined : harvest });
}

/** A tree that does not regrow has one crop, so its one harvest moves. Otherwise the frame is added, or taken out. */
export function toggleHarvest(draft: Draft, tree: Member, frame: number): Draft {
  const frames = harvestsOf(tree);
  const others = frames.filter((other) => other !== frame);
  if (frames.includes(frame)) return withHarvests(draft, tree, others);
  return withHarvests(draft, tree, tree.element.attributes.has('regrow') ? [...others, frame] : [frame]);
}
