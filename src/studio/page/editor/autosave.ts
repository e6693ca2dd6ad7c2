import type { Imported } from '../../protocol.js';

/** The scene's text at one step of the work. */
export interface Version {
  readonly bytes: Uint8Array;
  /** The fingerprint of the file that it was edited from, and that file's bytes if they are still known. */
  readonly base: string;
  readonly ancestor: Uint8Array | undefined;
}

/** Bytes that are turned into characters by one call. */
const CHUNK_BYTES = 8192;
/** How long a reloaded page waits for the page before it to let go of its work. */
const HANDOVER_MS = 1000;
const MOST_IMPORTS = 100;

/**
 * Unsaved work, as the browser keeps it between loads of the page. Each tab has an entry of its own, and holds a lock
 * on it while it is open, so that no other tab takes it or writes over it.
 */
export class Autosave {
  readonly #path: string;
  readonly #key: string;
  #ancestor: Uint8Array | undefined;

  private constructor(path: string, key: string) {
    this.#path = path;
    this.#key = key;
    unlessBlocked(() => sessionStorage.setItem(`tab:${path}`, key));
  }

  /** Takes up this tab's own work, or else the newest that a closed tab has left. */
  static async open(path: string): Promise<Autosave> {
    const prefix = `unsaved:${path}`;
    const stored = (unlessBlocked(() => Object.keys(localStorage)) ?? []).filter(
      (key) => key.split('\n')[0] === prefix,
    );
    const own = unlessBlocked(() => sessionStorage.getItem(`tab:${path}`)) ?? '';
    if (stored.includes(own) && (await lock(own, { signal: AbortSignal.timeout(HANDOVER_MS) })))
      return new Autosave(path, own);
    for (const key of stored.sort().reverse())
      if (await lock(key, { ifAvailable: true })) return new Autosave(path, key);
    const key = `${prefix}\n${Date.now()} ${crypto.randomUUID()}`;
    await lock(key, { ifAvailable: true });
    return new Autosave(path, key);
  }

  /** Returns false if the browser has no room for it, or keeps nothing. */
  keep({ bytes, base, ancestor }: Version): boolean {
    const isNewBase = ancestor !== this.#ancestor;
    if (isNewBase) this.forget();
    const storeWork = () => store(this.#key, `${base}\n${textOf(bytes)}`);
    // The ancestor is only for merging, so it gives up its room to the work itself.
    if (!storeWork()) {
      this.forget();
      return storeWork();
    }
    if (isNewBase && ancestor) store(`ancestor:${this.#key}`, textOf(ancestor));
    this.#ancestor = ancestor;
    return true;
  }

  recall(): Version | undefined {
    const [text, ancestor] = [this.#key, `ancestor:${this.#key}`].map((key) =>
      unlessBlocked(() => localStorage.getItem(key)),
    );
    if (!text) return undefined;
    const split = text.indexOf('\n');
    return {
      base: text.slice(0, split),
      bytes: bytesOf(text.slice(split + 1)),
      ancestor: ancestor ? bytesOf(ancestor) : undefined,
    };
  }

  forget(): void {
    this.#ancestor = undefined;
    for (const key of [this.#key, `ancestor:${this.#key}`]) unlessBlocked(() => localStorage.removeItem(key));
  }

  /** Files that were dropped on the page. Until the scene is saved, the server does not know that it names them. */
  get imports(): Imported[] {
    return unlessBlocked(() => JSON.parse(localStorage.getItem(`imported:${this.#path}`) ?? '[]')) ?? [];
  }

  noteImport(file: Imported): void {
    const others = this.imports.filter(({ name }) => name !== file.name);
    store(`imported:${this.#path}`, JSON.stringify([...others, file].slice(-MOST_IMPORTS)));
  }
}

/** The frame that this tab was on. */
export const recallFrame = (path: string): number => Number(unlessBlocked(() => sessionStorage.getItem(path))) || 0;

export const keepFrame = (path: string, frame: number): void =>
  unlessBlocked(() => sessionStorage.setItem(path, String(frame)));

/** Whether the lock could be had. It is then held until the page goes. */
const lock = (name: string, options: LockOptions) =>
  new Promise<boolean>((resolve) => {
    const hold = (granted: Lock | null) => {
      resolve(granted !== null);
      return granted && new Promise(() => undefined);
    };
    navigator.locks.request(name, options, hold).catch(() => resolve(false));
  });

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function textOf(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  }
  return text;
}

const bytesOf = (text: string) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));

/** A browser that is set to keep nothing throws on any use of its storage. */
function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
