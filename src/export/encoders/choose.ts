import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { causeOf, VERSION } from '../../assets/index.js';
import { findFfmpegs, HOW_TO_GET_FFMPEG } from '../../codecs/index.js';
import { InputError, MachineError, optionName, quote } from '../../schema/index.js';
import { type EncoderChoice, VIDEO_FORMATS, type VideoName } from '../formats.js';
import { builtinEncoder } from './builtin.js';
import type { Encoder, EncoderId, Encoding } from './encoder.js';
import { FFMPEG_CODECS } from './ffmpeg-settings.js';
import { timeoutFor } from './timeout.js';

const BUILTIN: Readonly<Partial<Record<VideoName, () => Promise<Encoder>>>> = {
  mp4: async () => builtinEncoder,
  webm: async () => builtinEncoder,
  gif: async () => (await import('./gif/encoder.js')).gifEncoder,
  webp: async () => (await import('./webp.js')).webpEncoder,
};

/** The first ffmpeg that can write the format; failing that, the built-in encoder. */
export async function chooseEncoder(
  format: VideoName,
  choice: EncoderChoice,
  signal?: AbortSignal,
): Promise<EncoderId> {
  const { title } = VIDEO_FORMATS[format];
  const isBuiltIn = format in BUILTIN;
  const codec = FFMPEG_CODECS[format];
  const given = process.env.FFMPEG_PATH;
  if (choice === 'builtin' && !isBuiltIn) {
    throw new InputError(`there is no built-in encoder for ${title}, which needs ffmpeg; ${HOW_TO_GET_FFMPEG}`);
  }
  if (choice === 'ffmpeg' && !codec)
    throw new InputError(`${title} has only the built-in encoder; leave out ${optionName('encoder', 'ffmpeg')}`);
  // Its libraries are pinned to one release, so appleseed's version names it.
  const builtin = { name: 'builtin', version: VERSION } as const;
  if (choice === 'builtin' || !codec) return builtin;
  let fault = 'none was found';
  for (const path of findFfmpegs()) {
    const answer = await probe(path, codec, signal);
    if ('version' in answer) return { name: 'ffmpeg', version: answer.version, path };
    if (given) throw new MachineError(`cannot use FFMPEG_PATH, ${quote(given)}: ${answer.fault}`);
    fault = `${quote(path)} cannot be used: ${answer.fault}`;
  }
  if (choice !== 'ffmpeg' && isBuiltIn) return builtin;
  const need = choice === 'ffmpeg' ? optionName('encoder', 'ffmpeg') : title;
  throw new MachineError(`${need} needs ffmpeg, and ${fault}; ${HOW_TO_GET_FFMPEG}`);
}

export async function encoderFor({ encoder, spec }: Encoding): Promise<Encoder> {
  if (encoder.name === 'ffmpeg') return (await import('./ffmpeg.js')).ffmpegEncoder(encoder.path);
  const load = BUILTIN[spec.format];
  if (!load) throw new Error(`there is no built-in encoder for ${spec.format}`);
  return load();
}

/** One run gives both the list of encoders and, in its banner, the version of every library. */
async function probe(
  path: string,
  codec: string,
  signal?: AbortSignal,
): Promise<{ version: string } | { fault: string }> {
  const timeout = timeoutFor(0);
  try {
    const options = { signal, timeout, killSignal: 'SIGKILL', windowsHide: true } as const;
    const { stdout, stderr } = await promisify(execFile)(path, ['-encoders'], options);
    if (!stdout.includes(` ${codec} `)) return { fault: `it has no ${codec} encoder` };
    return { version: stderr.trim() };
  } catch (error) {
    signal?.throwIfAborted();
    const { killed, code, stderr = '' } = error as { killed?: boolean; code?: number | string; stderr?: string };
    if (killed) return { fault: `it gave no answer in ${timeout / 1000} s` };
    const said = stderr.trim().split('\n').at(-1);
    return { fault: typeof code === 'string' ? causeOf(error) : `it fails when it is run${said ? `: ${said}` : ''}` };
  }
}
