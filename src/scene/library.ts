import {
  didYouMean,
  LIMITS,
  messageOf,
  type Place,
  type Problems,
  quote,
  type Size,
  type Typeface,
} from '../kit/index.js';
import type { Bundled, Files } from './files.js';
import { Images } from './images/images.js';
import { SvgImage } from './images/svg/image.js';
import { guardLimits } from './limits.js';
import { Fonts } from './text/fonts.js';
import type { Reference } from './timeline/channel-kinds.js';
import { splitVariant } from './variants.js';
import { parseXml, type XmlFile } from './xml/parse.js';

/** An image that a scene has loaded. */
export interface Picture extends Size {
  /** Its name in display lists: a bundled name, or a file. */
  readonly asset: string;
  /** Where it was first asked for. */
  readonly reference: Reference;
}

const LFS_POINTER = 'version https://git-lfs';
const NOUNS = { images: 'image', fonts: 'font', sounds: 'sound', scenes: 'scene' } as const;

/** A name without a folder or an extension is looked up among the bundled files. */
export const isBareName = (name: string): boolean => !/[./\\]/.test(name);

/** A scene's images, fonts, sounds and included files, each loaded once. */
export class Library {
  readonly fonts = new Fonts(this);
  readonly images = new Images(this);
  readonly #files: Files;
  readonly #problems: Problems;
  readonly #pictures = new Map<string, Picture>();

  constructor(files: Files, problems: Problems) {
    this.#files = files;
    this.#problems = problems;
  }

  get bundled(): Bundled {
    return this.#files.bundled;
  }

  /** The images that the scene asks for by name. Trees and attractions draw bundled ones besides. */
  get pictures(): Picture[] {
    return [...this.#pictures.values()];
  }

  /** The file behind an asset of a display list, or a sound. */
  fileOf(name: string): string {
    const { asset } = splitVariant(name);
    const { images, fonts, sounds } = this.#files.bundled;
    return images.get(asset) ?? fonts.get(asset) ?? sounds.get(asset) ?? asset;
  }

  bytes(asset: string): Uint8Array {
    const bytes = this.fonts.glyphImage(asset) ?? this.#files.read(this.fileOf(asset));
    if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER) {
      throw new Error('it is a Git LFS pointer and not the file itself; run "git lfs pull"');
    }
    if (bytes.length === 0) throw new Error('the file is empty');
    return bytes;
  }

  /** Whether an image is appleseed's own, and not one of the user's that has taken its name. */
  isBundledImage(asset: string): boolean {
    return this.bundled.originals.get(asset) === this.fileOf(asset);
  }

  /** A file that an image names by a path from its own folder. */
  linked(asset: string, path: string): Uint8Array {
    return this.bytes(this.#files.resolve(this.fileOf(asset), path));
  }

  isFont(asset: string): boolean {
    return this.fonts.has(asset);
  }

  typeface(asset: string): Typeface {
    return this.fonts.typeface(asset);
  }

  /** Each of these three reports what goes wrong at the reference's place, and then returns undefined. */
  loadImage(reference: Reference): Picture | undefined {
    return this.load('images', reference, (asset) => this.#pictures.get(asset) ?? this.#addPicture(asset, reference));
  }

  loadSound(reference: Reference): string | undefined {
    return this.load('sounds', reference, (asset) => (this.bytes(asset) ? asset : undefined));
  }

  /** Reads an included file, unless `wanted` says that it has been read already. Bad XML in it is thrown. */
  loadScene(reference: Reference, wanted: (file: string) => boolean): XmlFile | undefined {
    const found = this.load('scenes', reference, (asset) => {
      const file = this.#files.bundled.scenes.get(asset) ?? asset;
      return wanted(file) ? { file, bytes: this.#files.read(file, LIMITS.fileBytes) } : undefined;
    });
    return found && parseXml(found.file, found.bytes, guardLimits());
  }

  /**
   * Reads the user's images that stand in for bundled ones, since trees and attractions draw those without asking for
   * them. Warnings are given at `place`. An image that cannot be used is an error only if it is drawn.
   */
  loadReplacements(place: Place): void {
    for (const asset of this.bundled.originals.keys()) {
      if (this.isBundledImage(asset) || this.#pictures.has(asset)) continue;
      try {
        this.#readImage(asset, { name: this.fileOf(asset), place });
      } catch {}
    }
  }

  #addPicture(asset: string, reference: Reference): Picture {
    const { width, height } = this.#readImage(asset, reference);
    const picture = { width, height, asset, reference };
    this.#pictures.set(asset, picture);
    return picture;
  }

  #readImage(asset: string, { name, place }: Reference): Size {
    const file = this.images.get(asset);
    for (const { code, cause } of file instanceof SvgImage ? file.warnings : []) {
      this.#problems.warn(place, code, `the image ${quote(name)} ${cause}`);
    }
    return file;
  }

  /** Finds the file that a reference names, and turns what `load` throws into an error at the reference's place. */
  load<Loaded>(
    shelf: keyof typeof NOUNS,
    { name, place }: Reference,
    load: (asset: string) => Loaded,
  ): Loaded | undefined {
    const noun = NOUNS[shelf];
    const fail = (message: string) => void this.#problems.error(place, `bad-${noun}`, message);
    if (/^([a-z][a-z\d+.-]+:\/\/|data:)/i.test(name)) {
      return fail(
        `${quote(name)} is a URL, and appleseed downloads nothing; save the ${noun} beside the scene and give its path`,
      );
    }
    const bundled = this.#files.bundled[shelf];
    const bare = name.toLowerCase();
    if (isBareName(name) && !bundled.has(bare)) {
      const advice = didYouMean(name, bundled.keys()) || '; a file of your own needs its extension';
      return fail(`there is no bundled ${noun} ${quote(name)}${advice}`);
    }
    const asset = isBareName(name) ? bare : this.#files.resolve(place.source.file, name.replaceAll('\\', '/'));
    try {
      return load(asset);
    } catch (error) {
      const file = this.fileOf(asset);
      return fail(`cannot use the ${noun} ${quote(name)}${file === name ? '' : ` (${file})`}: ${messageOf(error)}`);
    }
  }
}
