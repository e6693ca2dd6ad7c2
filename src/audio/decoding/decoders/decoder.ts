import type { AudioSample, EncodedPacket, InputAudioTrack } from 'mediabunny';

/** Some of a sound: one array of `length` samples for each channel. */
export interface Block {
  readonly channels: readonly Float32Array[];
  readonly length: number;
  readonly sampleRate: number;
}

/** Decodes packets that follow one another in a track. It gives every sample, the codec's own silence included. */
export type Decoder = (
  packets: readonly EncodedPacket[],
  config: AudioDecoderConfig,
  track: InputAudioTrack,
) => AsyncGenerator<Block>;

/** Closes the sample. */
export function blockOf(sample: AudioSample): Block {
  const { numberOfChannels, numberOfFrames: length, sampleRate } = sample;
  const channels = Array.from({ length: numberOfChannels }, () => new Float32Array(length));
  for (const [planeIndex, plane] of channels.entries()) sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
  sample.close();
  return { channels, length, sampleRate };
}
