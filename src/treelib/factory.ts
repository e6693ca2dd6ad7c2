import { Basket, type BasketOptions } from './basket.js';
import { ownSpecies, stockNamed } from './own-species.js';
import { MATURE } from './plant.js';
import { refusal } from './refusal.js';
import { SPECIES_NAMES, type Species, speciesOf } from './species.js';
import type { SpeciesOptions } from './species-options.js';
import { Tree } from './tree.js';

export interface TreeOptions {
  /** A whole number from 0 to 2^32-1. With the species, it names one tree. */
  readonly seed?: number | undefined;
  /** One of `TreeFactory.species`, or a species of your own; `apple` by default. */
  readonly species?: string | SpeciesOptions | undefined;
  /** Frames from sprouting to ripe fruit; 300 by default. */
  readonly grow?: number | undefined;
  /** The age at which it stops growing. By default it grows until it is mature. */
  readonly maxAge?: number | undefined;
  /** Frames that a new crop takes after a harvest. By default picked fruit stays gone. */
  readonly regrow?: number | undefined;
}

const LAST_SEED = 2 ** 32 - 1;

/** Makes trees and baskets. A bad option is a `RangeError` that names it, its value and the rule. */
export class TreeFactory {
  static readonly species = SPECIES_NAMES;
  /** The seed of a tree or basket that is given none. */
  static readonly defaultSeed: number = 42;

  createTree({
    seed = TreeFactory.defaultSeed,
    species = 'apple',
    grow = MATURE,
    maxAge,
    regrow,
  }: TreeOptions = {}): Tree {
    return new Tree(checkedSpecies(species), checkedSeed(seed), {
      grow: checkedFrames('grow', grow),
      maxAge: maxAge === undefined ? Infinity : checkedFrames('maxAge', maxAge),
      regrow: regrow === undefined ? undefined : checkedFrames('regrow', regrow),
    });
  }

  createBasket({ seed = TreeFactory.defaultSeed }: BasketOptions = {}): Basket {
    return new Basket(checkedSeed(seed));
  }
}

function checkedSpecies(species: string | SpeciesOptions): Species {
  if (typeof species === 'object' && species !== null) return ownSpecies(species);
  return speciesOf(species, stockNamed('species', species));
}

function checkedSeed(seed: number): number {
  if (Number.isInteger(seed) && seed >= 0 && seed <= LAST_SEED) return seed;
  throw refusal('seed', seed, `a whole number from 0 to ${LAST_SEED}`);
}

function checkedFrames(option: string, frames: number): number {
  if (Number.isFinite(frames) && frames > 0) return frames;
  throw refusal(option, frames, 'a number of frames above 0');
}
