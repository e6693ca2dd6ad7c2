import { expect, test } from 'vitest';
import { Mixer, toStereo } from '../../dist/audio/index.js';
import { tone } from '../support/scenes.js';
import { amplitudeOf, between, errorOf, peakOf, RATE } from '../support/sound.js';

function pcm(seconds, wave, sampleRate = RATE) {
  const samples = Float32Array.from({ length: seconds * sampleRate }, (_, index) => wave(index / sampleRate));
  return { sampleRate, length: samples.length, read: ({ start, end }) => toStereo([samples.subarray(start, end)]) };
}

function mixerOf(...tracks) {
  const usual = { start: 0, end: 3 * RATE, offset: 0, gain: 1, fadeIn: 0, fadeOut: 0, loop: false };
  const voices = tracks.map(([, voice], index) => ({ ...usual, asset: `${index}`, ...voice }));
  return new Mixer(voices, new Map(tracks.map(([sound], index) => [`${index}`, sound])));
}

const left = (mixer, start = 0, end = 3 * RATE) => mixer.mix({ start, end }).filter((_, at) => at % 2 === 0);

test('a mix that reaches full scale and no more keeps every sample', () => {
  const samples = left(mixerOf([pcm(3, tone(0.5))], [pcm(3, tone(0.5))]));
  expect(peakOf(samples)).toBe(1);
  expect(errorOf(samples, (time) => Math.fround(tone(1)(time)))).toBe(0);
});

test.each([1.01, 2, 100])(
  'a burst that peaks at %d is put 1 dB under full scale, and the rest is untouched',
  (level) => {
    const wave = (time) => tone(time >= 1 && time < 1.5 ? level : 0.5, 40)(time);
    const samples = left(mixerOf([pcm(3, wave)]));
    expect(peakOf(samples)).toBeCloseTo(0.891, 3);
    expect(errorOf(between(samples, 0, 0.985), tone(0.5, 40))).toBeLessThan(1e-7);
    expect(errorOf(between(samples, 1.75, 3), tone(0.5, 40))).toBeLessThan(1e-7);
    // Even a low tone keeps its shape.
    expect(errorOf(between(samples, 1.1, 1.4), tone(0.891, 40))).toBeLessThan(0.001);
  },
);

test('any interval has the very samples that the whole has there', () => {
  const mixer = mixerOf(
    [pcm(0.7, tone(0.9, 313), 44100), { loop: true, offset: 1234, fadeIn: 9000, fadeOut: 20000 }],
    [pcm(0.1, tone(3), 8000), { start: 50001 }],
  );
  const whole = left(mixer);
  for (let start = 40007; start < 75000; start += 1499) {
    expect(errorOf(left(mixer, start, start + 1601), whole.subarray(start))).toBe(0);
  }
});

test.each([8000, 12345, 44100, 96000])('a loop at %d Hz runs through its joins as one tone', (rate) => {
  const samples = left(mixerOf([pcm(1, (time) => 0.5 * Math.cos(2 * Math.PI * 440 * time), rate), { loop: true }]));
  expect(errorOf(between(samples, 0.5, 2.5), (time) => 0.5 * Math.cos(2 * Math.PI * 440 * time))).toBeLessThan(0.001);
});

test('a track with an offset fades out where its file ends, and a loop goes back to the start of the file', () => {
  const ramp = pcm(1, (time) => time);
  const once = left(mixerOf([ramp, { offset: 0.5 * RATE, fadeOut: 0.25 * RATE }]));
  expect(errorOf(once, (time) => (0.5 + time) * Math.max(0, Math.min(1, (0.5 - time) / 0.25)))).toBeLessThan(0.001);
  const looped = left(mixerOf([ramp, { offset: 1.5 * RATE, loop: true }]));
  expect(errorOf(looped, (time) => (0.5 + time + 1e-9) % 1)).toBeLessThan(1e-6);
});

test('samples that are not numbers are silence, and spoil no others', () => {
  const spoilt = (time) => (time === 0.5 ? Number.NaN : time === 0.75 ? Infinity : tone(0.5)(time));
  expect(amplitudeOf(left(mixerOf([pcm(1, spoilt, 44100)]), 0, RATE), 1000)).toBeCloseTo(0.5, 2);
});
