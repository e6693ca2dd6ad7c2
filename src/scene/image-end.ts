/** The eight bytes that end a PNG: its last chunk's type and checksum. */
const PNG_END = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];
const JPEG_END = [0xff, 0xd9];
const JPEG_SCAN = 0xda;
/** The terminator of a GIF's last block, and its trailer. */
const GIF_END = [0x00, 0x3b];

/** Whether a file stops before its picture does. The decoder would draw what there is, without a word. */
export function isCutShort(bytes: Uint8Array, type: string): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === 'png') return !holds(bytes, PNG_END, 0);
  if (type === 'jpg') return !holds(bytes, JPEG_END, scanStart(view));
  if (type === 'gif') return !holds(bytes, GIF_END, bytes.findLastIndex((byte) => byte !== 0) - 1);
  if (type === 'webp') return bytes.length < view.getUint32(4, true) + 8;
  return type === 'bmp' && bytes.length < view.getUint32(2, true);
}

/** Where a JPEG's pixels start. A thumbnail before them has an end marker of its own. */
function scanStart(view: DataView): number {
  let at = 2;
  while (at + 4 <= view.byteLength && view.getUint8(at) === 0xff && view.getUint8(at + 1) !== JPEG_SCAN) {
    at += view.getUint8(at + 1) === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return at;
}

/** Searches from the end, back to `from`. Cameras append things, so a marker need not be last. */
function holds(bytes: Uint8Array, marker: readonly number[], from: number): boolean {
  for (let at = bytes.length - marker.length; at >= from; at--) {
    if (bytes[at] === marker[0] && marker.every((byte, index) => bytes[at + index] === byte)) return true;
  }
  return false;
}
