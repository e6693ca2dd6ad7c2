import { type Container, tagAt, truncated, viewOf } from './container.js';
import { EXIF_MARK, orientationIn } from './exif.js';

const [MARKER, APP1, SCAN, END] = [0xff, 0xe1, 0xda, 0xd9];

export function readJpeg(bytes: Uint8Array): Container {
  const view = viewOf(bytes);
  let orientation: number | undefined;
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARKER && bytes[at + 1] !== SCAN) {
    const end = at + (bytes[at + 1] === MARKER ? 1 : 2 + view.getUint16(at + 2));
    const isExif = bytes[at + 1] === APP1 && tagAt(bytes, at + 4, EXIF_MARK.length) === EXIF_MARK;
    if (isExif) orientation ??= orientationIn(bytes.subarray(at + 4, end));
    at = end;
  }
  // A thumbnail before the scan has an end marker of its own, and cameras append things after the last.
  if (bytes.findLastIndex((byte, index) => byte === END && bytes[index - 1] === MARKER) < at) throw truncated();
  return { orientation };
}
