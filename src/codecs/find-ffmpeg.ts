import { existsSync, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { staticFfmpegPath } from './libraries.js';

export const HOW_TO_GET_FFMPEG =
  'install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or set FFMPEG_PATH to its path';

/** `FFMPEG_PATH` alone if it is set, and otherwise whichever exist of ffmpeg-static and `ffmpeg` on the PATH. */
export function findFfmpegs(): string[] {
  const given = process.env.FFMPEG_PATH;
  if (given) return [(basename(given) === given && onPath(given)) || resolve(given)];
  return [staticFfmpegPath(), onPath('ffmpeg')].filter((path) => path !== undefined).filter((path) => existsSync(path));
}

function onPath(name: string): string | undefined {
  const file = process.platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, file)).find((path) => existsSync(path) && statSync(path).isFile());
}
