/** Unsaved work, as the browser keeps it between loads of the page. */
export interface Autosave {
  readonly bytes: Uint8Array;
  /** The fingerprint of the file that it was edited from. */
  readonly base: string;
}

/** Bytes that are turned into characters by one call. */
const CHUNK_BYTES = 8192;

const keyOf = (path: string) => `unsaved:${path}`;

/** Returns false if the browser has no room for it, or keeps nothing. */
export function keep(path: string, { bytes, base }: Autosave): boolean {
  let text = `${base}\n`;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  }
  try {
    localStorage.setItem(keyOf(path), text);
    return true;
  } catch {
    forget(path);
    return false;
  }
}

export function recall(path: string): Autosave | undefined {
  const text = unlessBlocked(() => localStorage.getItem(keyOf(path)));
  if (!text) return undefined;
  const split = text.indexOf('\n');
  return { base: text.slice(0, split), bytes: Uint8Array.from(text.slice(split + 1), (byte) => byte.charCodeAt(0)) };
}

export const forget = (path: string): void => unlessBlocked(() => localStorage.removeItem(keyOf(path)));

/** The frame that this tab was on. */
export const recallFrame = (path: string): number => Number(unlessBlocked(() => sessionStorage.getItem(path))) || 0;

export const keepFrame = (path: string, frame: number): void =>
  unlessBlocked(() => sessionStorage.setItem(path, String(frame)));

/** A browser that is set to keep nothing throws on any use of its storage. */
function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
