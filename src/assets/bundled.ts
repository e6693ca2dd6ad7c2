import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type Bundled, SCENE_EXTENSION } from '../document/index.js';
import { InputError, quote } from '../schema/index.js';
import { packagePath } from './package.js';
import { causeOf } from './system-error.js';

/** Of two files with one base name, the later extension here wins. */
export const IMAGE_EXTENSIONS = ['.bmp', '.gif', '.jpeg', '.jpg', '.webp', '.svg', '.png'];

/** The course's names for images that go by other names here. Later ones win. */
const COURSE_NAMES = [
  ['background2', 'winter'],
  ['background', 'winter'],
  ['fruit', 'apple'],
] as const;

/** A folder's files by their base names, in lower case. */
function filesByName(folder: string, extensions: readonly string[]): Map<string, string> {
  const files = readdirSync(folder)
    .sort()
    .map((file) => ({ file, ...parse(file.toLowerCase()) }));
  return new Map(
    extensions.flatMap((wanted) =>
      files.flatMap(({ file, name, ext }) => (ext === wanted ? [[name, join(folder, file)] as const] : [])),
    ),
  );
}

function bundledIn(folder: string, extension: string): Map<string, string> {
  return existsSync(packagePath(folder)) ? filesByName(packagePath(folder), [extension]) : new Map();
}

export function bundledFiles(): Bundled {
  const images = bundledIn('images', '.svg');
  return {
    images,
    originals: images,
    fonts: bundledIn('dist/fonts', '.ttf'),
    sounds: bundledIn('dist/sounds', '.wav'),
    scenes: bundledIn('library', SCENE_EXTENSION),
  };
}

/** The images of an `--images` folder, by the names that they take over. */
export function imagesIn(folder: string): Map<string, string> {
  let images: Map<string, string>;
  try {
    images = filesByName(folder, IMAGE_EXTENSIONS);
  } catch (error) {
    throw new InputError(`cannot read the images folder ${quote(folder)}: ${causeOf(error)}`);
  }
  const renamed = COURSE_NAMES.flatMap(([theirs, ours]) => {
    const file = images.get(theirs);
    return file === undefined ? [] : [[ours, file] as const];
  });
  return new Map([...renamed, ...images]);
}
