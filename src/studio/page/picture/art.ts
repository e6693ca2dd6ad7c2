import { type Backend, quote, type Size, type Surface, Typeface } from '../../../kit/index.js';
import { type FileBundle, readImageHeader } from '../../../scene/index.js';
import { blobOf } from '../link/server.js';

type Decoded = Size & { readonly source: CanvasImageSource };
export type Sheet = Surface<CanvasImageSource> & {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
};

/** A canvas that is `forReading` stays in main memory, where single pixels are cheap to look at. */
export function createSheet(width: number, height: number, forReading = false): Sheet {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: forReading });
  if (!context) throw new Error(`this browser cannot make a canvas of ${width}x${height} pixels`);
  return { canvas, context, width, height };
}

/** The decoded images and fonts of a bundle of files. */
export class Art {
  readonly #bundle: FileBundle;
  readonly #images: ReadonlyMap<Uint8Array, Decoded | undefined>;
  readonly #typefaces = new Map<Uint8Array, Typeface>();

  private constructor(bundle: FileBundle, images: ReadonlyMap<Uint8Array, Decoded | undefined>) {
    this.#bundle = bundle;
    this.#images = images;
  }

  /** If only scenes have changed it gives `before` itself, so that whatever has been rasterized with it can be kept. */
  static async load(bundle: FileBundle, before: Art | undefined): Promise<Art> {
    const known = before ? before.#images : new Map<Uint8Array, undefined>();
    if (before && serves(before.#bundle, bundle)) return before;
    const load = async (bytes: Uint8Array) =>
      [bytes, known.has(bytes) ? known.get(bytes) : await decode(bytes)] as const;
    return new Art(bundle, new Map(await Promise.all([...bundle.contents.values()].map(load))));
  }

  backend(forReading = false): Backend<CanvasImageSource> {
    return {
      createSurface: (width, height) => createSheet(width, height, forReading),
      image: (asset) => this.#images.get(this.#bytes(asset)) ?? undrawable(asset),
      typeface: (asset) => {
        const bytes = this.#bytes(asset);
        const typeface = this.#typefaces.get(bytes) ?? new Typeface(bytes);
        this.#typefaces.set(bytes, typeface);
        return typeface;
      },
    };
  }

  #bytes(asset: string): Uint8Array {
    const { bundled, contents } = this.#bundle;
    return contents.get(bundled.images.get(asset) ?? bundled.fonts.get(asset) ?? asset) ?? undrawable(asset);
  }
}

const serves = (old: FileBundle, { bundled: { images }, contents }: FileBundle) =>
  [...images].every(([name, file]) => old.bundled.images.get(name) === file) &&
  [...contents].every(([file, bytes]) => /\.anim$/i.test(file) || old.contents.get(file) === bytes);

function undrawable(asset: string): never {
  throw new Error(`this browser cannot draw ${quote(asset)}`);
}

/** Gives nothing for a file that is not an image. In an `<img>`, an SVG runs no script and loads nothing. */
async function decode(bytes: Uint8Array): Promise<Decoded | undefined> {
  const source = new Image();
  try {
    const { width, height, mediaType } = readImageHeader(bytes);
    source.src = URL.createObjectURL(blobOf(bytes, mediaType));
    await new Promise((onload, onerror) => Object.assign(source, { onload, onerror }));
    return { width, height, source };
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(source.src);
  }
}
