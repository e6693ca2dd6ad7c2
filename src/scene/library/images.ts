import { splitVariant, variantName } from '../../drawing/index.js';
import type { Box, Size } from '../../geometry/index.js';
import { frameIndexAt, type ImageFile, type Layers, readBundledSvg, readImage, SvgImage } from '../../images/index.js';
import { type Place, type Problems, quote, type Reference } from '../../schema/index.js';
import { isSet } from '../things/sets.js';
import type { AssetFiles } from './asset-files.js';
import type { Fonts } from './fonts.js';

/** An image that a scene asks for by name. */
export interface NamedImage extends Size {
  /** Its name in display trees: a bundled name, or a file. */
  readonly asset: string;
  /** Where it was first asked for. */
  readonly reference: Reference;
  /** If it is a layer, the box of its file's picture that it shows. */
  readonly crop?: Box | undefined;
}

/** Such as `mia.svg#Head`. */
const LAYER_OF_FILE = /^(.*?\.svg)(#.*)$/is;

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
    const bare = reference.name.toLowerCase();
    if (isSet(bare) && !this.#files.bundled.images.has(bare)) {
      const message = `${quote(reference.name)} is a set of several images, which only a <backdrop> can show`;
      return void this.#problems.error(reference.place, 'bad-image', message);
    }
    const [, path, layer] = LAYER_OF_FILE.exec(reference.name) ?? [];
    const isLayer = path !== undefined && layer !== undefined && !this.#files.exists(reference);
    return this.#files.load('images', isLayer ? { ...reference, name: path } : reference, (whole) => {
      const asset = isLayer ? variantName(whole, layer) : whole;
      const known = this.#named.get(asset);
      if (known) return known;
      const file = this.#getWithWarnings(asset, reference);
      const crop = file instanceof SvgImage ? file.crop : undefined;
      const image = { width: file.width, height: file.height, asset, reference, crop };
      this.#named.set(asset, image);
      return image;
    });
  }

  /** Hands the layers of a user's SVG to `use`. What goes wrong, or what `use` throws, is an error at the reference's place. */
  withLayers<Result>(reference: Reference, use: (layers: Layers) => Result): Result | undefined {
    return this.#files.load('images', reference, (asset) => use(this.#svg(asset).layers));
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
    const { asset: whole, label } = splitVariant(asset);
    const file = label.startsWith('#') ? this.#svg(whole).layer(label.slice(1)) : this.#open(asset);
    this.#areAnimated ||= animationIn(file) !== undefined;
    this.#read.set(asset, file);
    return file;
  }

  #svg(asset: string): SvgImage {
    const file = this.get(asset);
    if (file instanceof SvgImage) return file;
    throw new Error('only an SVG file of your own has layers');
  }

  #open(asset: string): ImageFile {
    const bytes = () => this.#fonts.glyphImage(asset) ?? this.#files.borrow(asset);
    const surroundings = { fonts: () => this.#fonts.files, read: (path: string) => this.#files.linked(asset, path) };
    return this.isBundled(asset) ? readBundledSvg(bytes()) : readImage(bytes, surroundings);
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
