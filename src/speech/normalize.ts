import type { Wave } from './wave.js';

/** The root mean square of a line while it is heard: 20 dB under full scale, which is about -17 LUFS in stereo. */
const TARGET = 0.1;
/** Samples over `KNEE` are compressed so as never to reach `CEILING`. */
const KNEE = 0.6;
const CEILING = 0.89;
/** These two are in seconds. */
const WINDOW = 0.05;
const FADE = 0.01;
/** A window with less than this share of the line's mean energy is a pause. */
const GATE = 0.1;

/** Brings a line to the loudness of every other, and fades its ends so that they make no click. */
export function normalized({ sampleRate, samples }: Wave): Wave {
  const size = Math.round(WINDOW * sampleRate);
  const energies = Array.from({ length: Math.ceil(samples.length / size) }, (_, index) =>
    samples.subarray(index * size, (index + 1) * size).reduce((sum, sample) => sum + (sample * sample) / size, 0),
  );
  const gate = GATE * meanOf(energies);
  // A line that is all but silent is not made into a loud hiss.
  const gain = Math.min(8, TARGET / Math.sqrt(meanOf(energies.filter((energy) => energy >= gate))));
  const fade = FADE * sampleRate;
  const level = (sample: number, at: number) =>
    softClipped(sample * gain) * Math.min(1, at / fade, (samples.length - 1 - at) / fade);
  return { sampleRate, samples: samples.map(level) };
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function softClipped(sample: number): number {
  const over = (Math.abs(sample) - KNEE) / (CEILING - KNEE);
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + ((CEILING - KNEE) * over) / (1 + over));
}
