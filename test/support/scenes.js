import { anim } from './cli.js';

export const square = (name, x, y, size, fill) =>
  `<actor name="${name}" x="${x}" y="${y}"><part name="Body" points="0,0 ${size},0 ${size},${size} 0,${size}" fill="${fill}"/></actor>`;

export const channel = (name, keyframes) =>
  `<channel name="${name}">${keyframes
    .map((keyframe) => Object.entries(keyframe).map(([key, value]) => `${key}="${value}"`))
    .map((attributes) => `<keyframe ${attributes.join(' ')}/>`)
    .join('')}</channel>`;

const BITS = 8;
const CELL = 16;

/** A film whose every frame shows its own number, in binary. */
export function counter(frames, root = {}, more = '') {
  const bits = Array.from({ length: BITS }, (_, bit) => {
    const flips = Array.from({ length: Math.ceil(frames / 2 ** bit) + 1 }, (_, flip) => ({
      frame: flip * 2 ** bit,
      value: flip % 2,
      ease: 'hold',
    }));
    return square(`Bit ${bit}`, bit * CELL, 0, CELL, 'white') + channel(`Bit ${bit}:opacity`, flips);
  });
  return anim(bits.join('\n') + more, {
    numframes: frames,
    width: BITS * CELL,
    height: 2 * CELL,
    background: 'black',
    ...root,
  });
}

export function numberShown(picture) {
  let number = 0;
  for (let bit = 0; bit < BITS; bit++) if (picture.at(bit * CELL + CELL / 2, CELL / 2)[1] > 127) number += 2 ** bit;
  return number;
}

export const upTo = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

/** A mono, 16-bit WAV file. `wave` gives the level at a time in seconds. */
export function wav(seconds, wave, rate = 44100) {
  const samples = Int16Array.from({ length: Math.round(seconds * rate) }, (_, index) => 32767 * wave(index / rate));
  const header = Buffer.alloc(44);
  header.write('RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0data', 'latin1');
  for (const [at, value] of [
    [4, 36 + samples.byteLength],
    [24, rate],
    [28, rate * 2],
    [40, samples.byteLength],
  ]) {
    header.writeUInt32LE(value, at);
  }
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

export const tone =
  (level, pitch = 1000) =>
  (time) =>
    level * Math.sin(2 * Math.PI * pitch * time);
