import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { promisify } from 'node:util';
import { causeOf, VERSION } from '../../assets/index.js';
import { InputError, MachineError, quote } from '../../kit/index.js';
import { type EncoderChoice, VIDEO_FORMATS, type VideoName } from '../formats.js';
import { staticFfmpegPath } from '../libraries.js';
import { BUILTIN_FORMATS, builtinEncoder } from './builtin.js';
import type { Encoder, EncoderId } from './encoder.js';
import { FFMPEG_CODECS } from './ffmpeg-settings.js';
import { patienceFor } from './patience.js';

const HOW_TO_GET_FFMPEG =
  'install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or set FFMPEG_PATH to its path';

/** ffmpeg from `FFMPEG_PATH`, ffmpeg-static or the PATH, in that order; failing those, the built-in encoder. */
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
  const found = given ? [basename(given) === given ? (onPath(given) ?? given) : given] : installedFfmpegs();
  let fault = 'none was found';
  for (const path of choice === 'builtin' ? [] : found) {
    const answer = await probe(resolve(path), FFMPEG_CODECS[format], signal);
    if ('version' in answer) return { name: 'ffmpeg', version: answer.version, path: resolve(path) };
    if (given) throw new MachineError(`cannot use FFMPEG_PATH, ${quote(given)}: ${answer.fault}`);
    fault = `${quote(path)} cannot be used: ${answer.fault}`;
  }
  // Its library is pinned to one release, so appleseed's version names it.
  if (choice !== 'ffmpeg' && isBuiltIn) return { name: 'builtin', version: VERSION };
  const need = choice === 'ffmpeg' ? '--encoder ffmpeg' : title;
  throw new MachineError(`${need} needs ffmpeg, and ${fault}; ${HOW_TO_GET_FFMPEG}`);
}

export async function encoderFor(id: EncoderId): Promise<Encoder> {
  return id.name === 'builtin' ? builtinEncoder : (await import('./ffmpeg.js')).ffmpegEncoder(id.path);
}

const installedFfmpegs = () =>
  [staticFfmpegPath(), onPath('ffmpeg')].filter((path) => path !== undefined).filter((path) => existsSync(path));

function onPath(name: string): string | undefined {
  const file = process.platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, file)).find((path) => existsSync(path) && statSync(path).isFile());
}

/** One run gives both the list of encoders and, in its banner, the version of every library. */
async function probe(
  path: string,
  codec: string,
  signal?: AbortSignal,
): Promise<{ version: string } | { fault: string }> {
  const timeout = patienceFor(0);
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
