import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { MEGABYTE } from '../kit/index.js';
import { type Bundled, type FileBundle, type Files, linkKey } from '../scene/index.js';
import { bundledFiles, imagesIn } from './package.js';
import { causeOf } from './system-error.js';

/** For images, fonts and sounds. */
const MOST_BYTES = 1024 * MEGABYTE;

/** A scene's files on disk. Each is read once, so one render never mixes two versions of a file. */
export class Disk implements Files {
  readonly bundled: Bundled;
  readonly #stockImages: readonly string[];
  readonly #links = new Map<string, string>();
  readonly #contents: Map<string, Uint8Array>;
  readonly #asked = new Set<string>();

  /** `images` is a folder that overrides bundled images. `preloaded` files are taken as given, and not read. */
  constructor(images?: string, preloaded: Iterable<readonly [string, Uint8Array]> = []) {
    const bundled = bundledFiles();
    this.#stockImages = [...bundled.images.keys()];
    this.bundled = {
      ...bundled,
      images: new Map([...bundled.images, ...(images === undefined ? [] : imagesIn(images))]),
    };
    this.#contents = new Map(preloaded);
  }

  /** Every file that was asked for, whether or not it was there, and those that may be drawn later. */
  get inputs(): string[] {
    return [...new Set([...this.#asked, ...this.#later()])];
  }

  resolve(from: string, path: string): string {
    const key = linkKey(from, path);
    const file = this.#links.get(key) ?? inAnyCase(isAbsolute(path) ? path : join(dirname(from), path));
    this.#links.set(key, file);
    return file;
  }

  read(file: string, limit = MOST_BYTES): Uint8Array {
    this.#asked.add(file);
    const bytes = this.#contents.get(file) ?? readWithin(file, limit);
    this.#contents.set(file, bytes);
    return bytes;
  }

  /** What has been read so far, and what may be drawn later. */
  bundle(): FileBundle {
    for (const file of this.#later()) this.read(file);
    return { bundled: this.bundled, links: new Map(this.#links), contents: new Map(this.#contents) };
  }

  /** Trees and attractions ask for their images and font only when they are drawn. */
  #later(): string[] {
    return [
      ...this.#stockImages.flatMap((name) => this.bundled.images.get(name) ?? []),
      ...this.bundled.fonts.values(),
    ];
  }
}

function readWithin(file: string, limit: number): Uint8Array {
  try {
    const stats = statSync(file);
    if (stats.size > limit) {
      throw new Error(`it is ${(stats.size / MEGABYTE).toFixed(1)} MB, over the limit of ${limit / MEGABYTE} MB`);
    }
    // A device or a pipe has no size to check, and cannot be read a second time.
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not a regular file');
    return readFileSync(file);
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

/** A scene written on Windows or macOS may spell a path in another letter case, or with other accents, than the disk. */
function inAnyCase(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = inAnyCase(dirname(path));
  const fold = (name: string) => name.normalize('NFC').toLowerCase();
  try {
    const [match, ...others] = readdirSync(folder).filter((name) => fold(name) === fold(basename(path)));
    return match === undefined || others.length > 0 ? path : join(folder, match);
  } catch {
    return path;
  }
}
