import { crc32 } from 'node:zlib';
import { skia } from '../../assets/index.js';
import { readBitmap } from '../../images/index.js';
import { messageOf } from '../../schema/index.js';
import { damaged, readStored } from '../baselines/stored.js';
import type { Picture } from './picture.js';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const SOFTWARE = 'tEXtSoftware\0';
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;

/** A stored PNG, or undefined if there is no such file. */
export async function readPicture(file: string): Promise<Picture | undefined> {
  const bytes = readStored(file);
  if (!bytes) return undefined;
  try {
    const software = chunksOf(bytes).find((chunk) => chunk.toString('latin1', 0, SOFTWARE.length) === SOFTWARE);
    // This refuses a size that is over the limit.
    readBitmap(bytes);
    const image = await skia().loadImage(bytes);
    const { width, height } = image;
    const context = skia().createCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, width, height).data;
    return { width, height, pixels, software: software?.toString('latin1', SOFTWARE.length) };
  } catch (error) {
    throw damaged(file, messageOf(error));
  }
}

/** Each chunk's type and data. Skia would show as much of a damaged PNG as it could, and that would pass for a difference. */
function chunksOf(bytes: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  const start = bytes.toString('latin1', 0, SIGNATURE.length);
  if (start !== SIGNATURE) {
    if (!start.startsWith('\x89PNG')) throw new Error('it is not a PNG');
    throw new Error('its line ends were converted, which "*.png binary" in .gitattributes prevents');
  }
  for (let at = SIGNATURE.length; at + CHUNK_FRAME_BYTES <= bytes.length; ) {
    const end = at + CHUNK_FRAME_BYTES + bytes.readUInt32BE(at);
    if (end > bytes.length) break;
    if (crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4))
      throw new Error('it fails its checksum');
    if (bytes.toString('latin1', at + 4, at + 8) === 'IEND') return chunks;
    chunks.push(bytes.subarray(at + 4, end - 4));
    at = end;
  }
  throw new Error('it is cut short');
}
