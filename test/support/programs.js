import { describe } from 'vitest';
import { which } from '../../scripts/paths.js';

export { which };

/** A `describe` for tests that need other programs. Without one they are skipped by name, but never in CI. */
export function describeWith(programs, title, tests) {
  const missing = [programs].flat().filter((program) => !which(program));
  if (missing.length === 0 || process.env.CI === 'true') return describe(title, tests);
  process.stderr.write(`Skipped for want of ${missing.join(' and ')}: ${title}\n`);
  return describe.skip(title, tests);
}
