import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const FOLDER = new URL('../../dist/sounds/', import.meta.url);

function load(name) {
  const file = readFileSync(new URL(name, FOLDER));
  const samples = Array.from(
    { length: file.readUInt32LE(40) / 2 },
    (_, index) => file.readInt16LE(44 + 2 * index) / 32768,
  );
  return { samples, seconds: samples.length / file.readUInt32LE(24) };
}

const loudest = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe('the bundled sounds', () => {
  it.each(readdirSync(FOLDER))('%s can be heard, leaves room to mix, and does not click where it ends', (name) => {
    const { samples } = load(name);
    expect(loudest(samples)).toBeGreaterThan(0.15);
    expect(loudest(samples)).toBeLessThan(0.65);
    // A loop goes on at its start, and any other sound starts from silence.
    expect(Math.abs(samples.at(-1) - samples[0])).toBeLessThan(0.02);
  });

  it('has a tune of 30 seconds', () => {
    expect(load('tune.wav').seconds).toBe(30);
  });

  it('has a breeze that is still blowing where it loops', () => {
    const { samples } = load('breeze.wav');
    expect(Math.min(loudest(samples.slice(0, 2400)), loudest(samples.slice(-2400)))).toBeGreaterThan(0.03);
  });
});
