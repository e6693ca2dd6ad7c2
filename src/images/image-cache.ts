import { type Context, type Drawable, splitVariant } from '../drawing/index.js';
import type { Rectangle, Size } from '../geometry/index.js';
import { type Animation, frameIndexOf } from './animation.js';
import { drawBitmap, drawPart } from './drawing.js';
import { FrameBuilder } from './frame-builder.js';
import { type NativeImage, SVG_TYPE, turned } from './image-file.js';
import { PixelBudget } from './pixel-budget.js';
import type { Decoded, ImagePlatform, PixelSurface } from './platform.js';
import type { ImageFile } from './read.js';
import { SvgImage } from './svg/image.js';
import { SvgRasterizer } from './svg/rasterizer.js';

/** What is behind the names in a display tree. */
interface ImageLibrary {
  readonly images: { get(asset: string): ImageFile };
  isFont(asset: string): boolean;
}

/** Painters keep an image at the size at which they draw it, so these hold only what that is made from. */
const BUDGET = { bitmaps: 16e6, frames: 12e6, builders: 12e6, tiles: 12e6 };
/** An SVG is rasterized whole up to this many pixels, and beyond that in tiles of this side, as they come into view. */
const [MOST_WHOLE, TILE] = [6e6, 2048];

/** A scene's images as things to draw, alike in Node and in a browser. Pixels are made when they are first drawn. */
export class ImageCache<Source> {
  readonly #platform: ImagePlatform<Source>;
  readonly #fail: (asset: string, error: unknown) => never;
  readonly #stills = new Map<string, Drawable<Source>>();
  readonly #bitmaps = new PixelBudget<Decoded<Source>>(BUDGET.bitmaps);
  readonly #frames = new PixelBudget<Drawable<Source>>(BUDGET.frames);
  readonly #builders = new PixelBudget<FrameBuilder<Source>>(BUDGET.builders);
  readonly #tiles = new PixelBudget<PixelSurface<Source>>(BUDGET.tiles);
  #queue: Promise<unknown> = Promise.resolve();

  /** `fail` throws the error that says an image cannot be drawn. */
  constructor(platform: ImagePlatform<Source>, fail: (asset: string, error: unknown) => never) {
    this.#platform = platform;
    this.#fail = fail;
  }

  /** What to wait for before the images among some assets can be drawn. Nothing, if they can be now. */
  pending(library: ImageLibrary, assets: ReadonlySet<string>): Promise<void> | undefined {
    const isMissing = (asset: string) => !library.isFont(asset) && !this.#find(asset);
    if (![...assets].some(isMissing)) return undefined;
    const loading = this.#queue.then(async () => {
      this.#frames.pinned = assets;
      for (const asset of assets) {
        if (isMissing(asset)) await this.#load(library, asset).catch((error: unknown) => this.#fail(asset, error));
      }
    });
    this.#queue = loading.catch(() => undefined);
    return loading;
  }

  /** An animation's frame may be let go by the next call of `pending`. */
  get(asset: string): Drawable<Source> {
    const image = this.#find(asset);
    if (!image) throw new Error(`the image ${asset} was not prepared`);
    return image;
  }

  rasterizer(): Promise<SvgRasterizer> {
    return SvgRasterizer.load(() => this.#platform.rasterizerWasm());
  }

  #find(asset: string): Drawable<Source> | undefined {
    return this.#stills.get(asset) ?? this.#frames.get(asset);
  }

  async #load(library: ImageLibrary, asset: string): Promise<void> {
    const file = library.images.get(asset);
    if (file instanceof SvgImage) this.#stills.set(asset, this.#vector(asset, file, await this.rasterizer()));
    else if (file.animation) await this.#loadFrame(asset, file, file.animation);
    else {
      this.#bitmaps.makeRoom(file.width * file.height);
      this.#stills.set(asset, this.#native(asset, file, await this.#platform.decode(file.bytes, file.mediaType)));
    }
  }

  #native(asset: string, file: NativeImage, decoded: Decoded<Source>): Drawable<Source> {
    const { width, height } = file;
    if (file.mediaType === SVG_TYPE) {
      const draw: Drawable<Source>['draw'] = (context, place, room) =>
        drawPart(context, decoded.source(), file, place, room);
      return { width, height, isVector: true, draw };
    }
    const keep = () => this.#bitmaps.get(asset) ?? this.#bitmaps.put(asset, decoded, width * height, decoded.release);
    keep();
    return { width, height, draw: (context, place) => drawBitmap(context, keep().source(), file, place) };
  }

  async #loadFrame(asset: string, file: NativeImage, animation: Animation): Promise<void> {
    const platform = this.#platform;
    const { width, height, mediaType, orientation } = file;
    const name = splitVariant(asset).asset;
    const start = () => {
      const builder = new FrameBuilder(platform, animation, mediaType, turned(file, orientation));
      return this.#builders.put(name, builder, width * height, () => platform.release(builder.surface));
    };
    const surface = await (this.#builders.get(name) ?? start()).frame(frameIndexOf(asset));
    const draw = (context: Context<Source>, place: Rectangle) => drawBitmap(context, surface.canvas, file, place);
    this.#frames.put(asset, { width, height, draw }, width * height, () => platform.release(surface));
  }

  #vector(asset: string, file: SvgImage, rasterizer: SvgRasterizer): Drawable<Source> {
    const tileAt = (size: Size, left: number, top: number, side: number) => {
      const key = `${size.width} ${size.height} ${left} ${top} ${asset}`;
      const known = this.#tiles.get(key);
      if (known) return known;
      const [width, height] = [Math.min(side, size.width - left), Math.min(side, size.height - top)];
      const tile = this.#platform.createSurface(width, height);
      const pixels = tile.context.createImageData(width, height);
      try {
        pixels.data.set(rasterizer.rasterize(file, size, { left, top, right: left + width, bottom: top + height }));
      } catch (error) {
        this.#fail(asset, error);
      }
      tile.context.putImageData(pixels, 0, 0);
      return this.#tiles.put(key, tile, width * height, () => this.#platform.release(tile));
    };
    const draw: Drawable<Source>['draw'] = (context, place, room) => {
      const side = place.width * place.height > MOST_WHOLE ? TILE : Math.max(place.width, place.height);
      const [right, bottom] = [
        Math.min(place.width, room.width - place.x),
        Math.min(place.height, room.height - place.y),
      ];
      const first = (offset: number) => side * Math.floor(Math.max(0, -offset) / side);
      context.imageSmoothingQuality = 'low';
      for (let top = first(place.y); top < bottom; top += side) {
        for (let left = first(place.x); left < right; left += side) {
          const { canvas, width, height } = tileAt(place, left, top, side);
          context.drawImage(canvas, place.x + left, place.y + top, width, height);
        }
      }
    };
    return { width: file.width, height: file.height, draw };
  }
}
