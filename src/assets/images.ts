import type { Image } from '@napi-rs/canvas';
import { InputError, messageOf, type Problem, problemAt, type Size, type Typeface } from '../kit/index.js';
import { type Library, readImageHeader } from '../scene/index.js';
import { packagePath } from './package.js';
import { skia } from './skia.js';

export interface DecodedImage extends Size {
  readonly source: Image;
  readonly mediaType: string;
}

/** A scene's images and fonts, ready to draw. Each image is decoded once, when it is first needed. */
export class Artwork {
  readonly #library: Library;
  readonly #images = new Map<string, DecodedImage>();

  constructor(library: Library) {
    this.#library = library;
  }

  /** Decodes whichever of these assets are images. Throws an `InputError` that names the file of a damaged one. */
  async prepare(assets: Iterable<string>): Promise<void> {
    for (const asset of assets) {
      if (this.#images.has(asset) || this.#library.isFont(asset)) continue;
      try {
        this.#images.set(asset, await decode(this.#library.bytes(asset)));
      } catch (error) {
        throw new InputError([
          {
            code: 'bad-image',
            file: this.#library.fileOf(asset),
            message: `cannot use the image: ${messageOf(error)}`,
          },
        ]);
      }
    }
  }

  /** An error for each of the user's images that cannot be decoded. */
  async verify(): Promise<Problem[]> {
    const errors: Problem[] = [];
    for (const { asset, reference } of this.#library.pictures) {
      if (this.#library.fileOf(asset).startsWith(packagePath('images'))) continue;
      await this.prepare([asset]).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        errors.push(problemAt(reference.place, 'bad-image', error.message));
      });
    }
    return errors;
  }

  image(asset: string): DecodedImage {
    const image = this.#images.get(asset);
    if (!image) throw new Error(`the image ${asset} was not prepared`);
    return image;
  }

  typeface(asset: string): Typeface {
    return this.#library.typeface(asset);
  }

  bytes(asset: string): Uint8Array {
    return this.#library.bytes(asset);
  }
}

async function decode(bytes: Uint8Array): Promise<DecodedImage> {
  // The header is checked first, so that a small file cannot make the decoder allocate a huge picture.
  const { width, height, mediaType } = readImageHeader(bytes);
  // Given a string, `loadImage` would fetch a URL.
  const source = await skia()
    .loadImage(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
    .catch((error: unknown) => {
      throw new Error(`it is damaged (${messageOf(error)})`);
    });
  return { width, height, mediaType, source };
}
