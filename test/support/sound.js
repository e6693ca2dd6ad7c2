export const RATE = 48000;

export const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

export const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The largest difference from other samples, or from a function of the time in seconds. */
export function errorOf(samples, wanted) {
  const at = typeof wanted === 'function' ? (index) => wanted(index / RATE) : (index) => wanted[index];
  return samples.reduce((most, sample, index) => Math.max(most, Math.abs(sample - at(index))), 0);
}

/** The amplitude of one pitch, which should fit the samples a whole number of times. */
export function amplitudeOf(samples, pitch) {
  const sum = (wave) => samples.reduce((all, sample, at) => all + sample * wave((2 * Math.PI * pitch * at) / RATE), 0);
  return (2 * Math.hypot(sum(Math.sin), sum(Math.cos))) / samples.length;
}
