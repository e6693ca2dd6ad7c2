import { appendFile, readFile, rm, writeFile } from 'node:fs/promises';
import type { Box, Size } from '../../geometry/index.js';
import { MachineError } from '../../schema/index.js';
import type { Segment, VideoSpec } from '../encoders/encoder.js';

const Block = { extension: 0x21, image: 0x2c, trailer: 0x3b, control: 0xf9 } as const;
const HAS_PALETTE = 0x80;
const PALETTE_BITS = 0x07;
/** How fine the colours were that a palette was chosen from. */
const EIGHT_BITS = 0x70;
/** The signature and the screen descriptor, whose eleventh byte has the flags. */
const HEADER_LENGTH = 13;
const DESCRIPTOR_LENGTH = 10;
/** Offsets in a graphic control block. */
const Control = { flags: 3, delay: 4, clearColor: 6 } as const;
const HAS_CLEAR_COLOR = 0x01;
/** These flags say what becomes of a frame once it has been shown. */
const DISPOSAL_BITS = 0x1c;
const RESTORE_BACKGROUND = 0x08;
const KEEP = 0x04;
/** The entry that both encoders' palettes keep for clear pixels. */
export const RESERVED_COLOR = 255;
const LOOP_FOR_EVER = Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00', 'latin1');

const twoBytes = (value: number) => [value & 0xff, value >> 8];

/** A GIF of frames from `gifFrame`. A colour of the palette has red in its lowest byte. */
export function gifOf({ width, height }: Size, palette: Int32Array, frames: readonly Uint8Array[]): Uint8Array {
  const colors = new Uint8Array(paletteLength(HAS_PALETTE | PALETTE_BITS));
  for (const [index, color] of palette.entries()) colors.set([color, color >> 8, color >> 16], 3 * index);
  const screen = Uint8Array.of(
    ...[width, height].flatMap(twoBytes),
    EIGHT_BITS | HAS_PALETTE | PALETTE_BITS,
    RESERVED_COLOR,
    0,
  );
  return Buffer.concat([Buffer.from('GIF89a'), screen, colors, ...frames, Uint8Array.of(Block.trailer)]);
}

/** A frame that stays under the next. It is timed when segments are joined. */
export function gifFrame({ left, top, right, bottom }: Box, data: Uint8Array): Uint8Array {
  const control = [Block.extension, Block.control, 4, KEEP | HAS_CLEAR_COLOR, 0, 0, RESERVED_COLOR, 0];
  const descriptor = [Block.image, ...[left, top, right - left, bottom - top].flatMap(twoBytes), 0];
  return Buffer.concat([Uint8Array.of(...control, ...descriptor), data]);
}

/** Joins GIFs of one size. Each frame gets its segment's palette, and a delay rounded so that no error adds up. */
export async function joinGifs(
  file: string,
  segments: readonly Segment[],
  { rate: { numerator, denominator }, alpha }: VideoSpec,
  signal?: AbortSignal,
): Promise<void> {
  const centiseconds = (frame: number) => Math.round((frame * 100 * denominator) / numerator);
  let frame = 0;
  for (const segment of segments) {
    signal?.throwIfAborted();
    const { header, frames } = await readGif(segment);
    if (frame === 0) await writeFile(file, [header, LOOP_FOR_EVER]);
    for (const { control } of frames)
      control.writeUInt16LE(centiseconds(frame + 1) - centiseconds(frame++), Control.delay);
    if (alpha) for (const { control } of frames) clearAfterShowing(control);
    await appendFile(file, Buffer.concat(frames.flatMap(({ control, image }) => [control, ...image])));
    await rm(segment.file);
  }
  await appendFile(file, Uint8Array.of(Block.trailer));
}

/**
 * A clear pixel shows whatever the frame before left there, so even an opaque frame must leave nothing. It must name a
 * clear colour too, or some decoders leave the background's colour in its place.
 */
function clearAfterShowing(control: Buffer): void {
  const flags = control.readUInt8(Control.flags);
  if (!(flags & HAS_CLEAR_COLOR)) control.writeUInt8(RESERVED_COLOR, Control.clearColor);
  control.writeUInt8((flags & ~DISPOSAL_BITS) | RESTORE_BACKGROUND | HAS_CLEAR_COLOR, Control.flags);
}

export async function readGif({ file, frames }: Segment) {
  const gif = parse(await readFile(file).catch(() => Buffer.alloc(0)));
  if (gif.frames.length === frames) return gif;
  throw new MachineError(`the encoder wrote a bad segment: it has ${gif.frames.length} frames, and not ${frames}`);
}

const paletteLength = (flags: number) => (flags & HAS_PALETTE ? 6 << (flags & PALETTE_BITS) : 0);

function parse(gif: Buffer) {
  const screenFlags = gif[10] ?? 0;
  const header = gif.subarray(0, HEADER_LENGTH + paletteLength(screenFlags));
  const endOfData = (start: number) => {
    let at = start;
    while (gif[at]) at += (gif[at] ?? 0) + 1;
    return at + 1;
  };
  const frames: { control: Buffer; image: Uint8Array[] }[] = [];
  let control: Buffer | undefined;
  for (let at = header.length; gif[at] === Block.extension || gif[at] === Block.image; ) {
    const start = at;
    if (gif[start] === Block.extension) {
      at = endOfData(start + 2);
      if (gif[start + 1] === Block.control) control = gif.subarray(start, at);
      continue;
    }
    const body = start + DESCRIPTOR_LENGTH;
    const flags = gif[body - 1] ?? 0;
    // One byte, the LZW code size, lies between the palette and the data.
    at = endOfData(body + paletteLength(flags) + 1);
    const borrowed = [
      Uint8Array.of(flags | HAS_PALETTE | (screenFlags & PALETTE_BITS)),
      header.subarray(HEADER_LENGTH),
    ];
    const palette = flags & HAS_PALETTE ? [Uint8Array.of(flags)] : borrowed;
    if (control && at <= gif.length)
      frames.push({ control, image: [gif.subarray(start, body - 1), ...palette, gif.subarray(body, at)] });
  }
  return { header, frames };
}
