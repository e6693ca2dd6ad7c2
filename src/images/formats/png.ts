import { animationOf, DISPOSALS, type Frame } from '../animation.js';
import { bytesOfTag, type Container, concat, littleEndian, tagAt, truncated, viewOf } from './container.js';
import { orientationIn } from './exif.js';

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
  /** With its length, type and checksum. */
  readonly whole: Uint8Array;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAMING_BYTES = 12;
const CONTROL_BYTES = 26;
/** The chunks that say what a frame's pixels mean. */
const SHARED = new Set(['PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP']);

export function readPng(bytes: Uint8Array): Container {
  const chunks = chunksOf(bytes);
  const signature = bytes.subarray(0, SIGNATURE_BYTES);
  const animation = readAnimation(signature, chunks);
  const exif = chunks.find(({ type }) => type === 'eXIf');
  const orientation = exif ? orientationIn(exif.data) : 1;
  if (orientation === 1) return { animation };
  const rest = chunks.filter(({ type }) => type !== 'eXIf').map(({ whole }) => whole);
  return { animation, orientation, bytes: concat([signature, ...rest]) };
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + FRAMING_BYTES + (at + 4 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw truncated();
    chunks.push({ type: tagAt(bytes, at + 4), data: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) });
    at = end;
  }
  return chunks;
}

function readAnimation(signature: Uint8Array, chunks: readonly Chunk[]) {
  const [header] = chunks;
  const control = chunks.find(({ type }) => type === 'acTL')?.data;
  if (!header || !control || control.length < 8) return undefined;
  const shared = chunks.filter(({ type }) => SHARED.has(type)).map(({ whole }) => whole);
  const frames: Frame[] = [];
  // The pixels before the first frame's control are for decoders that know no animation.
  let pixels: Uint8Array[] = [];
  for (const { type, data } of chunks) {
    if (type === 'IDAT' || type === 'fdAT') pixels.push(data.subarray(type === 'fdAT' ? 4 : 0));
    if (type !== 'fcTL' || data.length < CONTROL_BYTES) continue;
    const own: Uint8Array[] = [];
    pixels = own;
    const view = viewOf(data);
    frames.push({
      width: view.getUint32(4),
      height: view.getUint32(8),
      x: view.getUint32(12),
      y: view.getUint32(16),
      milliseconds: (1000 * view.getUint16(20)) / (view.getUint16(22) || 100),
      disposal: DISPOSALS[view.getUint8(24)] ?? 'keep',
      blends: view.getUint8(25) === 1,
      file() {
        const sized = chunk('IHDR', [data.subarray(4, 12), header.data.subarray(8)]);
        return concat([signature, sized, ...shared, chunk('IDAT', own), chunk('IEND', [])]);
      },
    });
  }
  return animationOf(frames, viewOf(control).getUint32(4));
}

/** The CRC-32 of each byte. Browsers have no such function of their own. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function chunk(type: string, parts: readonly Uint8Array[]): Uint8Array {
  const content = concat([bytesOfTag(type), ...parts]);
  const crc = ~content.reduce((sum, byte) => (CRC_TABLE[(sum ^ byte) & 0xff] ?? 0) ^ (sum >>> 8), -1);
  return concat([littleEndian(content.length - 4, 4).reverse(), content, littleEndian(crc, 4).reverse()]);
}
