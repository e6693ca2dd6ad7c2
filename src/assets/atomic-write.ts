import { randomUUID } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { chmod, copyFile, lstat, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LEFTOVERS_CHANNEL, type Leftover, MachineError, quote } from '../schema/index.js';
import { causeOf, codeOf } from './system-error.js';

/** What Windows, and its shares on any system, say while a player or a virus scanner has either file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
/** Milliseconds between tries: about 5 s in all. */
const PAUSES = [10, 20, 50, 100, 200, 400, 600, 800, 1000, 1000, 1000];
/** How many characters of the target's name go into a draft's, so that it stays under the system's limit. */
const MOST_LETTERS = 100;

export interface AtomicWrite {
  /** Where to write first, on the target's disk. By default, a hidden file beside the target. */
  readonly draft?: string;
  /** The file cost much to make, so if it cannot replace the target it is kept beside it, and the error says where. */
  readonly isPrecious?: boolean;
  /** The file can be made again, as a cache entry can, so it neither waits for a busy target nor takes its mode. */
  readonly isDisposable?: boolean;
}

export const noteLeftover = (kind: Leftover['kind'], path: string): void =>
  channel(LEFTOVERS_CHANNEL).publish({ kind, path: resolve(path) } satisfies Leftover);

/** Has `write` make a draft, which then replaces `target` in one step and takes its mode. Nobody ever sees half a file. */
export async function writeAtomically<Result>(
  target: string,
  write: (draft: string) => Promise<Result>,
  { draft = draftBeside(target), isPrecious = false, isDisposable = false }: AtomicWrite = {},
): Promise<Result> {
  noteLeftover('draft', draft);
  try {
    const result = await write(draft);
    await (isDisposable ? rename(draft, target) : replace(draft, target, isPrecious));
    return result;
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

async function replace(draft: string, target: string, isPrecious: boolean): Promise<void> {
  const old = await stat(target).catch(() => undefined);
  if (old) await chmod(draft, old.mode);
  await (isPrecious ? rename(draft, target).catch(() => renameOrKeep(draft, target)) : renameOver(draft, target));
}

/** Renames a file over another, and waits a while for any program that has one of them open. */
export async function renameOver(from: string, to: string): Promise<void> {
  for (const pause of PAUSES) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error;
      await setTimeout(pause);
    }
  }
  await rename(from, to);
}

const draftBeside = (target: string) =>
  join(dirname(target), `.${basename(target).slice(0, MOST_LETTERS)}.${randomUUID()}.tmp`);

/** The file gets a lasting name before the wait begins, so that Ctrl-C cannot lose it either. */
async function renameOrKeep(draft: string, target: string): Promise<void> {
  const kept = await freeNameBeside(target);
  // A file that another program has open can still be copied.
  await rename(draft, kept).catch(() => copyFile(draft, kept));
  await renameOver(kept, target).catch((error: unknown) => {
    const cause = IN_USE.includes(codeOf(error)) ? 'another program has it open, or it is protected' : causeOf(error);
    const message = `cannot replace ${quote(target)}: ${cause}; the finished file is beside it, as ${quote(basename(kept))}`;
    throw new MachineError(message, { cause: error });
  });
}

/** For `movie.mp4`, the first that is free of `movie.new.mp4`, `movie.new-2.mp4` and so on. */
async function freeNameBeside(target: string): Promise<string> {
  const { dir, name, ext } = parse(target);
  for (let count = 1; ; count++) {
    const path = join(dir, `${name.slice(0, MOST_LETTERS)}.new${count === 1 ? '' : `-${count}`}${ext}`);
    if (!(await lstat(path).catch(() => undefined))) return path;
  }
}
