import { tagAt, viewOf } from './container.js';

export const EXIF_MARK = 'Exif\0\0';
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** The orientation in a block of EXIF data. It is 1, upright, if the block gives none or is damaged. */
export function orientationIn(block: Uint8Array): number {
  const tiff = block.subarray(tagAt(block, 0, EXIF_MARK.length) === EXIF_MARK ? EXIF_MARK.length : 0);
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const isLittle = tagAt(tiff, 0, 2) === 'II';
  const directory = view.getUint32(4, isLittle);
  if (directory + 2 > tiff.length) return 1;
  const end = Math.min(tiff.length, directory + 2 + view.getUint16(directory, isLittle) * ENTRY_BYTES);
  for (let at = directory + 2; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + 8, isLittle);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}
