import { existsSync } from 'node:fs';
import { type Disk, digestOf, packagePath } from '../assets/index.js';
import { ATTRACTIONS } from '../fairground/index.js';
import type { FileList } from './protocol.js';

/** The files of one reading. The page asks for them by fingerprint, so no path that it sends is ever opened. */
export class Shelf {
  readonly list: FileList;
  readonly #contents = new Map<string, Uint8Array>();

  constructor(disk: Disk) {
    // The page may add a stock thing, or make an attraction ring, that the scene on disk has not asked for.
    for (const file of [...disk.bundled.scenes.values(), ...disk.bundled.sounds.values()]) disk.read(file);
    const samples = Object.keys(ATTRACTIONS)
      .map((kind) => [kind, packagePath(`fixtures/${kind}.anim`)] as const)
      .filter(([, file]) => existsSync(file));
    for (const [, file] of samples) {
      disk.admit(file);
      disk.read(file);
    }
    for (const file of disk.bundle().stamps.keys()) disk.read(file);
    const { bundled, links, contents } = disk.bundle();
    const { images, originals, fonts, sounds, scenes } = bundled;
    this.list = {
      bundled: {
        images: [...images],
        originals: [...originals],
        fonts: [...fonts],
        sounds: [...sounds],
        scenes: [...scenes],
      },
      links: [...links],
      samples,
      contents: [...contents].map(([file, bytes]) => {
        const key = digestOf(bytes);
        this.#contents.set(key, bytes);
        return [file, key];
      }),
    };
  }

  get(key: string): Uint8Array | undefined {
    return this.#contents.get(key);
  }
}
