import type { Shard } from '../options.js';

// A film's segments, or its batches of PNGs, are dealt to the shards round-robin, so that slow stretches are spread.

/** The items that a shard renders. With no shard, that is all of them. */
export const shareOf = <Item>(items: readonly Item[], shard: Shard | undefined): readonly Item[] =>
  shard ? items.filter((_, index) => index % shard.count === shard.index - 1) : items;

/** The inverse of `shareOf`: the index among all the items of the one at `position` in a shard's share. */
export const indexInWhole = (position: number, { index, count }: Shard): number => position * count + index - 1;

/** The audio is encoded in one piece, by the first shard. */
export const rendersAudio = (shard: Shard | undefined): boolean => !shard || shard.index === 1;
