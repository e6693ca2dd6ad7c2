import type { AudioData } from '@napi-rs/webcodecs';
import type { EncodedPacket } from 'mediabunny';
import { mediabunny, waitForCodec, webcodecs } from '../../../codecs/index.js';
import { type Block, blockOf } from './decoder.js';

/** Packets that are queued between two turns of the event loop. */
const BATCH = 64;

/** Decodes MP3, AAC, Opus or FLAC, and throws unless each packet gave its block. */
export async function* decodeBuiltin(
  packets: readonly EncodedPacket[],
  config: AudioDecoderConfig,
): AsyncGenerator<Block> {
  const { AudioDecoder, EncodedAudioChunk } = webcodecs();
  const ready: Block[] = [];
  let decoded = 0;
  const output = (data: AudioData) => {
    ready.push(copyOf(data));
    decoded++;
  };
  // An error closes the decoder, and the next call on it throws.
  const decoder = new AudioDecoder({ output, error: () => undefined });
  const queueSize = () => (decoder.state === 'closed' ? 0 : decoder.decodeQueueSize);
  try {
    decoder.configure({ ...config, description: config.description as Uint8Array | undefined });
    for (let next = 0; next < packets.length; next += BATCH) {
      for (const { data, microsecondTimestamp } of packets.slice(next, next + BATCH)) {
        decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp: microsecondTimestamp, data }));
      }
      await waitForCodec(queueSize, next + BATCH < packets.length ? BATCH : 0);
      yield* ready.splice(0);
    }
    await decoder.flush();
    yield* ready;
    if (decoded < packets.length) throw new Error(`${packets.length} packets gave ${decoded} blocks`);
  } finally {
    if (decoder.state !== 'closed') decoder.close();
  }
}

/** The samples are copied as they are and converted by Mediabunny: the codecs' own conversion aborts on integers. */
function copyOf(decoded: AudioData): Block {
  const { numberOfChannels, numberOfFrames: length, numberOfPlanes, sampleRate } = decoded;
  const size = decoded.allocationSize({ planeIndex: 0 });
  const planes = Array.from({ length: numberOfPlanes }, () => new Uint8Array(size));
  for (const [planeIndex, plane] of planes.entries()) decoded.copyTo(plane, { planeIndex });
  const format = decoded.format ?? 'f32';
  decoded.close();
  if (format === 'f32-planar')
    return { channels: planes.map(({ buffer }) => new Float32Array(buffer)), length, sampleRate };
  const data = new Uint8Array(Buffer.concat(planes));
  return blockOf(new (mediabunny().AudioSample)({ data, format, numberOfChannels, sampleRate, timestamp: 0 }));
}
