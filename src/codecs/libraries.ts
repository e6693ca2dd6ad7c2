import { createRequire } from 'node:module';
import type * as WebCodecs from '@napi-rs/webcodecs';
import type * as Mediabunny from 'mediabunny';
import { MachineError, messageOf } from '../schema/index.js';

// These are large, and many commands need neither, so each is loaded on first use.
const require = createRequire(import.meta.url);

export function mediabunny(): typeof Mediabunny {
  const library: typeof Mediabunny = require('mediabunny');
  // It would write its own remarks on a user's file to the console.
  library.Logging.level = library.LogLevel.Silent;
  return library;
}

export function webcodecs(): typeof WebCodecs {
  try {
    return require('@napi-rs/webcodecs');
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new MachineError(`the built-in codecs do not load on this system: ${cause}`, { cause: error });
  }
}

/** The binary of the optional package, whose download may have been skipped. */
export function staticFfmpegPath(): string | undefined {
  try {
    return require('ffmpeg-static') ?? undefined;
  } catch {
    return undefined;
  }
}
