import { opusHeadOf } from '../opus.js';
import type { Demuxed, Header } from './header.js';

const PAGE_HEADER_BYTES = 27;
const FIRST_PAGE = 2;
const LAST_PAGE = 4;

/** Walks the pages of a stream, whose last granule position counts its samples. Another may be chained after it. */
export function readOggHeader({ bytes, track, config }: Demuxed): Header {
  const preSkip = config.codec === 'opus' ? opusHeadOf(config).preSkip : 0;
  /** Of the audio streams, in the order in which they begin. */
  const serials: number[] = [];
  let granule: number | undefined;
  let [at, isTruncated, hasEnded, hasBegun] = [bytes.indexOf('OggS'), false, false, false];
  while (at >= 0) {
    const body = at + PAGE_HEADER_BYTES + (bytes[at + PAGE_HEADER_BYTES - 1] ?? 0);
    const next = bytes.subarray(at + PAGE_HEADER_BYTES, body).reduce((sum, size) => sum + size, body);
    isTruncated = next > bytes.length;
    if (isTruncated) break;
    const flags = bytes.readUInt8(at + 5);
    if (hasBegun && flags & FIRST_PAGE) break;
    hasBegun ||= (flags & FIRST_PAGE) === 0;
    const serial = bytes.readInt32LE(at + 14);
    if (!hasBegun && /^(OpusHead|.vorbis)/.test(bytes.toString('latin1', body, body + 8))) serials.push(serial);
    if (serial === serials[track.number - 1]) {
      // A page on which no packet ends has a position of -1.
      const position = Number(bytes.readBigInt64LE(at + 6));
      if (position >= 0) granule = position;
      hasEnded = (flags & LAST_PAGE) !== 0;
    }
    at = bytes.indexOf('OggS', next);
  }
  const soundEnd = granule === undefined ? undefined : (granule - preSkip) / config.sampleRate;
  const after = () => bytes.subarray(at < 0 || isTruncated ? bytes.length : at);
  return { soundEnd, packetsEnd: soundEnd, isTruncated: isTruncated && !hasEnded, after };
}
