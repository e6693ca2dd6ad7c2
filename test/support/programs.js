import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from 'vitest';

/** Where a program is on the PATH, if it is. */
export function which(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}

/** A `describe` for tests that need other programs. Without one they are skipped by name, but never in CI. */
export function describeWith(programs, title, tests) {
  const missing = [programs].flat().filter((program) => !which(program));
  if (missing.length === 0 || process.env.CI === 'true') return describe(title, tests);
  process.stderr.write(`Skipped for want of ${missing.join(' and ')}: ${title}\n`);
  return describe.skip(title, tests);
}
