/** Levels that are kept for each second of a sound. */
export const PEAKS_PER_SECOND = 200;
/** A low rate is enough for a picture, and keeps a long sound small. */
const SAMPLE_RATE = 8000;

const decoded = new WeakMap<Uint8Array, Promise<Float32Array>>();

/** The highest level, from 0 to 1, in each short stretch of a sound's file. It rejects if the browser cannot decode it. */
export function decodeSound(bytes: Uint8Array): Promise<Float32Array> {
  const peaks =
    decoded.get(bytes) ??
    new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(Uint8Array.from(bytes).buffer).then(peaksOf);
  decoded.set(bytes, peaks);
  return peaks;
}

function peaksOf(buffer: AudioBuffer): Float32Array {
  const stride = buffer.sampleRate / PEAKS_PER_SECOND;
  const peaks = new Float32Array(Math.ceil(buffer.length / stride));
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    buffer.getChannelData(channel).forEach((sample, index) => {
      const at = Math.floor(index / stride);
      peaks[at] = Math.max(peaks[at] ?? 0, Math.abs(sample));
    });
  }
  return peaks;
}
