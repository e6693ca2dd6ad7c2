// Where things are, for the scripts, the benchmarks and the tests.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file or folder of the checkout. */
export const repo = (path = '') => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Where a program is on the PATH, if it is. */
export function which(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}
