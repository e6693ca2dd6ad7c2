import type { Mouth } from './utterance.js';

/** For each mouth, the others from the most alike to the least. Shut mouths stand in for shut ones, and open for open. */
const STAND_INS: Readonly<Record<Mouth, string>> = {
  A: 'XGBFHECD',
  B: 'GCHXAEFD',
  C: 'HDEBFGXA',
  D: 'CHEBFGXA',
  E: 'FCHDBGXA',
  F: 'EBCGHDXA',
  G: 'BAXFHCED',
  H: 'CBEDGFXA',
  X: 'ABGFHECD',
};

/** What a rig with fewer mouths shows for `wanted`. With none at all, it is `wanted` itself. */
export function nearestMouth(wanted: Mouth, available: readonly Mouth[]): Mouth {
  const order = wanted + STAND_INS[wanted];
  return available.reduce(
    (best, mouth) => (order.indexOf(mouth) < order.indexOf(best) ? mouth : best),
    available[0] ?? wanted,
  );
}
