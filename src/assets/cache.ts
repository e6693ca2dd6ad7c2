import { createHash, type Hash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { MEGABYTE, numberIn, optionName, quote } from '../schema/index.js';
import { writeAtomically } from './atomic-write.js';
import { fromEnvironment } from './environment.js';
import { makeFolders } from './folders.js';
import { buildId } from './package.js';
import { causeOf } from './system-error.js';

const DEFAULT_CAP_MB = 2048;
/** In bytes. An entry is read into memory whole. */
const LARGEST_ENTRY = 128 * MEGABYTE;
const CHECKSUM_BYTES = 32;
/** Only files named like this are ever removed, since `--cache-dir` may name a folder that holds other things. */
const OWN_FILE = /^[\da-f]{64}\.appleseed(\.[\da-f-]{36})?$/;
/** A draft this old was left by a render that was killed. */
const ABANDONED_MS = 60 * 60 * 1000;

/** Whether to use the cache, and where. By default, it is used, in the user's cache folder. */
export interface CacheChoice {
  readonly cache?: boolean | undefined;
  readonly cacheDir?: string | undefined;
}

export interface CacheSettings {
  readonly folder: string;
  /** Bytes. */
  readonly cap: number;
}

/** Every key starts with the code that made the entry. Skia's pixels may differ from one processor family to another. */
export const startKey = (kind: string): Hash =>
  createHash('sha256').update(JSON.stringify([kind, buildId(), process.platform, process.arch]));

/** The cache in a folder, which is not touched until an entry is wanted. */
export function cacheIn(folder = defaultFolder()): Cache {
  const cap = (fromEnvironment('APPLESEED_CACHE_MB', numberIn(0, 1e9)) ?? DEFAULT_CAP_MB) * MEGABYTE;
  return new Cache({ folder: resolve(folder), cap });
}

/** A cache that cannot be written to gets a warning, and still gives what it has. */
export function openCache(folder = defaultFolder(), warn: (code: 'no-cache', message: string) => void): Cache {
  const cache = cacheIn(folder);
  try {
    makeFolders(resolve(folder));
    const probe = draftOf(join(folder, `${'0'.repeat(64)}.appleseed`));
    fs.writeFileSync(probe, '');
    fs.rmSync(probe, { force: true });
  } catch (error) {
    const advice = `choose another with ${optionName('cacheDir')}, or pass ${optionName('cache', false)}`;
    warn('no-cache', `cannot write to the cache folder ${quote(folder)}: ${causeOf(error)}; ${advice}`);
  }
  return cache;
}

/**
 * Files by key. An entry is its file and then a hash of key and file, so a damaged one is a miss. Entries appear by
 * rename, so renders can share a folder without locks. No fault of the cache fails a render.
 */
export class Cache {
  readonly settings: CacheSettings;

  constructor(settings: CacheSettings) {
    this.settings = settings;
  }

  /** The entry, if it exists and is intact. */
  get(key: string): Uint8Array | undefined {
    const path = this.#pathOf(key);
    const entry = attempt(() => fs.readFileSync(path));
    const bytes = entry?.subarray(0, -CHECKSUM_BYTES);
    if (!entry || !bytes || !checksumOf(key, bytes).equals(entry.subarray(-CHECKSUM_BYTES))) return undefined;
    attempt(() => fs.utimesSync(path, new Date(), new Date()));
    return bytes;
  }

  /** Saves a small entry at once, unless the write fails. */
  put(key: string, bytes: Uint8Array): void {
    const path = this.#pathOf(key);
    const draft = draftOf(path);
    attempt(() => {
      makeFolders(this.settings.folder);
      fs.writeFileSync(draft, Buffer.concat([bytes, checksumOf(key, bytes)]));
      fs.renameSync(draft, path);
    });
    attempt(() => fs.rmSync(draft, { force: true }));
  }

  /** Writes the entry to `file`, if it exists and is intact. */
  fetch(key: string, file: string): boolean {
    const bytes = this.get(key);
    if (bytes) fs.writeFileSync(file, bytes);
    return bytes !== undefined;
  }

  /** Saves `file` as the entry, unless it is too large or the write fails. */
  async store(key: string, file: string): Promise<void> {
    const limit = Math.min(LARGEST_ENTRY, this.settings.cap / 2);
    const bytes = attempt(() => (fs.statSync(file).size > limit ? undefined : fs.readFileSync(file)));
    if (!bytes) return;
    const path = this.#pathOf(key);
    const write = (draft: string) => writeFile(draft, [bytes, checksumOf(key, bytes)]);
    await writeAtomically(path, write, { draft: draftOf(path), isDisposable: true }).catch(() => undefined);
  }

  /** The lines of an entry that grows. Each has a checksum of its own, and a damaged one is left out. */
  readLog(key: string): string[] {
    const lines = attempt(() => fs.readFileSync(this.#pathOf(key), 'utf8').split('\n')) ?? [];
    return lines.flatMap((signed) => {
      const line = signed.slice(2 * CHECKSUM_BYTES);
      return signed === signedLine(key, line) ? line : [];
    });
  }

  writeLog(key: string, lines: readonly string[], how: 'anew' | 'append'): void {
    const text = lines.map((line) => `${signedLine(key, line)}\n`).join('');
    attempt(() => fs.writeFileSync(this.#pathOf(key), text, { flag: how === 'anew' ? 'w' : 'a' }));
  }

  /** Removes the entries that have gone unused longest, until the rest fit under the cap. */
  trim(): void {
    const { folder, cap } = this.settings;
    const files = (attempt(() => fs.readdirSync(folder)) ?? [])
      .filter((name) => OWN_FILE.test(name))
      .flatMap((name) => attempt(() => ({ name, ...fs.statSync(join(folder, name)) })) ?? [])
      .sort((one, other) => other.mtimeMs - one.mtimeMs);
    let used = 0;
    for (const { name, size, mtimeMs } of files) {
      used += size;
      const unwanted = name.endsWith('.appleseed') ? used > cap : Date.now() - mtimeMs > ABANDONED_MS;
      if (unwanted) attempt(() => fs.rmSync(join(folder, name)));
    }
  }

  #pathOf(key: string): string {
    return join(this.settings.folder, `${key}.appleseed`);
  }
}

const checksumOf = (key: string, bytes: Uint8Array) => createHash('sha256').update(key).update(bytes).digest();
const signedLine = (key: string, line: string) => checksumOf(key, Buffer.from(line)).toString('hex') + line;
/** Named so that `trim` knows it for the cache's own. */
const draftOf = (path: string) => `${path}.${randomUUID()}`;

/** At any moment another render may remove an entry, or the disk may fill. Either only makes a miss. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function defaultFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'appleseed');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'appleseed', 'Cache');
  const home = attempt(homedir) ?? '';
  return join(home, ...(process.platform === 'darwin' ? ['Library', 'Caches'] : ['.cache']), 'appleseed');
}
