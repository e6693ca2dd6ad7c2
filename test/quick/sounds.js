import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeSounds } from '../../scripts/sounds.js';

/** Synthesizes the bundled sounds into a folder that lasts for the run. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'appleseed-sounds-'));
  writeSounds(folder);
  project.provide('soundsFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
