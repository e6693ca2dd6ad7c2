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
  }
  return loaded;
}
