import { messageOf, Typeface } from '../../kit/index.js';
import type { Library } from '../library.js';
import type { Reference } from '../timeline/channel-kinds.js';

/** An editor reads a scene again at every step of a drag, and a font's tables would be a third of that work. */
const TYPEFACES = new WeakMap<Uint8Array, Typeface>();

export function typefaceOf(bytes: Uint8Array): Typeface {
  const typeface = TYPEFACES.get(bytes) ?? new Typeface(bytes);
  TYPEFACES.set(bytes, typeface);
  return typeface;
}

/** The fonts of a scene. */
export class Fonts {
  readonly #library: Library;
  readonly #typefaces = new Map<string, Typeface>();

  constructor(library: Library) {
    this.#library = library;
  }

  /** Whether an asset of a display list is a font, and not an image. */
  has(asset: string): boolean {
    return this.#typefaces.has(asset) || this.#library.bundled.fonts.has(asset);
  }

  typeface(asset: string): Typeface {
    const typeface = this.#typefaces.get(asset) ?? typefaceOf(this.#library.bytes(asset));
    this.#typefaces.set(asset, typeface);
    return typeface;
  }

  /** The PNG or SVG file of a colour glyph, if `asset` names one. */
  glyphImage(_asset: string): Uint8Array | undefined {
    return undefined;
  }

  /** Reports what goes wrong at the reference's place, and then returns undefined. */
  load(reference: Reference): string | undefined {
    return this.#library.load('fonts', reference, (asset) => {
      this.#library.bytes(asset);
      try {
        this.typeface(asset);
      } catch (error) {
        throw new Error(`it is not one TrueType, OpenType or WOFF font (${messageOf(error)})`);
      }
      return asset;
    });
  }
}
