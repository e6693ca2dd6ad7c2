import type { Member } from '../scene/index.js';
import { setThing } from './declarations.js';
import type { Draft } from './draft.js';

/** With no harvest to come, a tree is ripe after this share of what is left of the movie, so that its fruit is seen. */
const GROWING_SHARE = 0.8;

export const harvestsOf = ({ thing }: Member): number[] =>
  (thing.moments ?? []).filter(({ label }) => label === 'harvest').map(({ frame }) => frame);

/** A tree that was ripe in time for its first harvest, or for the movie's end, grows faster if it must to stay so. */
export function withStart(draft: Draft, tree: Member, start: number): Draft {
  const { frames } = draft.stage.settings;
  const { ripe = 0, grow = 0 } = tree.thing.life ?? {};
  const harvest = harvestsOf(tree).find((frame) => frame > start);
  const deadline = harvest ?? frames - 1;
  const isLate = ripe <= deadline && start + grow > deadline && start < deadline;
  const time = Math.ceil((deadline - start) * (harvest === undefined ? GROWING_SHARE : 1));
  return setThing(draft, tree.name, { start, ...(isLate && { grow: time }) });
}

/** A tree grows faster if it must to be ripe for the first of them. */
export function withHarvests(draft: Draft, { name, thing }: Member, frames: readonly number[]): Draft {
  const sorted = [...new Set(frames)].sort((one, other) => one - other);
  const { start = 0, ripe = 0 } = thing.life ?? {};
  const [first = Infinity] = sorted;
  // An attribute that is left out would give a course file's own setting back.
  const harvest = sorted.length === 0 && !draft.isCourseFile ? undefined : sorted.join(' ');
  return setThing(draft, name, { harvest, ...(start < first && first < ripe && { grow: first - start }) });
}

/** A tree that does not regrow has one crop, so its one harvest moves. Otherwise the frame is added, or taken out. */
export function toggleHarvest(draft: Draft, tree: Member, frame: number): Draft {
  const frames = harvestsOf(tree);
  const others = frames.filter((other) => other !== frame);
  if (frames.includes(frame)) return withHarvests(draft, tree, others);
  return withHarvests(draft, tree, tree.element.attributes.has('regrow') ? [...others, frame] : [frame]);
}
