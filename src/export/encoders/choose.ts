import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { causeOf, VERSION } from '../../assets/index.js';
import { findFfmpegs, HOW_TO_GET_FFMPEG } from '../../codecs/index.js';
import { InputError, MachineError, optionName, quote } from '../../schema/index.js';
import { type EncoderChoice, VIDEO_FORMATS, type VideoName } from '../formats.js';
import { BUILTIN_FORMATS, builtinEncoder } from './builtin.js';
import type { Encoder, EncoderId } from './encoder.js';
import { FFMPEG_CODECS } from './ffmpeg-settings.js';
import { timeoutFor } from './timeout.js';

/** The first ffmpeg that can write the format; failing that, the built-in encoder. */
export async function chooseEncoder(
  format: VideoName,
  choice: EncoderChoice,
  signal?: AbortSignal,
): Promise<EncoderId> {
  const { title } = VIDEO_FORMATS[format];
  const isBuiltIn = BUILTIN_FORMATS.includes(format);
  const given = process.env.FFMPEG_PATH;
  if (choice === 'builtin' && !isBuiltIn) {
    throw new InputError(`the built-in encoder writes MP4 and WebM, and ${title} needs ffmpeg; ${HOW_TO_GET_FFMPEG}`);
  }
  let fault = 'none was found';
  for (const path of choice === 'builtin' ? [] : findFfmpegs()) {
    const answer = await probe(path, FFMPEG_CODECS[format], signal);
    if ('version' in answer) return { name: 'ffmpeg', version: answer.version, path };
    if (given) throw new MachineError(`cannot use FFMPEG_PATH, ${quote(given)}: ${answer.fault}`);
    fault = `${quote(path)} cannot be used: ${answer.fault}`;
  }
  // Its library is pinned to one release, so appleseed's version names it.
  if (choice !== 'ffmpeg' && isBuiltIn) return { name: 'builtin', version: VERSION };
  const need = choice === 'ffmpeg' ? optionName('encoder', 'ffmpeg') : title;
  throw new MachineError(`${need} needs ffmpeg, and ${fault}; ${HOW_TO_GET_FFMPEG}`);
}

export async function encoderFor(id: EncoderId): Promise<Encoder> {
  return id.name === 'builtin' ? builtinEncoder : (await import('./ffmpeg.js')).ffmpegEncoder(id.path);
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
