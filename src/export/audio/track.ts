import { decodeSounds, opusHeadOf } from '../../audio/decoding/index.js';
import { CHANNELS, type Interval, Mixer, SAMPLE_RATE } from '../../audio/index.js';
import { waitForCodec, webcodecs } from '../../codecs/index.js';
import type { Film } from '../../scene/index.js';
import { MachineError } from '../../schema/index.js';
import { VIDEO_FORMATS } from '../formats.js';
import { appendPackets, appendSummary } from './packets.js';
import type { AudioPlan } from './plan.js';

/** Samples that are mixed at once. The limiter mixes a quarter of a second more for each block. */
const BLOCK = 4 * SAMPLE_RATE;

/** Lengths are in samples. Opus states its priming in its own header. */
const CODECS = {
  aac: { codec: 'mp4a.40.2', bitrate: 192_000, packetLength: 1024, priming: 1024 },
  opus: { codec: 'opus', bitrate: 128_000, packetLength: 960, priming: undefined },
  'pcm-s16': { codec: 'pcm-s16', bitrate: 0, packetLength: 4800, priming: 0 },
} as const;

type Codec = (typeof CODECS)[keyof typeof CODECS];
/** Receives encoded packets, in order. */
type PacketSink = (packets: Uint8Array[]) => void;

/** Mixes and encodes a whole video's audio. It is done once, and not by segment, so there is no gap at any join. */
export async function writeTrack(file: string, audioPlan: AudioPlan, film: Film, workspace: string): Promise<void> {
  const settings = CODECS[VIDEO_FORMATS[audioPlan.format].audio ?? 'pcm-s16'];
  const sounds = await decodeSounds(film, audioPlan.spans, workspace);
  let packets = 0;
  const emit: PacketSink = (more) => {
    appendPackets(file, more);
    packets += more.length;
  };
  const blocks = blocksOf(new Mixer(audioPlan.sounds, sounds), audioPlan.spans);
  const header =
    settings.codec === 'pcm-s16' ? quantize(blocks, settings, emit) : await compress(blocks, settings, emit);
  const { codec, packetLength, priming = opusHeadOf({ description: header }).preSkip } = settings;
  const length = audioPlan.spans.reduce((sum, { start, end }) => sum + end - start, 0);
  if (packets * packetLength - priming < length) {
    throw new MachineError(`the audio encoder gave ${packets * packetLength - priming} samples of ${length}`);
  }
  const description = header && Buffer.from(header).toString('base64');
  appendSummary(file, { codec, description, packets, packetLength, priming, length });
}

function* blocksOf(mixer: Mixer, spans: readonly Interval[]): Generator<Float32Array> {
  for (const { start, end } of spans) {
    for (let at = start; at < end; at += BLOCK) yield mixer.mix({ start: at, end: Math.min(at + BLOCK, end) });
  }
}

function quantize(blocks: Iterable<Float32Array>, { packetLength }: Codec, emit: PacketSink): undefined {
  const packet = new Int16Array(packetLength * CHANNELS);
  let filled = 0;
  const flush = () => {
    emit([new Uint8Array(packet.buffer, 0, filled * packet.BYTES_PER_ELEMENT)]);
    filled = 0;
  };
  for (const block of blocks) {
    for (let at = 0; at < block.length; at++) {
      packet[filled++] = Math.round((block[at] ?? 0) * 32767);
      if (filled === packet.length) flush();
    }
  }
  if (filled > 0) flush();
}

/** Resolves to the codec's header. */
async function compress(blocks: Iterable<Float32Array>, { codec, bitrate }: Codec, emit: PacketSink) {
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
    emit(ready.splice(0));
  };
  const queueSize = () => (failure ? 0 : encoder.encodeQueueSize);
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
    await waitForCodec(queueSize, 1);
    drain();
  }
  await waitForCodec(queueSize, 0);
  drain();
  await encoder.flush();
  drain();
  encoder.close();
  return header;
}
