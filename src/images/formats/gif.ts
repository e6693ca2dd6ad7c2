import { animationOf, DISPOSALS, type Frame } from '../animation.js';
import { type Container, concat, tagAt, truncated, viewOf } from './container.js';

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const [GRAPHIC_CONTROL, APPLICATION] = [0xf9, 0xff];
const [HEADER_BYTES, DESCRIPTOR_BYTES] = [13, 10];

/** Of the colour table that some flags announce. */
const tableBytes = (flags = 0) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

export function readGif(bytes: Uint8Array): Container {
  const view = viewOf(bytes);
  const head = bytes.subarray(0, HEADER_BYTES + tableBytes(bytes[10]));
  const frames: Frame[] = [];
  let plays = 1;
  let control = bytes.subarray(0, 0);
  let at = head.length;
  // Whatever follows the last block is ignored, and browsers do without the trailer too.
  while (bytes[at] === EXTENSION || bytes[at] === IMAGE) {
    const isImage = bytes[at] === IMAGE;
    const end = endOfBlocks(bytes, at + (isImage ? DESCRIPTOR_BYTES + tableBytes(bytes[at + 9]) + 1 : 2));
    const block = bytes.subarray(at, end);
    if (isImage) {
      frames.push(frameOf(head, control, block));
      control = bytes.subarray(0, 0);
    } else if (block[1] === GRAPHIC_CONTROL) control = block;
    else if (block[1] === APPLICATION && tagAt(block, 3, 11) === 'NETSCAPE2.0' && block.length > 18) {
      // It counts the repeats after the first showing, and 0 is for ever.
      const repeats = view.getUint16(at + 16, true);
      plays = repeats && repeats + 1;
    }
    at = end;
  }
  if (frames.length === 0) throw truncated();
  return { animation: animationOf(frames, plays) };
}

/** Data comes in blocks that each start with their length, up to an empty one. */
function endOfBlocks(bytes: Uint8Array, start: number): number {
  let at = start;
  for (; bytes[at] !== 0; at += 1 + (bytes[at] ?? 0)) if (at >= bytes.length) throw truncated();
  return at + 1;
}

function frameOf(head: Uint8Array, control: Uint8Array, image: Uint8Array): Frame {
  const view = viewOf(image);
  const [, , , flags = 0, low = 0, high = 0] = control;
  return {
    x: view.getUint16(1, true),
    y: view.getUint16(3, true),
    width: view.getUint16(5, true),
    height: view.getUint16(7, true),
    milliseconds: 10 * (low + 256 * high),
    disposal: DISPOSALS[((flags >> 2) & 7) - 1] ?? 'keep',
    blends: true,
    file() {
      const screen = [head.subarray(0, 6), image.subarray(5, 9), head.subarray(10)];
      return concat([...screen, control, [IMAGE, 0, 0, 0, 0], image.subarray(5), [TRAILER]]);
    },
  };
}
