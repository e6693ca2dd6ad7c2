import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';

let loaded: typeof Canvas | undefined;

/** The canvas library, loaded on first use and without the system's fonts: no picture may depend on those. */
export function skia(): typeof Canvas {
  if (!loaded) {
    const before = process.env.DISABLE_SYSTEM_FONTS_LOAD;
    process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
    loaded = createRequire(import.meta.url)('@napi-rs/canvas') as typeof Canvas;
    if (before === undefined) delete process.env.DISABLE_SYSTEM_FONTS_LOAD;
    else process.env.DISABLE_SYSTEM_FONTS_LOAD = before;
  }
  return loaded;
}

const EMPTY_SVG = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')}`;

/**
 * Before its first SVG, Skia lists the system's fonts all the same, which can take a tenth of a second. It reads a data
 * URL on another thread, so this gets that done while the caller reads a scene.
 */
export function wakeSkia(): void {
  new (skia().Image)().src = EMPTY_SVG;
}
