import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { causeOf, codeOf, digestOf, makeFolders, noteLeftover, writeAtomically } from '../assets/index.js';
import { InputError, MachineError, quote } from '../schema/index.js';

const HOST = digestOf(hostname()).slice(0, 8);
const WORKSPACE_NAME = /^\.appleseed-([\da-f]{8})-(\d+)-[\dA-Za-z]{6}$/;
/** Whether another machine's render still runs cannot be told, so its folder is kept this long. */
const ABANDONED_MS = 24 * 60 * 60 * 1000;
/** Error codes that mean the user gave a bad path, rather than that the disk failed. */
const BAD_PATH = [
  'EACCES',
  'EPERM',
  'EROFS',
  'ENOENT',
  'ENOTDIR',
  'EISDIR',
  'EEXIST',
  'ELOOP',
  'ENAMETOOLONG',
  'EINVAL',
];

/**
 * Runs `work` with a hidden folder inside `folder`, from which finished files are renamed into place. However it ends,
 * the hidden folder is removed, and so are any empty folders that were made for it. `output` is for messages.
 */
export async function inWorkspace<Result>(
  folder: string,
  output: string,
  work: (workspace: string) => Promise<Result>,
): Promise<Result> {
  const made: string[] = [];
  let workspace: string | undefined;
  try {
    makeFolders(resolve(folder), made);
    for (const path of made) noteLeftover('folder', path);
    removeAbandonedWorkspaces(folder);
    workspace = fs.mkdtempSync(resolve(folder, `.appleseed-${HOST}-${process.pid}-`));
    noteLeftover('draft', workspace);
    return await work(workspace);
  } catch (error) {
    // If the workspace has vanished, that is the cause, and the error is only a symptom.
    if (workspace && !fs.existsSync(workspace)) {
      throw new MachineError(`cannot write ${quote(output)}: its folder was removed during the work`, { cause: error });
    }
    throw writeFailure(output, error);
  } finally {
    if (workspace) fs.rmSync(workspace, { recursive: true, force: true, maxRetries: 3 });
    for (const path of made.reverse()) removeIfEmpty(path);
  }
}

function removeIfEmpty(folder: string): void {
  try {
    fs.rmdirSync(folder);
  } catch {
    // It holds the output, or it is gone already.
  }
}

/**
 * Has `write` make one file in a workspace, and then puts it at `output` in one step. If it cannot, the
 * finished file is kept beside `output`.
 */
export async function writeWhole<Result>(
  output: string,
  inputs: readonly string[],
  write: (file: string, workspace: string) => Promise<Result>,
): Promise<Result> {
  const target = checkedTarget(output, identitiesOf(inputs));
  return inWorkspace(dirname(target), output, (workspace) =>
    writeAtomically(target, (file) => write(file, workspace), { draft: join(workspace, 'output'), isPrecious: true }),
  );
}

const identityOf = ({ dev, ino }: fs.BigIntStats) => `${dev}:${ino}`;

/** Tells files apart whatever their paths, through links and on disks that ignore letter case. */
export const identitiesOf = (files: readonly string[]): Set<string> =>
  new Set(files.filter((file) => fs.existsSync(file)).map((file) => identityOf(fs.statSync(file, { bigint: true }))));

/** Where `output` leads, after links. Throws unless it is free, or a plain file that may be replaced. */
export function checkedTarget(output: string, inputs: ReadonlySet<string>): string {
  const refusal = (cause: string) => new InputError(`cannot write ${quote(output)}: ${cause}`);
  try {
    const old = fs.statSync(output, { bigint: true, throwIfNoEntry: false });
    if (!old) return whereLinkLeads(output);
    if (!old.isFile()) throw refusal(old.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    if (inputs.has(identityOf(old))) throw refusal('it is one of the input files; choose another output');
    // A rename would replace a read-only file without complaint.
    fs.accessSync(output, fs.constants.W_OK);
    return fs.realpathSync(output);
  } catch (error) {
    throw writeFailure(output, error);
  }
}

function whereLinkLeads(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return whereLinkLeads(resolve(dirname(path), fs.readlinkSync(path)));
}

/** Puts a system error in plain words. Any other error is returned as it is. */
export function writeFailure(output: string, error: unknown): unknown {
  if (!/^E[A-Z]+$/.test(codeOf(error))) return error;
  const message = `cannot write ${quote(output)}: ${causeOf(error)}`;
  return BAD_PATH.includes(codeOf(error)) ? new InputError(message) : new MachineError(message, { cause: error });
}

/** Removes the workspaces of renders that were killed. */
function removeAbandonedWorkspaces(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const [, host, pid] = WORKSPACE_NAME.exec(name) ?? [];
    if (pid === undefined) continue;
    try {
      const path = join(folder, name);
      const abandoned = host === HOST ? !isRunning(Number(pid)) : Date.now() - fs.statSync(path).mtimeMs > ABANDONED_MS;
      if (abandoned) fs.rmSync(path, { recursive: true, force: true });
    } catch {
      // It is another user's, or another render has just removed it.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
