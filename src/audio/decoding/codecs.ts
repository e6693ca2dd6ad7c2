import type { EncodedPacket } from 'mediabunny';
import { mediabunny } from '../../codecs/index.js';
import { type Layout, layoutOf } from '../index.js';
import { decodeBuiltin } from './decoders/builtin.js';
import type { Decoder } from './decoders/decoder.js';
import { ffmpegDecoder } from './decoders/ffmpeg.js';
import { decodePcm } from './decoders/pcm.js';
import { opusHeadOf, opusPacketLength } from './opus.js';

/** Samples that an MP3 encoder and decoder together put before the sound, when the file does not say. */
const MP3_DELAY = 1105;
/** Left, right, centre and straight behind, which is what four channels of AAC are. */
const FOUR_ZERO: Layout = 0x107;
const AAC_LOW_COMPLEXITY = 2;
/** By their index in an AAC header. */
const AAC_RATES = [96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350];

/** What must be known of a stream's codec to decode any part of it. Lengths are in samples. */
export interface Codec {
  readonly decode: Decoder;
  readonly sampleRate: number;
  readonly layout?: Layout;
  /** A factor on the decoder's output. */
  readonly gain?: number;
  /** The priming samples before the sound, for a container that does not state them. */
  readonly delay?: number;
  /** How many samples a packet decodes to, if that can be told without its timestamps. */
  readonly lengthOf?: (packet: EncodedPacket) => number;
  /** The first packet that a decoder is given only primes it, and decodes to nothing. */
  readonly primesWithFirstPacket?: boolean;
  /** Only the stream's first packet says how to decode the others. */
  readonly needsFirstPacket?: boolean;
  /** The decoder has a noise generator or a predictor, so a sample depends slightly on where decoding began. */
  readonly isStateful?: boolean;
}

/**
 * The built-in decoders ignore a stream's own header, so ffmpeg decodes the streams that need it:
 * Vorbis, Opus with a channel map, and AAC of another profile or with a layout of its own.
 */
export async function codecOf(config: AudioDecoderConfig, first: EncodedPacket | undefined): Promise<Codec> {
  const { codec, sampleRate } = config;
  if (mediabunny().PCM_AUDIO_CODECS.some((name) => name === codec)) return { decode: decodePcm, sampleRate };
  if (codec === 'vorbis') return { decode: ffmpegDecoder('Vorbis'), sampleRate, primesWithFirstPacket: true };
  if (codec === 'mp3') return { decode: decodeBuiltin, sampleRate, delay: MP3_DELAY, lengthOf: mp3PacketLength };
  if (codec === 'opus') return opusCodec(config);
  return codec.startsWith('mp4a') && first ? aacCodec(config, first) : { decode: decodeBuiltin, sampleRate };
}

function opusCodec(config: AudioDecoderConfig): Codec {
  const { preSkip, gain, hasChannelMap } = opusHeadOf(config);
  const common = { sampleRate: 48000, delay: preSkip, lengthOf: opusPacketLength, isStateful: true };
  return hasChannelMap
    ? { ...common, decode: ffmpegDecoder('surround Opus') }
    : { ...common, decode: decodeBuiltin, gain };
}

async function aacCodec(config: AudioDecoderConfig, first: EncodedPacket): Promise<Codec> {
  const { sampleRate, numberOfChannels } = config;
  const header = config.description as Uint8Array | undefined;
  // ADTS has no header but the one on each packet, which the built-in decoder does see.
  const [high = 0, low = 0] = header ?? first.data.subarray(2);
  const isPlain =
    !header || (high >> 3 === AAC_LOW_COMPLEXITY && AAC_RATES[((high & 7) << 1) | (low >> 7)] === sampleRate);
  const channelConfiguration = header ? (low >> 3) & 15 : ((high & 1) << 2) | (low >> 6);
  if (!isPlain || channelConfiguration === 0) {
    return { decode: ffmpegDecoder('this kind of AAC'), sampleRate, isStateful: true, needsFirstPacket: !header };
  }
  // Only decoding tells whether the stream has spectral band replication, which doubles its rate.
  let [rate, length] = [sampleRate, 0];
  for await (const block of decodeBuiltin([first], config)) [rate, length] = [block.sampleRate, block.length];
  const layout = numberOfChannels === 4 ? FOUR_ZERO : layoutOf(numberOfChannels);
  return { decode: decodeBuiltin, sampleRate: rate, layout, lengthOf: () => length, isStateful: true };
}

/** By the MPEG version and the layer in a frame's header. */
function mp3PacketLength({ data: [, bits = 0] }: EncodedPacket): number {
  const [isMpeg1, layer] = [(bits & 8) !== 0, 4 - ((bits >> 1) & 3)];
  return layer === 1 ? 384 : layer === 3 && !isMpeg1 ? 576 : 1152;
}
