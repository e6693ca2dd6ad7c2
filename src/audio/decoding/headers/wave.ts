import type { Demuxed, Header } from './header.js';

const EXTENSIBLE = 0xfffe;
/** A program that writes to a pipe cannot go back to fill in the size, and gives one of about 2 or 4 GB instead. */
const UNKNOWN_SIZE = 0x7ff00000;

/** Reads the `fmt ` chunk and the size of the `data` chunk. */
export function readWaveHeader({ bytes, config }: Demuxed): Header {
  const isBigEndian = bytes.toString('latin1', 0, 4) === 'RIFX';
  const read = (at: number, size: number) => (isBigEndian ? bytes.readUIntBE(at, size) : bytes.readUIntLE(at, size));
  let layout: number | undefined;
  let frameBytes = 0;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const [name, size, body] = [bytes.toString('latin1', at, at + 4), read(at + 4, 4), at + 8];
    if (name === 'fmt ' && size >= 16) {
      frameBytes = config.numberOfChannels * Math.ceil(read(body + 14, 2) / 8);
      if (read(body, 2) === EXTENSIBLE) layout = read(body + 20, 4) || undefined;
    }
    if (name === 'data' && size < UNKNOWN_SIZE && frameBytes > 0) {
      return { layout, packetsEnd: size / frameBytes / config.sampleRate };
    }
    at = body + size + (size % 2);
  }
  return { layout };
}
