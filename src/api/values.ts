import type { FrameRange, Shard } from '../export/index.js';
import type { Size } from '../geometry/index.js';
import { frameValue, LIMITS, listOf, seedValue, sideValue, thousands, type ValueType } from '../schema/index.js';

/** Such as `0,30,60-89`. Each range includes both of its ends. */
function rangesOf(end: ValueType<number>, expected: string): ValueType<FrameRange[]> {
  const range: ValueType<FrameRange> = {
    expected,
    parse(text, fps) {
      const ends = text.split('-').map((word) => end.parse(word.trim(), fps));
      const [first, last] = [ends[0], ends.at(-1)];
      return ends.length <= 2 && first !== undefined && last !== undefined && first <= last ? [first, last] : undefined;
    },
  };
  const list = listOf(range, expected, /,/);
  return { expected, parse: (text, fps) => (text === '' ? undefined : list.parse(text, fps)) };
}

export const frameListValue = rangesOf(
  frameValue,
  `frames and rising ranges such as 0,30,60-89 or 2s-4.5s, up to the limit of ${thousands(LIMITS.frames)}`,
);

const seedRanges = rangesOf(seedValue, '');

/** `noun` is what the seeds name. A sheet holds as many people as it does trees. */
export const seedListOf = (noun: 'trees' | 'people'): ValueType<number[]> => ({
  expected: `seeds and rising ranges such as 1-24 or 3,42,100-109, up to the limit of ${thousands(LIMITS.trees)} ${noun}`,
  parse(text, fps) {
    const ranges = seedRanges.parse(text, fps);
    if (!ranges || ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0) > LIMITS.trees) return undefined;
    return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
  },
});

export const sizeValue: ValueType<Size> = {
  expected: `a size such as 1500x800, up to the limit of ${thousands(LIMITS.side)} pixels a side`,
  parse(text, fps) {
    const sides = text.split(/[x×]/i).map((side) => sideValue.parse(side.trim(), fps));
    const [width, height] = sides;
    return sides.length === 2 && width && height ? { width, height } : undefined;
  },
};

export const shardValue: ValueType<Shard> = {
  expected: 'a share such as 2/8, counted from 1',
  parse(text) {
    const [, index = 0, count = 0] = (/^(\d{1,5})\s*\/\s*(\d{1,5})$/.exec(text) ?? []).map(Number);
    return index >= 1 && index <= count ? { index, count } : undefined;
  },
};
