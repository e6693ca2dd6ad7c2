import { appendFile, open, readFile, rm, writeFile } from 'node:fs/promises';
import { type Box, sizeOfBox } from '../../geometry/index.js';
import { framedChunk, webpChunks, webpFile } from '../../images/index.js';
import { InputError, MachineError, optionName, perSecond } from '../../schema/index.js';
import type { Segment, VideoSpec } from '../encoders/encoder.js';

/** A WebP still that is one frame of an animation. Its box's left and top edges are even. */
export interface WebpFrame {
  readonly box: Box;
  /** It is laid over what is there, and does not replace it. */
  readonly blends: boolean;
  readonly still: Uint8Array;
}

/** Flags of the VP8X chunk. */
const [IS_ANIMATED, HAS_ALPHA] = [0x02, 0x10];
/** A flag of a frame, and the offset of its duration. */
const [REPLACES, DURATION] = [0x02, 12];
const PIXEL_CHUNKS = ['ALPH', 'VP8 ', 'VP8L'];
const MOST_BYTES = 2 ** 32 - 2;

const threeBytes = (value: number) => [value & 0xff, (value >> 8) & 0xff, value >> 16];

/** An animation that loops for ever. Its frames are timed when segments are joined. */
export function webpOf({ width, height, alpha }: VideoSpec, frames: readonly WebpFrame[]): Uint8Array {
  const flags = IS_ANIMATED | (alpha ? HAS_ALPHA : 0);
  return webpFile([
    { type: 'VP8X', data: Uint8Array.of(flags, 0, 0, 0, ...[width - 1, height - 1].flatMap(threeBytes)) },
    // A clear background, and no limit on loops.
    { type: 'ANIM', data: new Uint8Array(6) },
    ...frames.map(({ box, blends, still }) => {
      const size = sizeOfBox(box);
      const fields = [box.left / 2, box.top / 2, size.width - 1, size.height - 1, 0].flatMap(threeBytes);
      const pixels = webpChunks(still).filter(({ type }) => PIXEL_CHUNKS.includes(type));
      const header = Uint8Array.of(...fields, blends ? 0 : REPLACES);
      return { type: 'ANMF', data: Buffer.concat([header, ...pixels.map(framedChunk)]) };
    }),
  ]);
}

/** Joins animations of one size. Each frame's duration is rounded so that no error adds up. */
export async function joinWebps(
  file: string,
  segments: readonly Segment[],
  spec: VideoSpec,
  signal?: AbortSignal,
): Promise<void> {
  const milliseconds = (frame: number) => Math.round((1000 * frame) / perSecond(spec.rate));
  const start = webpOf(spec, []);
  await writeFile(file, start);
  let [frame, length] = [0, start.length];
  for (const segment of segments) {
    signal?.throwIfAborted();
    const frames = await readWebp(segment);
    for (const { data } of frames) data.set(threeBytes(milliseconds(frame + 1) - milliseconds(frame++)), DURATION);
    const bytes = Buffer.concat(frames.map(framedChunk));
    length += bytes.length;
    if (length > MOST_BYTES)
      throw new InputError(`a WebP file cannot hold more than 4 GB; lower ${optionName('scale')}, or write .webm`);
    await appendFile(file, bytes);
    await rm(segment.file);
  }
  // The file's length, less these first eight bytes, comes after the tag "RIFF".
  const field = Buffer.alloc(4);
  field.writeUInt32LE(length - 8);
  const handle = await open(file, 'r+');
  await handle.write(field, 0, field.length, 4).finally(() => handle.close());
}

export async function readWebp({ file, frames }: Segment) {
  const found = webpChunks(await readFile(file)).filter(({ type }) => type === 'ANMF');
  if (found.length === frames) return found;
  throw new MachineError(`the encoder wrote a bad segment: it has ${found.length} frames, and not ${frames}`);
}
