import { execFileSync } from 'node:child_process';
import { picture } from './pictures.js';
import { which } from './programs.js';

// Outputs are decoded by the machine's ffmpeg, whichever encoder wrote them.

const run = (program, args) => execFileSync(program, ['-v', 'error', ...args], { maxBuffer: 2 ** 30 });

/** ffmpeg's own VP9 decoder leaves out the alpha. */
const inputOf = (file) => [...(file.endsWith('.webm') ? ['-c:v', 'libvpx-vp9'] : []), '-i', `file:${file}`];

export function probe(file, ...more) {
  const { streams, ...rest } = JSON.parse(
    run('ffprobe', ['-show_streams', '-show_format', ...more, '-of', 'json', `file:${file}`]),
  );
  const [video, audio] = ['video', 'audio'].map((kind) => streams.find((stream) => stream.codec_type === kind));
  return { video, audio, ...rest };
}

/** Every frame's bytes, end to end. No frame is dropped or doubled to even out the rate. */
export function rawFrames(file, pixelFormat) {
  const exact = ['-sws_flags', 'accurate_rnd+full_chroma_int', '-vsync', 'passthrough'];
  return run('ffmpeg', [...inputOf(file), ...exact, '-f', 'rawvideo', '-pix_fmt', pixelFormat, '-']);
}

export function readFrames(file) {
  const { width, height } = probe(file).video;
  const bytes = rawFrames(file, 'rgba');
  const size = width * height * 4;
  return Array.from({ length: bytes.length / size }, (_, index) =>
    picture(bytes.subarray(index * size, (index + 1) * size), width, height),
  );
}

/** One side at 48 kHz: 0 is the left, and 1 the right. */
export function readSamples(file, side = 0) {
  const options = `-vn -af aformat=flt,pan=mono|c0=c${side} -ar 48000 -f f32le -`.split(' ');
  return new Float32Array(new Uint8Array(run('ffmpeg', ['-i', `file:${file}`, ...options])).buffer);
}

/** Makes sound files from one of ffmpeg's generators. Each output is its options and then its name, split at spaces. */
export function synthesize(box, generator, ...outputs) {
  const args = ['-v', 'error', '-f', 'lavfi', '-i', generator, ...outputs.flatMap((output) => output.split(' '))];
  execFileSync('ffmpeg', args, { cwd: box.dir });
}

export const convert = (from, to, ...options) => run('ffmpeg', ['-i', from, ...options, to]);

/** A program to give as `FFMPEG_PATH`. It answers questions as the real one does, and runs `script` to encode. */
export function fakeFfmpeg(box, script) {
  const real = JSON.stringify(which('ffmpeg'));
  const text = `#!/bin/sh\nreal=${real}\n[ "$1" = -encoders ] && exec "$real" "$@"\n${script}\n`;
  return { env: { FFMPEG_PATH: box.write('../fake-ffmpeg', text, { mode: 0o755 }) } };
}
