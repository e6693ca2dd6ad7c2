import { type FileBundle, filesOf, isSceneFile } from '../../../document/index.js';
import { assetsOf, type Backend, type DisplayTree, type Surface, type Typeface } from '../../../drawing/index.js';
import { type Decoded, ImageCache, type ImagePlatform } from '../../../images/index.js';
import { Library } from '../../../scene/index.js';
import { messageOf, Problems, quote } from '../../../schema/index.js';
import { parseSpeechName } from '../../../speech/index.js';
import { blobOf } from '../link/server.js';

export type Sheet = Surface<CanvasImageSource> & {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
};

/** A canvas that is `forReading` stays in main memory, where single pixels are cheap to look at. */
export function createSheet(width: number, height: number, forReading = false): Sheet {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return { canvas, context: contextOf(canvas, forReading), width, height };
}

export function contextOf(canvas: HTMLCanvasElement, forReading = false): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: forReading });
  if (!context) throw new Error(`this browser cannot make a canvas of ${canvas.width}x${canvas.height} pixels`);
  return context;
}

/** In an `<img>`, an SVG runs no script and loads nothing. The browser frees the pixels by itself. */
async function decode(bytes: () => Uint8Array, mediaType: string): Promise<Decoded<CanvasImageSource>> {
  const image = new Image();
  image.src = URL.createObjectURL(blobOf(bytes(), mediaType));
  try {
    await new Promise((onload, fail) =>
      Object.assign(image, { onload, onerror: () => fail(new Error('it is damaged')) }),
    );
    return { source: () => image, release() {} };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

const BROWSER: ImagePlatform<CanvasImageSource> = {
  createSurface: (width, height) => createSheet(width, height, true),
  release: ({ canvas }) => Object.assign(canvas, { width: 0, height: 0 }),
  decode,
  rasterizerWasm: () => fetch('/rasterizer.wasm'),
};

function undrawable(asset: string, cause: unknown): never {
  throw new Error(`this browser cannot draw ${quote(asset)}: ${messageOf(cause)}`);
}

/** The images and fonts of a bundle of files. An image is decoded when it is first needed. */
export class Art {
  readonly #bundle: FileBundle;
  /** For lists that use the bundled files alone. */
  readonly #stock: Library;
  readonly #images = new ImageCache(BROWSER, undrawable);
  readonly #typefaces = new Map<string, Typeface>();

  private constructor(bundle: FileBundle) {
    this.#bundle = bundle;
    this.#stock = new Library(filesOf(bundle), new Problems());
  }

  /** If only scenes have changed it gives `before` itself, so that whatever has been rasterized with it can be kept. */
  static of(bundle: FileBundle, before: Art | undefined): Art {
    return before && serves(before.#bundle, bundle) ? before : new Art(bundle);
  }

  /**
   * What to wait for before a list can be painted. Nothing, if it can be painted now. `library` is that of the scene
   * that drew the list. The promise rejects if an image cannot be drawn.
   */
  pending(list: DisplayTree, library = this.#stock): Promise<void> | undefined {
    const assets = assetsOf(list);
    for (const asset of assets) if (library.isFont(asset)) this.#typefaces.set(asset, library.typeface(asset));
    return this.#images.pending(library, assets);
  }

  backend(forReading = false): Backend<CanvasImageSource> {
    return {
      createSurface: (width, height) => createSheet(width, height, forReading),
      image: (asset) => this.#images.get(asset),
      typeface: (asset) => this.#typefaces.get(asset) ?? this.#stock.typeface(asset),
    };
  }
}

const serves = (old: FileBundle, { bundled: { images }, contents }: FileBundle) =>
  [...images].every(([name, file]) => old.bundled.images.get(name) === file) &&
  [...contents].every(
    ([file, bytes]) => isSceneFile(file) || parseSpeechName(file) || old.contents.get(file) === bytes,
  );
