import { fillIn } from '../document/index.js';

/** Bytes of one value. File systems take 255 in a name, which may hold two values and an ending. */
const MOST_BYTES = 100;
/** What some system forbids in a name, what would number a sequence, and what changes how the rest of a name reads. */
const UNSAFE = /[/\\:*?"<>|%\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A path with values in place of `{name}`. Whatever a value is, it stays inside one name of the path. */
export const fillPath = (pattern: string, valueFor: (name: string) => string | undefined): string =>
  fillIn(pattern, (name) => {
    const value = valueFor(name);
    return value === undefined ? undefined : safeName(value);
  });

function safeName(value: string): string {
  const { read } = new TextEncoder().encodeInto(value.normalize('NFC'), new Uint8Array(MOST_BYTES));
  const name = value.normalize('NFC').slice(0, read).trim().replace(UNSAFE, '_');
  // A dot at the start hides a file or climbs out of its folder, and Windows drops one at the end.
  return name.replace(/^\.+|\.+$/g, (dots) => '_'.repeat(dots.length)).replace(WINDOWS_DEVICE, '$&_') || '_';
}
