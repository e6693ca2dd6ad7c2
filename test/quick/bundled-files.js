// The build puts the font and the sounds in dist/. Without a build, scenes get the same files from elsewhere.
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { inject, vi } from 'vitest';
import { FONTS } from '../support/fonts.js';

vi.mock('../../src/assets/bundled.ts', async (importOriginal) => {
  const original = await importOriginal();
  const folder = inject('soundsFolder');
  const sounds = new Map(readdirSync(folder).map((file) => [parse(file).name, join(folder, file)]));
  const fonts = new Map([['nunito', FONTS.bundled]]);
  return { ...original, bundledFiles: () => ({ ...original.bundledFiles(), fonts, sounds }) };
});
