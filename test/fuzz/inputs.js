import fc from 'fast-check';

const IS_LONG = process.env.MODE === 'long';
/** `npm run fuzz` makes this many times the runs. */
const LONG_FACTOR = 30;

/** fast-check's parameters. A failure prints its input and its seed; `FUZZ_SEED` chooses another seed. */
export const runs = (count) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: IS_LONG ? count * LONG_FACTOR : count,
});

/** Numbers at the edges of what is allowed, and just past them. */
export const EDGES = '0 -0 1 -1 2 7 0.5 30 100 1000 8192 1e6 1e9 -1e9 1e-9 5e-324 1e999 4294967296 0.1s 1s 90deg'.split(
  ' ',
);

const PIECES = [
  ...EDGES,
  ...'NaN Infinity 0x10 constructor __proto__ true red in-out cubic-bezier( rgb( hsl( deg s e E x'.split(' '),
  ...'M0 m L h C a z linear-gradient( radial-gradient( to at circle left px none'.split(' '),
  ...'+-.,/#%():° \t\n\0−٣é\ud800',
];

/** Text that is nearly a value of some kind. */
export const nearValue = fc.oneof(
  { weight: 6, arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join('')) },
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc
    .tuple(
      fc.constantFrom('cubic-bezier', 'rgb', 'rgba', 'hsl'),
      fc.array(fc.constantFrom(...EDGES), { minLength: 3, maxLength: 4 }),
    )
    .map(([name, numbers]) => `${name}(${numbers})`),
);

/** Where in some data there is a number that is not finite. */
export function notFinite(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite) ? [] : [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => notFinite(inner, `${path}.${key}`));
}

/** Up to `most` of some pieces, joined. */
export const madeOf = (pieces, most, separator = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: most }).map((chosen) => chosen.join(separator));

/** A good text with one or two stretches cut out, and one of `marks` in the place of each. */
export function damaged(good, marks) {
  const splice = fc.tuple(fc.nat(good.length), fc.constantFrom(0, 1, 20, 9999), fc.constantFrom(...marks));
  return fc
    .array(splice, { minLength: 1, maxLength: 2 })
    .map((splices) => splices.reduce((text, [at, cut, mark]) => text.slice(0, at) + mark + text.slice(at + cut), good));
}
