import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MachineError } from '../../kit/index.js';
import type { Library } from '../../scene/index.js';
import { VIDEO_FORMATS } from '../formats.js';
import { webcodecs } from '../libraries.js';
import { mix } from './mix.js';
import { appendPackets, appendSummary } from './packets.js';
import { Recording } from './recording.js';
import { CHANNELS, SAMPLE_RATE, type Score } from './score.js';

/** Lengths are in samples. Opus states its lead in its own header. */
const CODECS = {
  aac: { codec: 'mp4a.40.2', bitrate: 192_000, packetLength: 1024, lead: 1024 },
  opus: { codec: 'opus', bitrate: 128_000, packetLength: 960, lead: 0 },
  'pcm-s16': { codec: 'pcm-s16', bitrate: 0, packetLength: 4800, lead: 0 },
} as const;

type Codec = (typeof CODECS)[keyof typeof CODECS];
type Take = (packets: Uint8Array[]) => void;

/** Mixes and encodes a whole video's audio. It is done once, and not by segment, so there is no gap at any join. */
export async function writeTrack(file: string, score: Score, library: Library, workspace: string): Promise<void> {
  const settings = CODECS[VIDEO_FORMATS[score.format].audio ?? 'pcm-s16'];
  const recordings = new Map<string, Recording>();
  for (const asset of new Set(score.sounds.map(({ asset }) => asset))) {
    recordings.set(asset, await Recording.decode(library, asset, join(workspace, `sound-${recordings.size}`)));
  }
  let packets = 0;
  const take: Take = (more) => {
    appendPackets(file, more);
    packets += more.length;
  };
  const blocks = mix(score, recordings);
  const header =
    settings.codec === 'pcm-s16' ? quantize(blocks, settings, take) : await compress(blocks, settings, take);
  for (const recording of recordings.values()) recording.close();
  const { codec, packetLength, lead } = settings;
  const description = header && Buffer.from(header).toString('base64');
  const length = score.spans.reduce((sum, span) => sum + span.length, 0);
  appendSummary(file, { codec, description, packets, packetLength, lead, length });
}

function quantize(blocks: Iterable<Float32Array>, { packetLength }: Codec, take: Take): undefined {
  const packet = new Int16Array(packetLength * CHANNELS);
  let filled = 0;
  const flush = () => {
    take([new Uint8Array(packet.buffer, 0, filled * packet.BYTES_PER_ELEMENT)]);
    filled = 0;
  };
  for (const block of blocks) {
    for (const sample of block) {
      packet[filled++] = Math.round(sample * 32767);
      if (filled === packet.length) flush();
    }
  }
  if (filled > 0) flush();
}

/** Resolves to the codec's header. */
async function compress(blocks: Iterable<Float32Array>, { codec, bitrate }: Codec, take: Take) {
  const { AudioData, AudioEncoder } = webcodecs();
  const layout = { sampleRate: SAMPLE_RATE, numberOfChannels: CHANNELS };
  const ready: Uint8Array[] = [];
  let header: Uint8Array | undefined;
  let failure: Error | undefined;
  const encoder = new AudioEncoder({
    output(chunk, metadata) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      ready.push(data);
      header ??= metadata?.decoderConfig?.description;
    },
    error(error) {
      failure = new MachineError(`the audio encoder failed: ${error.message}`);
    },
  });
  const drain = () => {
    if (failure) throw failure;
    take(ready.splice(0));
  };
  encoder.configure({ codec, bitrate, ...layout });
  let position = 0;
  for (const data of blocks) {
    const [timestamp, numberOfFrames] = [Math.round((position * 1e6) / SAMPLE_RATE), data.length / CHANNELS];
    const block = new AudioData({
      format: 'f32',
      ...layout,
      numberOfFrames,
      timestamp,
      data: new Uint8Array(data.buffer),
    });
    encoder.encode(block);
    block.close();
    position += numberOfFrames;
    do await setTimeout(1);
    while (encoder.encodeQueueSize > 1 && !failure);
    drain();
  }
  await encoder.flush();
  drain();
  encoder.close();
  return header;
}
