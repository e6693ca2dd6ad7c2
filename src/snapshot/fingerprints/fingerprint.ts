/** Raise it in any release that makes an unchanged scene draw differently, bundled images included. */
export const DRAWING = 'drawing-2';

/** How fingerprints are made, and from what. Baselines of another scheme are judged by their pictures alone. */
export const SCHEME = `sums-1/${DRAWING}`;

/**
 * A 48-bit whole number of three fields: a hash of what is drawn, and two weighted sums of where, in steps. A hash of
 * rounded positions would flip whenever noise carried one of millions of numbers over a rounding boundary. A sum moves
 * by one step at most, so sums are compared with that much slack.
 */
export type Fingerprint = number;

/** Of something that is not drawn. */
export const ABSENT: Fingerprint = -1;

const FIELD = 2 ** 16;
const BYTES = 6;

/** `moved` is the same marks in other places. */
export type Likeness = 'same' | 'moved' | 'redrawn';

const wrapped = (value: number) => ((value % FIELD) + FIELD) % FIELD;

/** The hash's high bits offset the sums, so that all 32 of them count. */
export function fingerprintOf(hash: number, firstSteps: number, secondSteps: number): Fingerprint {
  const offset = hash >>> 16;
  const [first, second] = [wrapped(Math.round(firstSteps) + offset), wrapped(Math.round(secondSteps) + offset)];
  return (wrapped(hash) * FIELD + first) * FIELD + second;
}

export function likeness(one: Fingerprint, other: Fingerprint): Likeness {
  if (one === other) return 'same';
  const gap = (unit: number) => wrapped(Math.floor(one / unit) - Math.floor(other / unit));
  if (one === ABSENT || other === ABSENT || gap(FIELD * FIELD) !== 0) return 'redrawn';
  const isNear = (unit: number) => wrapped(gap(unit) + 1) <= 2;
  return isNear(FIELD) && isNear(1) ? 'same' : 'moved';
}

const scratch = Buffer.alloc(BYTES);

/** Eight characters of base64, or a dot. */
export function formatFingerprint(fingerprint: Fingerprint): string {
  if (fingerprint === ABSENT) return '.';
  scratch.writeUIntBE(fingerprint, 0, BYTES);
  return scratch.toString('base64');
}

export function parseFingerprint(text: string): Fingerprint | undefined {
  if (text === '.') return ABSENT;
  if (!/^[A-Za-z\d+/]{8}$/.test(text)) return undefined;
  scratch.write(text, 'base64');
  return scratch.readUIntBE(0, BYTES);
}
