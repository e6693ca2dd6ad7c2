import { wordsOf } from '../images/index.js';
import {
  DEPTHS,
  DETAILS,
  isPaired,
  KINDS,
  type Kind,
  LOWER_HALVES,
  NOUNS,
  PLURALS,
  POSES,
  SIDES,
  type Side,
} from './vocabulary.js';

/** What a layer's name says that it is. */
export interface Meaning {
  readonly kind: Kind;
  readonly side: Side | undefined;
  /** It is both of a pair, as `Eyes` is. */
  readonly isBoth: boolean;
  /** It is something on the part, as a pupil is. */
  readonly isDetail: boolean;
  /** It is surely the upper half of its limb, and not the whole or the lower half. */
  readonly isUpper: boolean;
  /** The words that are left, which may name a swap. */
  readonly rest: readonly string[];
}

/** Splits words that were run together, as in `leftarm`, `rleg` and `handl`. */
function splitCompound(word: string): string[] {
  if (NOUNS.has(word)) return [word];
  const splits = [/^(left|right|l|r)(.+)$/, /^(.+?)(left|right|l|r)$/].map((pattern) => pattern.exec(word)?.slice(1));
  return splits.find((halves) => halves?.some((half) => NOUNS.has(half))) ?? [word];
}

/**
 * Reads an everyday name, such as `Left Forearm`, `arm_L` or `Mouth O`. `around` is the meaning of the layer that it is
 * in, which lends it a side, and a noun if its own words name only a side or a swap.
 */
export function readLayerName(name: string, around?: Meaning): Meaning | undefined {
  const words = wordsOf(name)
    .flatMap(splitCompound)
    .filter((word) => word !== 'copy');
  // Of several nouns, as in `Head Mouth` or `Eye Brow`, the one furthest from the hips counts.
  const named = KINDS.findLast((one) => words.some((word) => NOUNS.get(word) === one));
  const found =
    named ?? (around && words.length > 0 && words.every((word) => qualifies(word, around)) ? around.kind : undefined);
  if (!found) return undefined;
  const kind = (words.some((word) => /^(lower|low|fore|bottom)$/.test(word)) && LOWER_HALVES[found]) || found;
  const nouns = words.filter((word) => NOUNS.get(word) === found);
  const sideIn = (table: typeof SIDES) => words.map((word) => table.get(word)).find((side) => side !== undefined);
  const side = isPaired(kind) ? (sideIn(SIDES) ?? sideIn(DEPTHS) ?? around?.side) : undefined;
  const isSide = (word: string) => isPaired(kind) && (SIDES.has(word) || DEPTHS.has(word));
  const isPlural = named ? nouns.some((noun) => PLURALS.test(noun) || noun === 'blink') : around?.isBoth === true;
  return {
    kind,
    side,
    isBoth: isPaired(kind) && !side && isPlural,
    isDetail: nouns.some((noun) => DETAILS.test(noun)),
    isUpper: words.some((word) => /^(up|thigh|bicep|shoulder)/.test(word)),
    rest: words.filter((word) => POSES[kind]?.has(word) || (!NOUNS.has(word) && !isSide(word))),
  };
}

/** Whether a word says which one of a kind something is. */
const qualifies = (word: string, { kind }: Meaning): boolean =>
  POSES[kind]?.has(word) === true ||
  (kind === 'Mouth' && /^[a-h]$/.test(word)) ||
  (kind in LOWER_HALVES && /^(upper|lower)$/.test(word)) ||
  (isPaired(kind) && SIDES.has(word));

/**
 * Whether a figure's mouths go by Rhubarb's letters, in which A is shut, and not by sounds, in which A is wide open.
 * Only Rhubarb has a B, a C, a G or an H.
 */
export const areLettered = (mouths: readonly Meaning[]): boolean =>
  mouths.some(({ rest }) => rest.some((word) => /^[bcgh]$/.test(word))) ||
  (mouths.some(({ rest }) => rest.includes('x')) &&
    !mouths.some(({ rest }) => rest.some((word) => /^(o|u|i|ai|m|mbp)$/.test(word))));

/** The standard name of the swap that a layer is, if its words give one. */
export function poseOf({ kind, rest }: Meaning, isLettered: boolean): string | undefined {
  const letter = kind === 'Mouth' && isLettered ? rest.find((word) => /^[a-hx]$/.test(word)) : undefined;
  const poses = [rest.join(''), ...rest].flatMap((word) => POSES[kind]?.get(word) ?? []);
  // An open smile is a smile.
  return letter?.toUpperCase() ?? poses.find((pose) => pose.length > 1) ?? poses[0];
}
