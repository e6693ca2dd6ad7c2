import type { Demuxed, Header } from './header.js';

/** Segment, Cluster and BlockGroup: the elements that lead to a `DiscardPadding`. */
const PARENTS = [0x18538067, 0x1f43b675, 0xa0];
const DISCARD_PADDING = 0x75a2;

/** Finds the padding of the last block, and whether the file holds all of its last element. */
export function readMatroskaHeader({ bytes }: Demuxed): Header {
  let [at, padding, end] = [0, 0, 0];
  while (at < bytes.length) {
    const idBytes = widthOf(bytes[at]);
    const sizeBytes = widthOf(bytes[at + idBytes]);
    const body = at + idBytes + sizeBytes;
    if (idBytes > 4 || sizeBytes > 8 || body > bytes.length) break;
    const id = bytes.readUIntBE(at, idBytes);
    const digits = [...bytes.subarray(at + idBytes, body)].map((byte, index) =>
      index ? byte : byte & (0xff >> sizeBytes),
    );
    // A live recording gives its segment and clusters a size of all ones, for "unknown".
    const isOpen = digits.every((digit, index) => digit === (index ? 0xff : 0xff >> sizeBytes));
    const size = isOpen ? 0 : digits.reduce((sum, digit) => sum * 256 + digit, 0);
    end = Math.max(end, body + size);
    if (id === DISCARD_PADDING && size >= 1 && size <= 6 && body + size <= bytes.length) {
      padding = Math.max(0, bytes.readIntBE(body, size)) / 1e9;
    }
    at = PARENTS.includes(id) ? body : body + size;
  }
  return { padding, isTruncated: end > bytes.length };
}

/** The first byte of an EBML number has a leading zero for each byte that follows it. */
const widthOf = (first = 0) => Math.clz32(first) - 23;
