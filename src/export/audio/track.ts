import { waitForCodec, webcodecs } from '../../assets/index.js';
import { decodeSounds, opusHeadOf } from '../../audio/decoding/index.js';
import { CHANNELS, type Interval, Mixer, SAMPLE_RATE } from '../../audio/index.js';
import type { Film } from '../../scene/index.js';
import { MachineError } from '../../schema/index.js';
import { VIDEO_FORMATS } from '../formats.js';
import { appendPackets, appendSummary } from './packets.js';
import type { Score } from './score.js';

/** Samples that are mixed at once. The limiter mixes a quarter of a second more for each block. */
const BLOCK = 4 * SAMPLE_RATE;

/** Lengths are in samples. Opus states its lead in its own header. */
const CODECS = {
  aac: { codec: 'mp4a.40.2', bitrate: 192_000, packetLength: 1024, lead: 1024 },
  opus: { codec: 'opus', bitrate: 128_000, packetLength: 960, lead: undefined },
  'pcm-s16': { codec: 'pcm-s16', bitrate: 0, packetLength: 4800, lead: 0 },
} as const;

type Codec = (typeof CODECS)[keyof typeof CODECS];
type Take = (packets: Uint8Array[]) => void;

/** Mixes and encodes a whole video's audio. It is done once, and not by segment, so there is no gap at any join. */
export async function writeTrack(file: string, score: Score, film: Film, workspace: string): Promise<void> {
  const settings = CODECS[VIDEO_FORMATS[score.format].audio ?? 'pcm-s16'];
  const sounds = await decodeSounds(film, score.spans, workspace);
  let packets = 0;
  const take: Take = (more) => {
    appendPackets(file, more);
    packets += more.length;
  };
  const blocks = blocksOf(new Mixer(score.sounds, sounds), score.spans);
  const header =
    settings.codec === 'pcm-s16' ? quantize(blocks, settings, take) : await compress(blocks, settings, take);
  const { codec, packetLength, lead = opusHeadOf({ description: header }).preSkip } = settings;
  const length = score.spans.reduce((sum, { start, end }) => sum + end - start, 0);
  if (packets * packetLength - lead < length) {
    throw new MachineError(`the audio encoder gave ${packets * packetLength - lead} samples of ${length}`);
  }
  const description = header && Buffer.from(header).toString('base64');
  appendSummary(file, { codec, description, packets, packetLength, lead, length });
}

function* blocksOf(mixer: Mixer, spans: readonly Interval[]): Generator<Float32Array> {
  for (const { start, end } of spans) {
    for (let at = start; at < end; at += BLOCK) yield mixer.mix({ start: at, end: Math.min(at + BLOCK, end) });
  }
}

function quantize(blocks: Iterable<Float32Array>, { packetLength }: Codec, take: Take): undefined {
  const packet = new Int16Array(packetLength * CHANNELS);
  let filled = 0;
  const flush = () => {
    take([new Uint8Array(packet.buffer, 0, filled * packet.BYTES_PER_ELEMENT)]);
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
