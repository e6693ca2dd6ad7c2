import type { EncodedPacket } from 'mediabunny';
import { mediabunny } from '../../codecs/index.js';
import { MachineError } from '../../schema/index.js';
import { CHANNELS, type Interval, toStereo } from '../index.js';
import type { DemuxedTrack } from './demux.js';
import { cutShortAt, damagedAt } from './errors.js';

/** Seconds that are decoded and dropped before an interval. An MP3 frame may keep its data 20 frames before itself. */
const PRE_ROLL = 1;
/** Seconds of packets that are listed after the last sample that is wanted. No codec's padding is as long. */
const POST_ROLL = 1;
/** Seconds by which a header may overstate a length. Encoders differ on whether to count an MP3's first frame. */
const LENGTH_TOLERANCE = 0.08;

/** One stream of encoded audio. Its samples count from the first of the sound, after the silence that a codec adds. */
export class Stream {
  /** In samples, or `Infinity` if it goes on past all that is wanted. */
  length = Infinity;
  /** The bytes after its end, if that was reached. */
  rest: Buffer | undefined;
  readonly #source: DemuxedTrack;
  readonly #packets: EncodedPacket[] = [];
  /** The sample at which each packet starts, and then the one at which the last ends. */
  readonly #starts: number[];
  /** Whether decoding can begin at any packet, and know where it is. */
  readonly #canSeek: boolean;

  /** Lists the packets up to sample `wanted`, without decoding them. Throws if the file is cut short before that. */
  static async open(source: DemuxedTrack, wanted: number): Promise<Stream> {
    const stream = new Stream(source);
    if (await stream.#list(wanted + POST_ROLL * source.codec.sampleRate)) await stream.#findEnd(wanted);
    return stream;
  }

  private constructor(source: DemuxedTrack) {
    this.#source = source;
    this.#starts = [-primingOf(source)];
    const { codec, hasRoundedTimestamps } = source;
    this.#canSeek = !codec.needsFirstPacket && (codec.lengthOf !== undefined || !hasRoundedTimestamps);
  }

  /** Left and right samples in turn, a block at a time. Throws unless every sample of the interval is decoded. */
  async *decode({ start, end }: Interval): AsyncGenerator<Float32Array> {
    const { sampleRate } = this.#source.codec;
    const earliest = this.#canSeek ? start - PRE_ROLL * sampleRate : -Infinity;
    const first = this.#starts.findLastIndex((at, index) => index === 0 || at <= earliest);
    const latest = this.#canSeek ? end : end + POST_ROLL * sampleRate;
    const count = this.#starts.findLastIndex((at) => at < latest) + 1;
    let reached = start;
    for await (const { position, samples } of this.#decodePackets(first, count)) {
      const sampleAt = (at: number) => Math.max(0, at - position) * CHANNELS;
      yield samples.subarray(sampleAt(start), sampleAt(end));
      reached = position + samples.length / CHANNELS;
    }
    if (reached < end) throw damagedAt(reached / sampleRate);
  }

  async *#decodePackets(first: number, end: number) {
    const { track, config, header, codec } = this.#source;
    const { sampleRate, gain = 1 } = codec;
    let position = this.#starts[codec.primesWithFirstPacket ? first + 1 : first] ?? 0;
    try {
      for await (const block of codec.decode(this.#packets.slice(first, end), config, track)) {
        if (block.sampleRate !== sampleRate) throw new Error(`the rate changes to ${block.sampleRate} Hz`);
        const samples = toStereo(block.channels, header.layout ?? codec.layout);
        yield { position, samples: gain === 1 ? samples : samples.map((sample) => gain * sample) };
        position += block.length;
      }
    } catch (error) {
      throw error instanceof MachineError ? error : damagedAt(position / sampleRate, error);
    }
  }

  /** Lists packets, and resolves to whether the sound ended before sample `limit`. */
  async #list(limit: number): Promise<boolean> {
    const { track, header, codec, first } = this.#source;
    const sink = new (mediabunny().EncodedPacketSink)(track);
    let position = this.#starts[0] ?? 0;
    for (let packet = first; packet; packet = (await sink.getNextPacket(packet)) ?? undefined) {
      if (packet.timestamp >= (header.soundEnd ?? Infinity)) break;
      if (position >= limit) return false;
      const length = codec.lengthOf?.(packet) ?? Math.round(packet.duration * codec.sampleRate);
      if (packet !== first || !codec.primesWithFirstPacket) position += length;
      this.#packets.push(packet);
      this.#starts.push(position);
    }
    return true;
  }

  /** Sets `length` and `rest`, or throws if the file is truncated before sample `wanted`. */
  async #findEnd(wanted: number): Promise<void> {
    const { header, codec } = this.#source;
    const { sampleRate } = codec;
    const last = this.#packets.at(-1);
    let end = this.#starts.at(-1) ?? 0;
    const endTime = last ? last.timestamp + (end - (this.#starts.at(-2) ?? 0)) / sampleRate : 0;
    if (last && !this.#canSeek) {
      for await (const { position, samples } of this.#decodePackets(0, Infinity))
        end = position + samples.length / CHANNELS;
    }
    const { packetsEnd = endTime, soundEnd = endTime } = header;
    if (end < wanted && (header.isTruncated || endTime < packetsEnd - LENGTH_TOLERANCE)) {
      throw cutShortAt(end / sampleRate, header.isTruncated ? undefined : packetsEnd);
    }
    // The header of MP3 files that were put end to end describes only the first.
    const padding = Math.abs(endTime - packetsEnd) <= LENGTH_TOLERANCE ? header.padding : undefined;
    this.length = Math.max(0, end - Math.round((padding ?? Math.max(0, endTime - soundEnd)) * sampleRate));
    this.rest = last && header.after?.(last.data);
  }
}

/** How many decoded samples come before the sound. A container hides them by giving them times before zero. */
function primingOf({ first, codec, hasRoundedTimestamps }: DemuxedTrack): number {
  const start = first ? first.timestamp + (codec.primesWithFirstPacket ? first.duration : 0) : 0;
  const stated = Math.round(Math.max(0, -start) * codec.sampleRate);
  return stated > 0 && !hasRoundedTimestamps ? stated : (codec.delay ?? stated);
}
