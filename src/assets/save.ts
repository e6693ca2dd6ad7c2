import { constants } from 'node:fs';
import { access, readFile, realpath, writeFile } from 'node:fs/promises';
import { InputError, MachineError, quote } from '../schema/index.js';
import { writeAtomically } from './atomic-write.js';
import { digestOf } from './digest.js';
import { causeOf, codeOf } from './system-error.js';

/** The fingerprint of a file that is not there. */
export const NO_FILE = 'none';

/**
 * Replaces a scene's file in one step, so that nobody ever sees half of it. A link is followed and the mode is kept.
 * Throws an `InputError` with the code `changed-on-disk`, and writes nothing, unless the file still has the
 * fingerprint `expected`.
 */
export async function saveScene(file: string, bytes: Uint8Array, expected: string): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const check = async () => {
    const found = await readFile(target).then(digestOf, (error: unknown) => {
      if (codeOf(error) === 'ENOENT') return NO_FILE;
      throw error;
    });
    if (found === expected) return;
    const message = 'the file on disk is not the one that was read, so it was not overwritten';
    throw new InputError([{ code: 'changed-on-disk', file, message }]);
  };
  try {
    await check();
    if (digestOf(bytes) === expected) return;
    // A rename would replace a read-only file without complaint.
    if (expected !== NO_FILE) await access(target, constants.W_OK);
    await writeAtomically(target, async (draft) => {
      await writeFile(draft, bytes, { flag: 'wx', flush: true });
      // Writing takes time, in which another program may have saved too.
      await check();
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new MachineError(`cannot save ${quote(file)}: ${causeOf(error)}`, { cause: error });
  }
}
