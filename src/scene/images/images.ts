import type { Library } from '../library.js';
import { splitVariant, variantName } from '../variants.js';
import { frameIndexAt } from './animation.js';
import { type NativeImage, readBitmap, readBundledSvg } from './image-file.js';
import { readSvg, type SvgDocument } from './svg/document.js';
import { SvgImage } from './svg/image.js';

export type ImageFile = NativeImage | SvgImage;

/** By content. An editor reads a scene again at every step of a drag. */
const READ = new WeakMap<Uint8Array, NativeImage | SvgDocument>();

/** The images of a scene, by their names in display lists. */
export class Images {
  readonly #library: Library;
  readonly #files = new Map<string, ImageFile>();
  #areAnimated = false;

  constructor(library: Library) {
    this.#library = library;
  }

  /** Whether any image that has been read is an animation. */
  get areAnimated(): boolean {
    return this.#areAnimated;
  }

  /** Throws an `Error` with the cause if it cannot be used. */
  get(asset: string): ImageFile {
    const file = this.#files.get(asset) ?? this.#read(asset);
    this.#files.set(asset, file);
    return file;
  }

  /** The name of what an image shows at a time of the movie. An animation's first frame has the file's own name. */
  at(asset: string, seconds: number): string {
    const file = this.#files.get(asset);
    const index = file && !(file instanceof SvgImage) && file.animation ? frameIndexAt(file.animation, seconds) : 0;
    return index === 0 ? asset : variantName(asset, String(index));
  }

  /** The other files that an image is drawn with. */
  dependenciesOf(asset: string): readonly Uint8Array[] {
    const file = this.#files.get(asset);
    return file instanceof SvgImage ? [...file.linked, ...file.fonts] : [];
  }

  #read(asset: string): ImageFile {
    const library = this.#library;
    const bytes = library.bytes(asset);
    if (library.isBundledImage(asset)) return readBundledSvg(bytes);
    const file = READ.get(bytes) ?? readBitmap(bytes) ?? readSvg(bytes);
    if (!file) throw new Error('it is not a PNG, JPEG, WebP, GIF, BMP or SVG image');
    READ.set(bytes, file);
    if ('root' in file) {
      return new SvgImage(file, { fonts: () => library.fonts.files, read: (path) => library.linked(asset, path) });
    }
    this.#areAnimated ||= file.animation !== undefined;
    return file;
  }
}

/** Which frame of an animation a name in a display list stands for. */
export const frameIndexOf = (asset: string): number => Number(splitVariant(asset).label) || 0;
