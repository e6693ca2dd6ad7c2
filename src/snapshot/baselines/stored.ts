import { readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { causeOf, codeOf } from '../../assets/index.js';
import { writeWhole } from '../../export/index.js';
import { InputError, type Problem } from '../../schema/index.js';

const LFS_POINTER = 'version https://git-lfs';

const unusable = (file: string, message: string, place?: Pick<Problem, 'line' | 'column'>) =>
  new InputError([{ code: 'bad-baseline', file, ...place, message: `cannot use the baseline: ${message}` }]);

export const damaged = (file: string, cause: string, place?: Pick<Problem, 'line' | 'column'>): InputError =>
  unusable(file, `${cause}; restore it, or update the baseline to write it anew`, place);

/** A baseline's bytes, or undefined if there is no such file. */
export function readStored(file: string): Buffer | undefined {
  let bytes: Buffer;
  try {
    if (!statSync(file).isFile()) throw new Error('it is not a regular file');
    bytes = readFileSync(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw unusable(file, causeOf(error));
  }
  if (bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER) {
    throw unusable(file, 'it is a Git LFS pointer and not the file itself; run "git lfs pull"');
  }
  return bytes;
}

/** For an update, to which a damaged baseline is the same as none. */
export async function unlessDamaged<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError && error.problems[0]?.code === 'bad-baseline') return undefined;
    throw error;
  }
}

/** Replaces a file in one step, unless it is one of `inputs`. */
export const store = (file: string, data: string | Uint8Array, inputs: readonly string[] = []): Promise<void> =>
  writeWhole(file, inputs, (temporary) => writeFile(temporary, data));
