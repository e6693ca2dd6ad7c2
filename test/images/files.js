// Image files that other programs write, and the same with EXIF data put in.
import { execFileSync } from 'node:child_process';
import { crc32 } from 'node:zlib';

/** Runs ffmpeg or a WebP tool in a sandbox. */
export const tool = (box, command) => {
  const [program, ...args] = command.split(' ');
  return execFileSync(program, args, { cwd: box.dir, stdio: 'pipe' });
};

const word = (value, isLittle) => {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return isLittle ? bytes.reverse() : bytes;
};

/** A TIFF directory whose one entry is the orientation. */
const exif = (orientation) =>
  Buffer.from(`49492a00 08000000 0100 1201 0300 01000000 0${orientation}000000 00000000`.replaceAll(' ', ''), 'hex');

export const withExif = {
  png(bytes, orientation) {
    const content = Buffer.concat([Buffer.from('eXIf'), exif(orientation)]);
    const chunk = [word(content.length - 4), content, word(crc32(content))];
    return Buffer.concat([bytes.subarray(0, 33), ...chunk, bytes.subarray(33)]);
  },
  jpeg(bytes, orientation) {
    const segment = (content) => Buffer.concat([Buffer.from([0xff, 0xe1, 0, content.length + 2]), content]);
    const xmp = segment(Buffer.from('http://ns.adobe.com/xap/1.0/\0<x/>'));
    return Buffer.concat([
      bytes.subarray(0, 2),
      xmp,
      segment(Buffer.concat([Buffer.from('Exif\0\0'), exif(orientation)])),
      bytes.subarray(2),
    ]);
  },
  /** The file must have a VP8X chunk. */
  webp(bytes, orientation) {
    const whole = Buffer.concat([bytes, Buffer.from('EXIF'), word(exif(orientation).length, true), exif(orientation)]);
    whole[20] |= 8;
    whole.writeUInt32LE(whole.length - 8, 4);
    return whole;
  },
};
