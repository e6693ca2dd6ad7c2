import { spawn } from 'node:child_process';
import { findFfmpegs, HOW_TO_GET_FFMPEG } from '../encoders/find-ffmpeg.js';
import { CHANNELS, FRAME_BYTES, SAMPLE_RATE } from './score.js';

/** The built-in codecs list a Vorbis decoder, but it cannot be opened, so Vorbis alone is left to ffmpeg. */
export function ffmpegForVorbis(): string {
  const [path] = findFfmpegs();
  if (path === undefined)
    throw new Error(`Vorbis needs ffmpeg; convert the sound to WAV or MP3, or ${HOW_TO_GET_FFMPEG}`);
  return path;
}

/** Gives the left and right samples of one stretch after another, at the rate of the mix. */
export async function* decodeVorbis(bytes: Uint8Array, isMono: boolean): AsyncGenerator<Float32Array[]> {
  // ffmpeg's own way from mono to stereo lowers the level.
  const layout = isMono ? '-af pan=stereo|c0=c0|c1=c0' : `-ac ${CHANNELS}`;
  const options = `-v quiet -i pipe:0 -vn ${layout} -ar ${SAMPLE_RATE} -f f32le pipe:1`.split(' ');
  const child = spawn(ffmpegForVorbis(), options, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  child.stdin.on('error', () => undefined).end(bytes);
  let rest = Buffer.alloc(0);
  for await (const chunk of child.stdout) {
    const data = Buffer.concat([rest, chunk]);
    const length = Math.floor(data.length / FRAME_BYTES);
    const both = new Float32Array(new Uint8Array(data.subarray(0, length * FRAME_BYTES)).buffer);
    rest = data.subarray(length * FRAME_BYTES);
    yield [0, 1].map((side) => both.filter((_, at) => at % CHANNELS === side));
  }
  if ((await ended) !== 0) throw new Error('ffmpeg could not decode it');
}
