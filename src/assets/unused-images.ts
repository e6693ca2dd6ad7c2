import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Library } from '../scene/index.js';
import { didYouMean, optionName, type Problem, quote } from '../schema/index.js';
import { bundledFiles, IMAGE_EXTENSIONS, imagesIn } from './bundled.js';

const MOST_LISTED = 20;

/**
 * A warning for each file of an `--images` folder that has no effect at all. Once one file there replaces a bundled
 * image, or is asked for by the scene, the rest get none: a course's folder holds much else besides.
 */
export function unusedImages(folder: string, library: Library): Problem[] {
  const stock = bundledFiles().images;
  const asked = new Set(library.images.named.map(({ asset }) => asset));
  if ([...imagesIn(folder).keys()].some((name) => stock.has(name) || asked.has(name))) return [];
  const files = readdirSync(folder).filter((file) => !file.startsWith('.'));
  return files
    .sort()
    .slice(0, MOST_LISTED)
    .map((file) => {
      const { name, ext } = parse(file.toLowerCase());
      const cause = IMAGE_EXTENSIONS.includes(ext)
        ? `no bundled image is named ${quote(name)}${didYouMean(name, stock.keys())}`
        : `its name does not end in one of ${IMAGE_EXTENSIONS.join(', ')}`;
      const message = `this replaces no image, and nor does anything else in ${optionName('images')}: ${cause}`;
      return { code: 'unused-image', file: join(folder, file), message };
    });
}
