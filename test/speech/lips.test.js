import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MOUTHS, nearestMouth, silentUtterance } from '../../dist/speech/index.js';
import { runs } from '../fuzz/inputs.js';
import { sandbox } from '../support/cli.js';
import { framesOf, mouthAt, speakerIn, VOICES } from './lines.js';

const TEXTS = ['Maybe Papa bakes my apple pie.', 'Wow, who saw the fat cow? Put it by the pump!'];
/** No mouth may follow the other of its pair directly. */
const JUMPS = /[ABX]D|D[ABX]|[CD]F|F[CD]/;

function expectWellFormed({ mouths, words, seconds }) {
  const times = mouths.map(({ time }) => time);
  expect([times[0], mouths.at(-1).mouth]).toEqual([0, 'X']);
  expect(times.every((time, index) => time > (times[index - 1] ?? -1) && time <= seconds)).toBe(true);
  expect(mouths.map(({ mouth }) => mouth).join('')).not.toMatch(JUMPS);
  const edges = [0, ...words.flatMap(({ start, end }) => [start, end]), seconds];
  expect(edges).toEqual(edges.toSorted((one, other) => one - other));
  expect(words.every(({ stress }) => stress >= 0 && stress <= 1)).toBe(true);
}

describe('with a sound', () => {
  const box = sandbox({}, afterAll);
  const speaker = speakerIn(box);
  const lines = [];
  beforeAll(async () => {
    const deliveries = [...VOICES.map((voice) => ({ voice })), { voice: 'alto', pace: 1.5 }];
    for (const [text, delivery] of TEXTS.flatMap((text) => deliveries.map((delivery) => [text, delivery]))) {
      const synthesized = await speaker.say(text, delivery);
      const src = `${lines.length}.wav`;
      box.write(src, speaker.disk.read(synthesized.asset));
      lines.push({ synthesized, recorded: await speaker.say(text, { src }), phones: speaker.phonesOf(synthesized) });
    }
  });

  // A closure may start early. A recording's is found from the sound alone, and so may be off by two frames.
  test.each([
    ['synthesized', 0.06, 0],
    ['recorded', 0.08, 0.07],
  ])('a %s line shuts its lips on a frame of every M, B and P', (kind, early, late) => {
    const closures = lines.flatMap((line) =>
      line.phones.filter(({ name }) => 'mbp'.includes(name)).map((phone) => ({ line: line[kind], ...phone })),
    );
    expect(closures).toHaveLength(4 * (8 + 5));
    for (const { line, start, end } of closures) {
      for (const [fps, phase] of [24, 30].flatMap((fps) => [0, 0.3, 0.7].map((phase) => [fps, phase]))) {
        expect(framesOf(line, fps, { start: start - early, end: end + late, phase })).toContain('A');
      }
    }
  });

  test.each(['synthesized', 'recorded'])('a %s line rests in its silences, and moves by in-betweens', (kind) => {
    for (const line of lines) {
      expectWellFormed(line[kind]);
      const pauses = line.phones.filter(({ name, start, end }) => name === 'pau' && end - start > 0.12);
      expect(pauses.length).toBeGreaterThan(0);
      for (const { start, end } of pauses) expect(mouthAt(line[kind], (start + end) / 2)).toBe('X');
    }
    expect(new Set(lines.flatMap((line) => line[kind].mouths.map(({ mouth }) => mouth))).size).toBe(9);
  });

  test("a recording's words are found within two frames of where they were said", () => {
    const misses = lines.flatMap(({ synthesized, recorded }) =>
      synthesized.words.map(({ start }, index) => Math.abs(start - recorded.words[index].start)),
    );
    expect(misses.filter((miss) => miss < 2 / 30).length / misses.length).toBeGreaterThan(0.85);
  });
});

describe('a silent line', () => {
  test('lasts a second, and one more for each 15 characters', () => {
    expect(silentUtterance('x'.repeat(30)).seconds).toBe(3);
    expect(silentUtterance('').seconds).toBe(1);
    expect(silentUtterance('  Zoe\u0308,\n   come here! ').seconds).toBe(2);
  });

  test.each([
    ['Maybe Papa, then.', 4],
    ['The lamb knows no photo.', 1],
    ['Мама, привет!', 3],
    ['Καλημέρα, πατέρα', 2],
    ['こんばんは、みなさん', 2],
    ['مرحبا', 2],
    ['שלום', 1],
    ['नमस्ते', 1],
    ['바나나 우유', 1],
    ['你好，世界', 0],
  ])('%s shuts its lips %i times, at 24 frames a second', (text, count) => {
    const line = silentUtterance(text);
    for (const phase of [0, 0.5]) expect(framesOf(line, 24, { phase }).match(/A+/g) ?? []).toHaveLength(count);
    expect(framesOf(line, 24)).toMatch(/^X.*[CDE].*X$/);
  });

  test('rests between its sentences', () => {
    const line = silentUtterance('Look at that. It is red.');
    expect(mouthAt(line, (line.words[2].end + line.words[3].start) / 2)).toBe('X');
  });

  test('stresses capitals, an exclamation and long words over small ones', () => {
    const [it, is, a, not, red, enormous, apple] = silentUtterance('It is a NOT red enormous apple!').words.map(
      ({ stress }) => stress,
    );
    expect(Math.max(it, is, a)).toBeLessThan(red);
    expect(red).toBeLessThan(enormous);
    expect(enormous).toBeLessThan(Math.min(not, apple));
  });

  test('of any text is well formed, and its words keep every character', () => {
    const piece = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 6 }), fc.lorem(), fc.constantFrom(...' ,—…“世1'));
    const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const text = `${pieces.join('')} end`;
      const line = silentUtterance(text);
      expectWellFormed(line);
      expect(line.words.map((word) => word.text.replace(/\s/g, '')).join('')).toBe(text.replace(/\s/g, ''));
    });
    fc.assert(property, runs(300));
  });
});

test('a rig with fewer mouths shows the nearest', () => {
  const shown = (available) => MOUTHS.map((mouth) => nearestMouth(mouth, [...available])).join('');
  expect(shown('XHGFEDCBA')).toBe('ABCDEFGHX');
  // Rhubarb's own stand-ins for its three optional mouths, but B for G: F and V show the teeth.
  expect(shown('ABCDEF')).toBe('ABCDEFBCA');
  expect(shown('XC')).toBe('XCCCCCXCX');
  expect(shown('')).toBe('ABCDEFGHX');
});
