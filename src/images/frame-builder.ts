import type { Size } from '../geometry/index.js';
import type { Animation, Frame } from './animation.js';
import type { ImagePlatform, PixelSurface } from './platform.js';

/** Builds the frames of an animated image, each on those before it. Going forwards costs one step a frame. */
export class FrameBuilder<Source> {
  readonly surface: PixelSurface<Source>;
  readonly #platform: ImagePlatform<Source>;
  readonly #frames: readonly Frame[];
  readonly #mediaType: string;
  /** The frame that the surface is ready for. */
  #next = 0;

  constructor(platform: ImagePlatform<Source>, { frames }: Animation, mediaType: string, { width, height }: Size) {
    this.surface = platform.createSurface(width, height);
    this.#platform = platform;
    this.#frames = frames;
    this.#mediaType = mediaType;
  }

  /** A new surface that holds one frame. Calls must not overlap. */
  async frame(index: number): Promise<PixelSurface<Source>> {
    const { context, width, height } = this.surface;
    const start = this.#frames.findLastIndex((frame, at) => at === 0 || (at <= index && this.#hidesAll(frame)));
    if (this.#next <= start || this.#next > index) {
      context.clearRect(0, 0, width, height);
      this.#next = start;
    }
    const picture = this.#platform.createSurface(width, height);
    for (const frame of this.#frames.slice(this.#next, index + 1)) {
      const place = [frame.x, frame.y, frame.width, frame.height] as const;
      const decoded = await this.#platform.decode(frame.file, this.#mediaType);
      const before = frame.disposal === 'restore' ? context.getImageData(...place) : undefined;
      if (!frame.blends) context.clearRect(...place);
      context.drawImage(decoded.source(), ...place);
      // Skia puts off drawing until pixels are read, and would hold every frame until then.
      const pixels =
        this.#next === index ? context.getImageData(0, 0, width, height) : context.getImageData(0, 0, 1, 1);
      if (this.#next === index) picture.context.putImageData(pixels, 0, 0);
      decoded.release();
      if (before) context.putImageData(before, frame.x, frame.y);
      else if (frame.disposal === 'clear') context.clearRect(...place);
      this.#next++;
    }
    return picture;
  }

  /** Whether nothing from before a frame shows, in it or after it. */
  #hidesAll({ x, y, width, height, blends, disposal }: Frame): boolean {
    const covers = x === 0 && y === 0 && width >= this.surface.width && height >= this.surface.height;
    return covers && !blends && disposal !== 'restore';
  }
}
