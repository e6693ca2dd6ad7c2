// What is not on screen is not worked on. These tests count work; bench/captions.js times it.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { IntervalIndex } from '../../dist/geometry/index.js';
import { Series } from '../../dist/snapshot/fingerprints/series.js';
import { channel, scene } from './scenes.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const namesAt = (film, frame) => film.at(frame).children.map(({ name }) => name);

test('an interval index finds what a search of every item does, in their order', () => {
  const end = fc.oneof(fc.integer({ min: 0, max: 20 }), fc.constantFrom(-Infinity, Infinity));
  const items = fc.array(fc.array(fc.record({ start: end, end }), { maxLength: 3 }), { maxLength: 30 });
  fc.assert(
    fc.property(items, fc.integer({ min: -2, max: 42 }), (all, halves) => {
      const frame = halves / 2;
      const on = all.filter((intervals) => intervals.some(({ start, end }) => start <= frame && frame <= end));
      expect(new IntervalIndex(all, (intervals) => intervals).at(frame)).toEqual(on);
    }),
  );
});

test('a frame asks nothing of captions outside their times, or of things whose opacity is 0', async () => {
  const captions = many(200, (at) => `<caption name="C${at}" start="${at * 10}" end="${at * 10 + 8}">Hi</caption>`);
  const shown = (at) => ({
    [at * 10]: { value: 0 },
    [at * 10 + 1]: { value: 1, ease: 'hold' },
    [at * 10 + 8]: { value: 0 },
  });
  const props = many(200, (at) => `<prop name="P${at}" image="apple"/>${channel(`P${at}:opacity`, shown(at))}`);
  const { film } = await openProject(scene(captions + props, { numframes: 2000 }).file);
  expect(namesAt(film, 9)).toEqual([]);
  const spies = film.members.map(({ thing: { motion } }) => [
    vi.spyOn(motion.order, 'at'),
    vi.spyOn(motion.opacity, 'at'),
  ]);
  expect(namesAt(film, 1234)).toEqual(['C123', 'P123']);
  const asked = film.members.filter((_, index) => spies[index].some(({ mock }) => mock.calls.length > 0));
  expect(asked.map(({ name }) => name)).toEqual(['C123', 'P123']);
});

test('a thing is drawn in just the frames where inspect gives it some opacity', async () => {
  const keys = { 2: { value: 0 }, 4: { value: 1, ease: 'hold' }, 6: { value: 0, ease: 'hold' }, 8: { value: 1 } };
  const fading = channel('A:opacity', { ...keys, 10: { value: 0 }, 12: { value: 0 }, 14: { value: 0.5 } });
  const { film } = await openProject(scene(`<title name="A" start="3" end="18" fade="1">Hi</title>${fading}`).file);
  const frames = Array.from({ length: 80 }, (_, quarter) => quarter / 4);
  const visible = frames.filter((frame) => film.inspect(frame).things[0].opacity > 0);
  expect([visible[0], visible.at(-1), visible.length]).toEqual([3.25, 17.75, 42]);
  expect(frames.filter((frame) => namesAt(film, frame).length > 0)).toEqual(visible);
});

test('an update merges fingerprints a run at a time, however long the runs are', () => {
  const seriesOf = (...runs) => {
    const series = new Series();
    for (const [fingerprint, count] of runs) series.append(fingerprint, count);
    return series;
  };
  // 101 is within noise of 100, and 500 is not.
  const kept = seriesOf([101, 3e12], [500, 1e12]).keeping(seriesOf([900, 1e12], [100, 1e12]));
  expect(kept.runs().map(({ fingerprint, count }) => [fingerprint, count / 1e12])).toEqual([
    [101, 1],
    [100, 1],
    [101, 1],
    [500, 1],
  ]);
});
