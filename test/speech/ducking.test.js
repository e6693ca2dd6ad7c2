import { expect, test } from 'vitest';
import { Mixer, mixTracksOf } from '../../dist/audio/index.js';
import { inspect } from '../../dist/index.js';
import { repo } from '../support/cli.js';
import { RATE } from '../support/sound.js';

const FPS = 10;
const steady = (level) => ({
  sampleRate: RATE,
  length: 100 * RATE,
  read: ({ start, end }) => new Float32Array(2 * (end - start)).fill(level),
});
const SOUNDS = new Map([
  ['music', steady(0.5)],
  ['mute', steady(0)],
]);

const sound = (asset, start, end, more) => ({
  ...{ asset, start: start * FPS, end: end * FPS, gain: 1, fadeIn: 0, fadeOut: 0, loop: false },
  ...more,
});
const speech = (start, end) => sound('mute', start, end, { isSpeech: true });
const mix = (sounds, from, to) =>
  new Mixer(mixTracksOf(sounds, FPS), SOUNDS).mix({ start: from * RATE, end: to * RATE }).filter((_, at) => at % 2);
const largestStep = (samples) =>
  samples.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (samples[at - 1] ?? sample))), 0);

const FILM = [sound('music', 0, 9, { duck: 0.25 }), speech(6, 7), speech(1, 2), speech(2.5, 3), speech(1.5, 1.8)];

test('a track is down for the whole of each line, stays down between close ones, and comes back smoothly', () => {
  const samples = mix(FILM, 0, 8);
  const gains = (...times) => times.map((time) => samples[Math.round(time * RATE)] / 0.5);
  expect(gains(0, 0.75, 3.6, 5.75, 7.6)).toEqual([1, 1, 1, 1, 1]);
  expect(gains(1, 1.9, 2.25, 3, 6, 7)).toEqual([0.25, 0.25, 0.25, 0.25, 0.25, 0.25]);
  expect(gains(0.875, 3.3)).toEqual([0.625, 0.625]);
  expect(largestStep(samples)).toBeLessThan(1e-4);
});

test('any stretch has the samples that the whole has there', () => {
  expect(Buffer.from(mix(FILM, 3.25, 4).buffer).equals(Buffer.from(mix(FILM, 0, 4).slice(3.25 * RATE).buffer))).toBe(
    true,
  );
});

test('only a track that asks is lowered, and only by speech', () => {
  expect(new Set(mix([sound('music', 0, 3), speech(1, 2)], 0, 3))).toEqual(new Set([0.5]));
  expect(new Set(mix([sound('music', 0, 3, { duck: 0 }), sound('mute', 1, 2)], 0, 3))).toEqual(new Set([0.5]));
});

test('inspect says that a track ducks', async () => {
  const { audio, warnings } = await inspect(repo('test/scene/files/ducking.anim'));
  expect({ audio, warnings }).toMatchObject({ audio: [{ src: 'tune', duck: 0.25 }], warnings: [] });
});

test('a line that is cut off makes no click', () => {
  const samples = mix([sound('music', 0, 1, { isSpeech: true })], 0.5, 1.5);
  expect([samples[0], samples.at(-1)]).toEqual([0.5, 0]);
  expect(largestStep(samples)).toBeLessThan(0.002);
});
