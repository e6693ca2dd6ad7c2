import type { Drawable, Typeface } from '../drawing/index.js';
import { ImageCache, SvgImage } from '../images/index.js';
import type { Library } from '../scene/index.js';
import { InputError, messageOf, type Problem, problemAt } from '../schema/index.js';
import { type CanvasSource, createSurface, NODE_PLATFORM } from './image-platform.js';

const ONE_PIXEL = { width: 1, height: 1 };
/** Pixels along the longer side of the bitmap that stands in for an SVG with text, whose fonts a viewer would lack. */
const STAND_IN_SIDE = 2048;

/** A scene's images and fonts, ready to draw. It serves `Replayer` as a back end. */
export class Artwork {
  readonly createSurface = createSurface;
  #library: Library;
  readonly #cache: ImageCache<CanvasSource>;

  constructor(library: Library) {
    this.#library = library;
    this.#cache = new ImageCache(NODE_PLATFORM, (asset, error) => {
      throw new InputError([this.#problemOf(asset, error)]);
    });
  }

  /** Goes on to another scene with what has been decoded. An asset that both draw must be the same in both. */
  turnTo(library: Library): void {
    this.#library = library;
  }

  /** Readies whichever of these assets are images. Throws an `InputError` that names the file of a damaged one. */
  async prepare(assets: ReadonlySet<string>): Promise<void> {
    await this.#cache.pending(this.#library, assets);
  }

  /** An error for each of the user's images that cannot be drawn. It decodes one at a time, but for those `passed` already. */
  async verify(passed?: ReadonlySet<string>): Promise<Problem[]> {
    const errors: Problem[] = [];
    for (const { asset } of this.#library.images.named) {
      if (this.#library.images.isBundled(asset) || passed?.has(asset)) continue;
      const file = this.#library.images.get(asset);
      try {
        if (file instanceof SvgImage)
          (await this.#cache.rasterizer()).rasterize(file, ONE_PIXEL, { left: 0, top: 0, right: 1, bottom: 1 });
        else (await NODE_PLATFORM.decode(file.bytes, file.mediaType)).release();
      } catch (error) {
        errors.push(this.#problemOf(asset, error));
      }
    }
    return errors;
  }

  image(asset: string): Drawable<CanvasSource> {
    return this.#cache.get(asset);
  }

  isFont(asset: string): boolean {
    return this.#library.isFont(asset);
  }

  typeface(asset: string): Typeface {
    return this.#library.typeface(asset);
  }

  /** A prepared image as a file that any viewer shows alike: still, upright, and needing no other file. */
  async standalone(asset: string): Promise<{ mediaType: string; bytes: Uint8Array }> {
    const file = this.#library.images.get(asset);
    const isSvg = file instanceof SvgImage;
    if (isSvg && file.fonts.length === 0) return { mediaType: file.mediaType, bytes: Buffer.from(file.markup()) };
    if (!isSvg && !file.animation && file.orientation === 1) return { mediaType: file.mediaType, bytes: file.bytes() };
    const scale = isSvg ? STAND_IN_SIDE / Math.max(file.width, file.height) : 1;
    const [width, height] = [Math.ceil(file.width * scale), Math.ceil(file.height * scale)];
    const surface = createSurface(width, height);
    this.image(asset).draw(surface.context, { x: 0, y: 0, width, height }, surface);
    return { mediaType: 'image/png', bytes: surface.canvas.toBuffer('image/png') };
  }

  #problemOf(asset: string, error: unknown): Problem {
    const file = this.#library.fileOf(asset);
    const message = `cannot use the image: ${messageOf(error)}`;
    const place = this.#library.images.named.find((picture) => this.#library.fileOf(picture.asset) === file)?.reference
      .place;
    return place ? problemAt(place, 'bad-image', `${file}: ${message}`) : { code: 'bad-image', file, message };
  }
}
