import type { EncodedPacket } from 'mediabunny';

const PRE_SKIP_AT = 10;

/** The samples in a frame, by the configuration in its packet's first byte: SILK, hybrid, and then CELT (RFC 6716). */
const FRAME_LENGTHS = [
  ...Array.from({ length: 3 }, () => [480, 960, 1920, 2880]),
  ...Array.from({ length: 2 }, () => [480, 960]),
  ...Array.from({ length: 4 }, () => [120, 240, 480, 960]),
].flat();

const headOf = ({ description }: { description?: unknown }) =>
  description instanceof Uint8Array ? Buffer.from(description) : Buffer.alloc(19);

/** The identification header (RFC 7845). `preSkip` is the samples before the sound, and `gain` a factor on all of them. */
export function opusHeadOf(config: { description?: unknown }) {
  const head = headOf(config);
  const decibels = head.readInt16LE(16) / 256;
  return { preSkip: head.readUInt16LE(PRE_SKIP_AT), gain: 10 ** (decibels / 20), hasChannelMap: head[18] !== 0 };
}

/** The same header, for a decoder that is to drop none of its samples. */
export function withoutPreSkip(config: AudioDecoderConfig): AudioDecoderConfig {
  const description = headOf(config);
  description.writeUInt16LE(0, PRE_SKIP_AT);
  return { ...config, description };
}

/** In samples at 48 kHz. */
export function opusPacketLength({ data: [first = 0, second = 0] }: EncodedPacket): number {
  const frames = [1, 2, 2, second & 63][first & 3] ?? 0;
  return frames * (FRAME_LENGTHS[first >> 3] ?? 0);
}
