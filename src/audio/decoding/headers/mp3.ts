import type { Demuxed, Header } from './header.js';

/** Samples by which an MP3 decoder's output lags. A LAME tag does not count them. */
const DECODER_DELAY = 529;
/** The sizes in bytes of the Xing header's optional fields, by bit of its flags. The first is the count of frames. */
const XING_FIELDS = [4, 4, 100, 4];
const LAME_TAG_BYTES = 24;

/** Reads the Xing, Info or VBRI frame before the sound, and the LAME tag in it. Without one, a file's length is unknown. */
export async function readMp3Header({ bytes, track, config }: Demuxed): Promise<Header> {
  const after = (lastPacket: Uint8Array) => bytes.subarray(bytes.lastIndexOf(lastPacket) + lastPacket.length);
  const start = afterId3(bytes);
  const head = bytes.subarray(start, start + 4096);
  const name = /Xing|Info|VBRI/.exec(head.toString('latin1'));
  if (!name || name.index + 8 > head.length) return { after };
  const flags = head.readUInt32BE(name.index + 4);
  if (name[0] !== 'VBRI' && (flags & 1) === 0) return { after };
  const packetsEnd = (await track.getDurationFromMetadata()) ?? undefined;
  const at = XING_FIELDS.reduce((sum, size, bit) => sum + (flags & (1 << bit) ? size : 0), name.index + 8);
  const tag = head.subarray(at, at + LAME_TAG_BYTES);
  const hasTag = tag.length === LAME_TAG_BYTES && /^(LAME|Lav[fc])/.test(tag.toString('latin1'));
  const padding = hasTag ? Math.max(0, (tag.readUInt16BE(22) & 0xfff) - DECODER_DELAY) : 0;
  return { after, packetsEnd, padding: padding / config.sampleRate };
}

/** ID3v2 tags come first, and a picture in one can be megabytes long. A tag's size has seven bits in each byte. */
function afterId3(bytes: Buffer): number {
  let at = 0;
  while (bytes.toString('latin1', at, at + 3) === 'ID3') {
    at += 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + byte, 0);
  }
  return at;
}
