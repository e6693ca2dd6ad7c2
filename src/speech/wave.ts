/** One channel of sound. */
export interface Wave {
  readonly sampleRate: number;
  readonly samples: Float32Array;
}

// The synthesizer's files and ours are 16-bit mono, with the plain header that this describes.
const HEADER_BYTES = 44;
const RATE_AT = 24;
const FULL_SCALE = 32768;

export function decodeWave(bytes: Uint8Array): Wave {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const samples = new Float32Array((bytes.length - HEADER_BYTES) / 2);
  for (let at = 0; at < samples.length; at++) samples[at] = view.getInt16(HEADER_BYTES + 2 * at, true) / FULL_SCALE;
  return { sampleRate: view.getUint32(RATE_AT, true), samples };
}

/** The samples are under full scale. */
export function encodeWave({ sampleRate, samples }: Wave): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data'));
  const view = new DataView(bytes.buffer);
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(RATE_AT, sampleRate, true);
  view.setUint32(RATE_AT + 4, 2 * sampleRate, true);
  view.setUint32(HEADER_BYTES - 4, 2 * samples.length, true);
  for (let at = 0; at < samples.length; at++) {
    view.setInt16(HEADER_BYTES + 2 * at, Math.round((samples[at] ?? 0) * FULL_SCALE), true);
  }
  return bytes;
}
