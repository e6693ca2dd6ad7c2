import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bundled } from '../document/index.js';
import { SCENE_EXTENSION } from '../document/index.js';
import { InputError, quote } from '../schema/index.js';
import { causeOf } from './system-error.js';

/** A file or folder of the installed package. This code is two folders down, both as a module and in the bundles. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;

let build: string | undefined;

/** A hash of the built code and sounds. Two builds of one version, as from two commits, have different ones. */
export function buildId(): string {
  build ??= readFileSync(packagePath('dist/build-id'), 'utf8');
  return build;
}

/** Of two files with one base name, the later extension here wins. */
export const IMAGE_EXTENSIONS = ['.bmp', '.gif', '.jpeg', '.jpg', '.webp', '.svg', '.png'];

/** The course's names for images that go by other names here. Later ones win. */
const COURSE_NAMES = [
  ['background2', 'winter'],
  ['background', 'winter'],
  ['fruit', 'apple'],
] as const;

/** A folder's files by their base names, in lower case. */
function shelf(folder: string, extensions: readonly string[]): Map<string, string> {
  const files = readdirSync(folder)
    .sort()
    .map((file) => ({ file, ...parse(file.toLowerCase()) }));
  return new Map(
    extensions.flatMap((wanted) =>
      files.flatMap(({ file, name, ext }) => (ext === wanted ? [[name, join(folder, file)] as const] : [])),
    ),
  );
}

function bundledShelf(folder: string, extension: string): Map<string, string> {
  return existsSync(packagePath(folder)) ? shelf(packagePath(folder), [extension]) : new Map();
}

export function bundledFiles(): Bundled {
  const images = bundledShelf('images', '.svg');
  return {
    images,
    originals: images,
    fonts: bundledShelf('dist/fonts', '.ttf'),
    sounds: bundledShelf('dist/sounds', '.wav'),
    scenes: bundledShelf('library', SCENE_EXTENSION),
  };
}

/** The images of an `--images` folder, by the names that they take over. */
export function imagesIn(folder: string): Map<string, string> {
  let images: Map<string, string>;
  try {
    images = shelf(folder, IMAGE_EXTENSIONS);
  } catch (error) {
    throw new InputError(`cannot read the images folder ${quote(folder)}: ${causeOf(error)}`);
  }
  const renamed = COURSE_NAMES.flatMap(([theirs, ours]) => {
    const file = images.get(theirs);
    return file === undefined ? [] : [[ours, file] as const];
  });
  return new Map([...renamed, ...images]);
}
