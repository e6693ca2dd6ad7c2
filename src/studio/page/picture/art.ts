import { assetsOf, type Backend, type DisplayList, quote, type Size, type Surface } from '../../../kit/index.js';
import { type FileBundle, readImageHeader, typefaceOf } from '../../../scene/index.js';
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

/** By content, so that an image which has not changed is decoded once. `undefined` is one that cannot be. */
const decoded = new WeakMap<Uint8Array, Decoded | undefined>();
const decoding = new WeakMap<Uint8Array, Promise<unknown>>();

/** The images and fonts of a bundle of files. An image is decoded when it is first needed. */
export class Art {
  readonly #bundle: FileBundle;

  private constructor(bundle: FileBundle) {
    this.#bundle = bundle;
  }

  /** If only scenes have changed it gives `before` itself, so that whatever has been rasterized with it can be kept. */
  static of(bundle: FileBundle, before: Art | undefined): Art {
    return before && serves(before.#bundle, bundle) ? before : new Art(bundle);
  }

  /** What to wait for before a list can be painted. Nothing, if it can be painted now. */
  pending(list: DisplayList): Promise<unknown> | undefined {
    const missing = [...assetsOf(list)].map((asset) => this.#bytes(asset)).filter((bytes) => !decoded.has(bytes));
    const load = (bytes: Uint8Array) => {
      if (!decoding.has(bytes))
        decoding.set(
          bytes,
          decode(bytes).then((image) => decoded.set(bytes, image)),
        );
      return decoding.get(bytes);
    };
    return missing.length === 0 ? undefined : Promise.all(missing.map(load));
  }

  backend(forReading = false): Backend<CanvasImageSource> {
    return {
      createSurface: (width, height) => createSheet(width, height, forReading),
      image: (asset) => decoded.get(this.#bytes(asset)) ?? undrawable(asset),
      typeface: (asset) => typefaceOf(this.#bytes(asset)),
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
