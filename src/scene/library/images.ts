import { variantName } from '../../drawing/index.js';
import type { Size } from '../../geometry/index.js';
import { frameIndexAt, type ImageFile, readBundledSvg, readImage, SvgImage } from '../../images/index.js';
import { type Place, type Problems, quote, type Reference } from '../../schema/index.js';
import type { AssetFiles } from './asset-files.js';
import type { Fonts } from './fonts.js';

/** An image that a scene asks for by name. */
export interface NamedImage extends Size {
  /** Its name in display trees: a bundled name, or a file. */
  readonly asset: string;
  /** Where it was first asked for. */
  readonly reference: Reference;
}

/** The images of a scene, by their names in display trees. */
export class Images {
  readonly #files: AssetFiles;
  readonly #fonts: Fonts;
  readonly #problems: Problems;
  readonly #read = new Map<string, ImageFile>();
  readonly #named = new Map<string, NamedImage>();
  #areAnimated = false;

  constructor(files: AssetFiles, fonts: Fonts, problems: Problems) {
    this.#files = files;
    this.#fonts = fonts;
    this.#problems = problems;
  }

  /** Trees and attractions draw bundled images besides these. */
  get named(): NamedImage[] {
    return [...this.#named.values()];
  }

  /** Whether any image that has been read is an animation. */
  get areAnimated(): boolean {
    return this.#areAnimated;
  }

  /** Whether an image is appleseed's own, and not one of the user's that has taken its name. */
  isBundled(asset: string): boolean {
    return this.#files.bundled.originals.get(asset) === this.#files.fileOf(asset);
  }

  /** Reports what goes wrong at the reference's place, and then returns undefined. */
  load(reference: Reference): NamedImage | undefined {
    return this.#files.load('images', reference, (asset) => {
      const known = this.#named.get(asset);
      if (known) return known;
      const { width, height } = this.#getWithWarnings(asset, reference);
      const image = { width, height, asset, reference };
      this.#named.set(asset, image);
      return image;
    });
  }

  /**
   * Reads the user's images that stand in for bundled ones, since trees and attractions draw those without asking for
   * them. Warnings are given at `place`.
   */
  loadReplacements(place: Place): void {
    for (const asset of this.#files.bundled.originals.keys()) {
      if (this.isBundled(asset) || this.#named.has(asset)) continue;
      try {
        this.#getWithWarnings(asset, { name: this.#files.fileOf(asset), place });
      } catch {
        // One that cannot be used is an error only if it is drawn.
      }
    }
  }

  /** Throws an `Error` with the cause if it cannot be used. */
  get(asset: string): ImageFile {
    const known = this.#read.get(asset);
    if (known) return known;
    const bytes = () => this.#fonts.glyphImage(asset) ?? this.#files.borrow(asset);
    const surroundings = { fonts: () => this.#fonts.files, read: (path: string) => this.#files.linked(asset, path) };
    const file = this.isBundled(asset) ? readBundledSvg(bytes()) : readImage(bytes, surroundings);
    this.#areAnimated ||= animationIn(file) !== undefined;
    this.#read.set(asset, file);
    return file;
  }

  /** The name of what an image shows at a time of the movie. An animation's first frame has the file's own name. */
  at(asset: string, seconds: number): string {
    const animation = animationIn(this.#read.get(asset));
    const index = animation ? frameIndexAt(animation, seconds) : 0;
    return index === 0 ? asset : variantName(asset, String(index));
  }

  /** The other files that an image is drawn with. */
  dependenciesOf(asset: string): readonly Uint8Array[] {
    const file = this.#read.get(asset);
    return file instanceof SvgImage ? [...file.linked, ...file.fonts] : [];
  }

  #getWithWarnings(asset: string, { name, place }: Reference): ImageFile {
    const file = this.get(asset);
    for (const { code, cause } of file instanceof SvgImage ? file.warnings : []) {
      this.#problems.warn(place, code, `the image ${quote(name)} ${cause}`);
    }
    return file;
  }
}

const animationIn = (file: ImageFile | undefined) => (file instanceof SvgImage ? undefined : file?.animation);
