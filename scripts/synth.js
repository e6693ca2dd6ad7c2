// A tiny synthesizer: three voices, a tape to mix them on, and a WAV writer. The same call gives the same samples.

/** Samples a second. */
const RATE = 24_000;
const TURN = 2 * Math.PI;

const silence = (seconds) => new Float64Array(Math.round(seconds * RATE));

/** A struck note that falls to a third in `ring` seconds. Its higher overtones die sooner. */
export function bell(hertz, ring, overtones) {
  const attackSeconds = 0.003;
  // After six times `ring` it is 52 dB down, so the cut is not heard.
  const samples = silence(6 * ring);
  for (const [multiple, amplitude] of overtones.filter(([multiple]) => multiple * hertz < RATE / 2)) {
    const decay = Math.exp(-Math.sqrt(multiple) / (ring * RATE));
    const step = (TURN * hertz * multiple) / RATE;
    for (let index = 0, level = amplitude; index < samples.length; index++, level *= decay) {
      samples[index] += level * Math.min(1, index / (attackSeconds * RATE)) * Math.sin(step * index);
    }
  }
  return samples;
}

/** A tone. `pitch` (in hertz) and `loudness` are functions of the share of its length that has passed. */
export function glide(seconds, pitch, loudness, harmonics = [1]) {
  let phase = 0;
  return silence(seconds).map((_, index, { length }) => {
    phase += (TURN * pitch(index / length)) / RATE;
    const wave = harmonics.reduce((sum, amplitude, below) => sum + amplitude * Math.sin((below + 1) * phase), 0);
    return wave * loudness(index / length);
  });
}

/** Noise around a pitch, through Chamberlin's state-variable filter, which is stable up to a sixth of the rate. */
export function hiss(seconds, pitch, loudness, seed = 1) {
  const damping = 0.8;
  let [bits, low, band, smooth] = [seed, 0, 0, 0];
  return silence(seconds).map((_, index, { length }) => {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    const tuning = 2 * Math.sin((Math.PI * pitch(index / length)) / RATE);
    low += tuning * band;
    band += tuning * (bits / 2 ** 31 - low - damping * band);
    smooth += tuning * (band - smooth);
    return smooth * loudness(index / length);
  });
}

export class Tape {
  #loop;

  /** On a loop, what runs past the end goes on at the start, so that the join cannot be heard. */
  constructor(seconds, { loop = false } = {}) {
    this.samples = silence(seconds);
    this.#loop = loop;
  }

  add(seconds, voice, gain = 1) {
    const start = Math.round(seconds * RATE);
    const { length } = this.samples;
    const count = this.#loop ? voice.length : Math.min(voice.length, length - start);
    for (let index = 0; index < count; index++) this.samples[(start + index) % length] += gain * voice[index];
    return this;
  }

  /** Scales it so that its loudest sample is `peak`, where 1 is full scale. */
  level(peak) {
    const loudest = this.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    this.samples = this.samples.map((sample) => (sample * peak) / loudest);
    return this;
  }
}

/** A mono, 16-bit WAV file. */
export function wav(samples) {
  const headerBytes = 44;
  const file = Buffer.alloc(headerBytes + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // the length of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  for (let index = 0; index < samples.length; index++) {
    file.writeInt16LE(Math.round(samples[index] * 32767), headerBytes + 2 * index);
  }
  return file;
}
