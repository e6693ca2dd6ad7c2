import { type Bundled, checkContents, type Files } from '../../document/index.js';
import { splitVariant } from '../../drawing/index.js';
import { didYouMean, messageOf, type Problems, quote, type Reference } from '../../schema/index.js';

const NOUNS = {
  images: 'image',
  fonts: 'font',
  sounds: 'sound',
  scenes: 'scene',
  cues: 'cues',
  subtitles: 'subtitles',
} as const;

/** A name without a folder or an extension is looked up among the bundled files. */
export const isBareName = (name: string): boolean => !/[./\\]/.test(name);

/** The files behind the names that a scene and its display trees use. */
export class AssetFiles {
  readonly #files: Files;
  readonly #problems: Problems;

  constructor(files: Files, problems: Problems) {
    this.#files = files;
    this.#problems = problems;
  }

  get bundled(): Bundled {
    return this.#files.bundled;
  }

  fileOf(name: string): string {
    const { asset } = splitVariant(name);
    const { images, fonts, sounds } = this.bundled;
    return images.get(asset) ?? fonts.get(asset) ?? sounds.get(asset) ?? asset;
  }

  /** Throws an `Error` with the cause if the file cannot be read. */
  bytes(asset: string, limit?: number): Uint8Array {
    return checkContents(this.#files.read(this.fileOf(asset), limit));
  }

  /** As `bytes`, for a caller that will not keep them. */
  borrow(asset: string): Uint8Array {
    return checkContents(this.#files.borrow(this.fileOf(asset)));
  }

  /** A file that an asset names by a path from its own folder. */
  linked(asset: string, path: string): Uint8Array {
    return this.bytes(this.#files.resolve(this.fileOf(asset), path));
  }

  /** Whether a reference names a file that can be read. */
  exists({ name, place }: Reference): boolean {
    try {
      this.#files.borrow(this.#files.resolve(place.source.file, name.replaceAll('\\', '/')));
      return true;
    } catch {
      return false;
    }
  }

  /** Finds the file that a reference names, and turns what `load` throws into an error at the reference's place. */
  load<Loaded>(
    kind: keyof typeof NOUNS,
    { name, place }: Reference,
    load: (asset: string) => Loaded,
  ): Loaded | undefined {
    const noun = NOUNS[kind];
    const fail = (message: string) => void this.#problems.error(place, `bad-${noun}`, message);
    if (/^([a-z][a-z\d+.-]+:\/\/|data:)/i.test(name)) {
      return fail(
        `${quote(name)} is a URL, and appleseed downloads nothing; save the ${noun} beside the scene and give its path`,
      );
    }
    const bundled = kind === 'cues' || kind === 'subtitles' ? undefined : this.#files.bundled[kind];
    const bare = name.toLowerCase();
    const isBare = bundled !== undefined && isBareName(name);
    if (isBare && !bundled.has(bare)) {
      const advice = didYouMean(name, bundled.keys()) || '; a file of your own needs its extension';
      return fail(`there is no bundled ${noun} ${quote(name)}${advice}`);
    }
    const asset = isBare ? bare : this.#files.resolve(place.source.file, name.replaceAll('\\', '/'));
    try {
      return load(asset);
    } catch (error) {
      const file = this.fileOf(asset);
      return fail(`cannot use the ${noun} ${quote(name)}${file === name ? '' : ` (${file})`}: ${messageOf(error)}`);
    }
  }
}
