import { dirname, isAbsolute, join, normalize, resolve } from 'node:path';
import { type Bundled, checkContents, type Files, linkKey } from '../document/index.js';
import { InputError, optionName, quote } from '../schema/index.js';
import { isSynthesized, parseSpeechName } from '../speech/index.js';
import type { DiskBundle } from './bundle.js';
import { bundledFiles, imagesIn } from './bundled.js';
import type { CacheChoice } from './cache.js';
import { inAnyCase } from './letter-case.js';
import { MOST_BYTES, readAgain, readWithin, type Stamp, stampOf } from './read.js';
import { Root } from './root.js';
import { SpeechFiles } from './speech/speech-files.js';

/** A borrowed file of more bytes than this is not kept, so that 40 photos do not stay in every process's memory. */
const LARGE = 256 * 1024;

/** Characters. No system opens a longer path. */
const LONGEST_PATH = 4096;
/** Starts the name of a file that a scene may not read. No such name is ever looked for on the disk. */
const OUTSIDE = 'outside the root: ';

/** Keeps a scene inside the folder `root`. The scene and the cast are the files that the operator named. */
export interface Confinement {
  readonly root: string;
  readonly scene: string;
  readonly cast?: string | undefined;
}

export interface DiskOptions extends CacheChoice {
  /** A folder of images that replace the bundled ones of the same base name. */
  readonly images?: string | undefined;
  /** An `.anim` file of declarations that supply or override the scene's own. */
  readonly cast?: string | undefined;
  /** The folder outside which the scene may name no file. */
  readonly root?: string | undefined;
}

/** A scene's files on disk. Each is read once, or else checked to be unchanged, so one render never mixes two versions of a file. */
export class Disk implements Files {
  readonly bundled: Bundled;
  readonly #links = new Map<string, string>();
  readonly #contents: Map<string, Uint8Array>;
  readonly #stamps = new Map<string, Stamp>();
  readonly #asked = new Set<string>();
  readonly #root: Root | undefined;
  /** Files that may be read although they are outside the root. */
  readonly #admitted = new Set<string>();
  /** Those of them that are the operator's own work, so that what they name is admitted too. */
  readonly #trusted = new Set<string>();
  #inherited: ReadonlyMap<string, Uint8Array> = new Map();
  #speech = new SpeechFiles(undefined);

  /** `images` is a folder that overrides bundled images. `preloaded` files are taken as given, and not read. */
  constructor(images?: string, preloaded: Iterable<readonly [string, Uint8Array]> = [], confinement?: Confinement) {
    const { root, scene, cast } = confinement ?? {};
    const named = [scene, cast, images].filter((path) => path !== undefined);
    this.#root = root === undefined ? undefined : new Root(root, named);
    const bundled = bundledFiles();
    const replacements = images === undefined ? [] : [...imagesIn(this.#trust(images))];
    this.bundled = { ...bundled, images: new Map([...bundled.images, ...replacements]) };
    this.#contents = new Map(preloaded);
    for (const files of Object.values(bundled)) for (const file of files.values()) this.admit(file);
    for (const [, file] of replacements) this.#trust(file);
    if (cast !== undefined) this.#trust(cast);
    if (scene !== undefined && !this.#root?.spans(scene)) this.admit(scene);
  }

  /** The files of one scene, as the options for reading it allow. `bytes` stands in for what is in `scene`. */
  static forScene(scene: string, { images, cast, root, ...choice }: DiskOptions, bytes?: Uint8Array): Disk {
    const confinement = root === undefined ? undefined : { root, scene, cast };
    const disk = new Disk(images, bytes ? [[scene, bytes]] : [], confinement);
    disk.#speech = SpeechFiles.open(choice);
    return disk;
  }

  /** Takes the files that another reading has in memory from there, so that what was made of their bytes is kept too. */
  inherit(earlier: Disk): void {
    this.#inherited = earlier.#contents;
  }

  /** Reads a scene with `read`, and again if it has speech that must first be synthesized or measured. */
  settle<Reading>(read: () => Reading, signal?: AbortSignal): Promise<Reading> {
    return this.#speech.settle(read, (file) => checkContents(this.#readUnkept(file, 0)), signal);
  }

  /** Lets appleseed read a file wherever the root is. A scene still cannot name it by its path. */
  admit(file: string): void {
    this.#admitted.add(file);
  }

  /** Every file that was asked for, whether or not it was there, and those that may be drawn later. */
  get inputs(): string[] {
    return [...new Set([...this.#asked, ...this.#drawnLater()])];
  }

  resolve(from: string, path: string): string {
    const key = linkKey(from, path);
    const file = this.#links.get(key) ?? this.#find(from, path);
    this.#links.set(key, file);
    return file;
  }

  read(file: string, limit = MOST_BYTES): Uint8Array {
    const made = this.#contents.has(file) ? undefined : this.#speech.read(file);
    if (made && !isSynthesized(file)) this.#contents.set(file, made);
    if (made) return made;
    const stamp = this.#stamps.get(file);
    const bytes = this.#contents.get(file) ?? (stamp ? readAgain(stamp) : this.#readFirst(file, limit));
    if (!parseSpeechName(file)) this.#asked.add(file);
    this.#contents.set(file, bytes);
    return bytes;
  }

  borrow(file: string): Uint8Array {
    return this.#readUnkept(file, LARGE);
  }

  /** What has been read so far, and what may be drawn later. */
  bundle(): DiskBundle {
    for (const file of this.#drawnLater()) this.borrow(file);
    const [links, contents, stamps] = [new Map(this.#links), new Map(this.#contents), new Map(this.#stamps)];
    return { bundled: this.bundled, links, contents, stamps, cache: this.#speech.cache?.settings };
  }

  #readFirst(file: string, limit: number): Uint8Array {
    const path = this.#allowedPath(file);
    const known = this.#inherited.get(file);
    return known && known.length <= limit ? known : readWithin(path, limit);
  }

  /** Reads a file, and leaves it on the disk if it has more than `most` bytes or was left there before. */
  #readUnkept(file: string, most: number): Uint8Array {
    if (this.#contents.has(file) || parseSpeechName(file)) return this.read(file);
    const bytes = this.read(file);
    if (bytes.length <= most && !this.#stamps.has(file)) return bytes;
    this.#contents.delete(file);
    if (!this.#stamps.has(file)) this.#stamps.set(file, stampOf(resolve(this.#allowedPath(file))));
    return bytes;
  }

  #find(from: string, path: string): string {
    const root = this.#root;
    const typed = isAbsolute(path) ? path : join(dirname(from), path);
    if (typed.length > LONGEST_PATH) return root ? OUTSIDE + path : typed;
    if (!root) return inAnyCase(typed);
    if (this.#trusted.has(from) && !root.spans(typed)) {
      const file = inAnyCase(typed);
      return root.spans(file) ? file : this.#trust(file);
    }
    const file = inAnyCase(normalize(typed), (spelled) => root.locate(spelled));
    return root.locate(file) === undefined ? OUTSIDE + path : file;
  }

  /** The path at which a file may be read. */
  #allowedPath(file: string): string {
    const isFree = !this.#root || this.#admitted.has(file);
    const path = isFree ? file : file.startsWith(OUTSIDE) ? undefined : this.#root?.locate(file);
    if (path === undefined) throw new Error(`only files inside ${optionName('root')} may be read`);
    this.#asked.add(file);
    return path;
  }

  /** Takes a path from the operator. One inside the root may be anybody's work, so it is held to the root. */
  #trust(path: string): string {
    if (!this.#root?.spans(path)) {
      this.admit(path);
      this.#trusted.add(path);
    } else if (this.#root.locate(path) === undefined) {
      throw new InputError(`cannot use ${quote(path)}: it is a link that leads out of ${optionName('root')}`);
    }
    return path;
  }

  /** Trees and attractions ask for their images and font only when they are drawn. */
  #drawnLater(): string[] {
    return [
      ...[...this.bundled.originals.keys()].flatMap((name) => this.bundled.images.get(name) ?? []),
      ...this.bundled.fonts.values(),
    ];
  }
}
