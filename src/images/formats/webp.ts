import { animationOf, type Frame } from '../animation.js';
import { bytesOfTag, type Container, concat, littleEndian, tagAt, truncated, viewOf } from './container.js';
import { orientationIn } from './exif.js';

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const [HEADER_BYTES, FRAMING_BYTES, FRAME_HEADER_BYTES] = [12, 8, 16];
/** Flags of the VP8X chunk. */
const [HAS_PROFILE, HAS_ALPHA] = [0x20, 0x10];
/** Flags of a frame. */
const [REPLACES, CLEARS] = [2, 1];

export function readWebp(bytes: Uint8Array): Container {
  const length = viewOf(bytes).getUint32(4, true) + FRAMING_BYTES;
  if (bytes.length < length) throw truncated();
  const chunks = webpChunks(bytes.subarray(0, length));
  const find = (wanted: string) => chunks.find(({ type }) => type === wanted);
  const frames = chunks
    .filter(({ type, data }) => type === 'ANMF' && data.length > FRAME_HEADER_BYTES)
    .map(({ data }) => frameOf(data, find('ICCP')));
  const [, , , , low = 0, high = 0] = find('ANIM')?.data ?? [];
  const animation = animationOf(frames, low + 256 * high);
  const exif = find('EXIF');
  const orientation = exif ? orientationIn(exif.data) : 1;
  if (orientation === 1) return { animation };
  return { animation, orientation, bytes: webpFile(chunks.filter((chunk) => chunk !== exif)) };
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = 0; at + FRAMING_BYTES <= bytes.length; ) {
    const end = at + FRAMING_BYTES + viewOf(bytes).getUint32(at + 4, true);
    chunks.push({ type: tagAt(bytes, at), data: bytes.subarray(at + FRAMING_BYTES, end) });
    at = end + (end % 2);
  }
  return chunks;
}

function frameOf(data: Uint8Array, profile: Chunk | undefined): Frame {
  const field = (index: number) => viewOf(data).getUint32(3 * index, true) & 0xffffff;
  const flags = data[FRAME_HEADER_BYTES - 1] ?? 0;
  return {
    x: 2 * field(0),
    y: 2 * field(1),
    width: field(2) + 1,
    height: field(3) + 1,
    milliseconds: field(4),
    disposal: flags & CLEARS ? 'clear' : 'keep',
    blends: !(flags & REPLACES),
    file() {
      const features = concat([[HAS_ALPHA | (profile ? HAS_PROFILE : 0), 0, 0, 0], data.subarray(6, 12)]);
      const pixels = chunksOf(data.subarray(FRAME_HEADER_BYTES));
      return webpFile([{ type: 'VP8X', data: features }, ...(profile ? [profile] : []), ...pixels]);
    },
  };
}

export const webpChunks = (file: Uint8Array): Chunk[] => chunksOf(file.subarray(HEADER_BYTES));

/** A chunk's bytes, with its type, its length and its padding. */
export const framedChunk = ({ type, data }: Chunk): Uint8Array =>
  concat([bytesOfTag(type), littleEndian(data.length, 4), data, data.length % 2 ? [0] : []]);

export const webpFile = (chunks: readonly Chunk[]): Uint8Array =>
  framedChunk({ type: 'RIFF', data: concat([bytesOfTag('WEBP'), ...chunks.map(framedChunk)]) });
