import { type FileBundle, type Files, filesOf } from '../document/index.js';
import { isSynthesized } from '../speech/index.js';
import { Cache, type CacheSettings } from './cache.js';
import { readAgain, type Stamp } from './read.js';
import { SpeechFiles } from './speech/speech-files.js';

/** A bundle whose large files are left on the disk. */
export interface DiskBundle extends FileBundle {
  readonly stamps: ReadonlyMap<string, Stamp>;
  /** Where synthesized lines are kept. They are not in the bundle: whoever mixes one fetches it, or makes it. */
  readonly cache: CacheSettings | undefined;
}

/** The files of a bundle, in another process on the same machine. */
export function filesOnDisk(bundle: DiskBundle): Files {
  const files = filesOf(bundle);
  const speech = new SpeechFiles(bundle.cache && new Cache(bundle.cache));
  const borrow = (file: string) => {
    const stamp = bundle.contents.has(file) ? undefined : bundle.stamps.get(file);
    return stamp ? readAgain(stamp) : (isSynthesized(file) && speech.synthesized(file)) || files.read(file);
  };
  return { ...files, read: borrow, borrow };
}
