import { MachineError, perSecond } from '../../schema/index.js';
import type { VideoSpec } from './encoder.js';

/** Each level of H.264 from 3 up, times ten, and the macroblocks a second that it allows (table A-1). */
// biome-ignore format: it is a table
const LEVELS = [
  [30, 40_500], [31, 108_000], [32, 216_000], [40, 245_760], [42, 522_240], [50, 589_824],
  [51, 983_040], [52, 2_073_600], [60, 4_177_920], [61, 8_355_840], [62, Infinity],
] as const;

/** Offsets in an `avcC` record that holds one sequence parameter set. */
const RECORD = { level: 3, spsLength: 6, sps: 8 };
const LEVEL_IN_SPS = 3;

/**
 * Rewrites the `avcC` record of a stream whose encoder was told `toldFps`, so that it states the real frame rate, and a
 * level that allows it. Neither changes how a picture is decoded.
 */
export function withTrueRate(description: Uint8Array, toldFps: number, { width, height, rate }: VideoSpec): Buffer {
  const record = Buffer.from(description);
  const end = RECORD.sps + record.readUInt16BE(RECORD.spsLength);
  const macroblocks = Math.ceil(width / 16) * Math.ceil(height / 16) * perSecond(rate);
  const [needed = 0] = LEVELS.find(([, most]) => macroblocks <= most) ?? [];
  const level = Math.max(needed, record.readUInt8(RECORD.level));
  record[RECORD.level] = record[RECORD.sps + LEVEL_IN_SPS] = level;

  // The timing is two 32-bit numbers, which need not start on a byte. It counts fields, and so has twice the rate.
  const [told, real] = [bitsOf([1, 2 * toldFps], 32), bitsOf([rate.denominator, 2 * rate.numerator], 32)];
  const bits = bitsOf(unescaped(record.subarray(RECORD.sps, end)), 8);
  if (!bits.includes(told)) throw new MachineError('the built-in encoder wrote a header with no frame rate');
  const sps = escaped((bits.replace(told, real).match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)));
  record.writeUInt16BE(sps.length, RECORD.spsLength);
  return Buffer.concat([record.subarray(0, RECORD.sps), sps, record.subarray(end)]);
}

const bitsOf = (numbers: Iterable<number>, length: number): string =>
  Array.from(numbers, (number) => (number >>> 0).toString(2).padStart(length, '0')).join('');

// Inside a NAL unit, a 3 is put after any two zero bytes that would otherwise look like the start of the next unit.

const unescaped = (bytes: Buffer): Buffer =>
  Buffer.from(bytes.toString('latin1').replaceAll('\0\0\x03', '\0\0'), 'latin1');

function escaped(bytes: readonly number[]): Buffer {
  const all: number[] = [];
  for (const byte of bytes) {
    if (byte <= 3 && all.at(-1) === 0 && all.at(-2) === 0) all.push(3);
    all.push(byte);
  }
  return Buffer.from(all);
}
