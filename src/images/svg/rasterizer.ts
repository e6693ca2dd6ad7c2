import type * as Takumi from '@takumi-rs/wasm';
import type { Box, Size } from '../../geometry/index.js';
import type { SvgImage } from './image.js';

/** Takumi's binding. Its public class wraps these calls in promises, and a painter cannot wait. */
interface Binding {
  registerFont(font: Uint8Array): unknown;
  render(node: Takumi.ImageNode, options: Size & { format: 'raw' }): Uint8Array;
  free(): void;
}

let loading: Promise<SvgRasterizer> | undefined;

/**
 * resvg, as Takumi compiles it to WebAssembly: the same pixels on every machine and in a browser. The build in
 * `@resvg/resvg-wasm` is of 2023, and crashes on a translucent group that lies off the page.
 */
export class SvgRasterizer {
  readonly #library: typeof Takumi;
  #last: { readonly fonts: readonly Uint8Array[]; readonly binding: Binding } | undefined;

  private constructor(library: typeof Takumi) {
    this.#library = library;
  }

  /** `wasm` is asked for once in a process. */
  static load(wasm: () => Promise<Uint8Array | Response>): Promise<SvgRasterizer> {
    loading ??= import('@takumi-rs/wasm').then(async (library) => {
      await library.default({ module_or_path: wasm() as Promise<Takumi.InitInput> });
      return new SvgRasterizer(library);
    });
    return loading;
  }

  /** One part of an image that is stretched to `size`, as RGBA with straight alpha. */
  rasterize(image: SvgImage, size: Size, part: Box): Uint8Array {
    const shown = { width: part.right - part.left, height: part.bottom - part.top };
    const node = { type: 'image', src: image.markup(size, part), ...shown } as const;
    try {
      return this.#bindingFor(image.fonts).render(node, { ...shown, format: 'raw' });
    } catch (error) {
      this.#last = undefined;
      throw new Error('the SVG rasterizer cannot draw it; simplify it, or export it as a PNG', { cause: error });
    }
  }

  /** Text falls back on any font that a binding has, so it must have just these. An image without text takes any. */
  #bindingFor(fonts: readonly Uint8Array[]): Binding {
    const last = this.#last;
    const isSame = last?.fonts.length === fonts.length && fonts.every((font, index) => font === last.fonts[index]);
    if (last && (isSame || fonts.length === 0)) return last.binding;
    last?.binding.free();
    const binding: Binding = Reflect.get(new this.#library.Renderer({ cacheMaxBytes: 0 }), 'inner');
    for (const font of fonts) binding.registerFont(font);
    this.#last = { fonts, binding };
    return binding;
  }
}
