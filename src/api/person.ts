import { MOODS } from '../acting/index.js';
import { openProject } from '../assets/index.js';
import { exportProject } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { peopleScene } from '../load/index.js';
import { AGES, BUILDS, traitsOf } from '../people/index.js';
import { LIMITS, oneOf, seedValue } from '../schema/index.js';
import { checkOptions, refuseBoth, typed } from './options.js';
import { OUTPUT_OPTIONS } from './shared-options.js';
import type { OutputOptions } from './types.js';
import { seedListOf } from './values.js';

export interface PersonOptions extends Pick<OutputOptions, 'scale' | 'transparent' | 'signal' | 'onWarning'> {
  /** A `.png` or an `.svg`. With none, nothing is written. */
  readonly output?: string | undefined;
  /** A whole number from 0 to 2^32-1, which names one person for good. By default, 1. */
  readonly seed?: number | undefined;
  /** Draws a labelled sheet, such as of `'1-24'`. */
  readonly seeds?: string | readonly number[] | undefined;
  /** `child`, `adult` or `elder`. By default, each seed's own. */
  readonly age?: string | undefined;
  /** `slim`, `average`, `sturdy` or `round`. By default, each seed's own. */
  readonly build?: string | undefined;
  /** One that `<feel>` takes. By default, `calm`. */
  readonly mood?: string | undefined;
}

/** What a seed chose, as the attributes of an `<actor>` would say it. */
export interface PersonState {
  readonly seed: number;
  readonly age: string;
  readonly build: string;
  readonly skin: string;
  readonly hair: string;
  readonly beard: string;
  readonly top: string;
  readonly pattern: string;
  readonly bottom: string;
  readonly hat: string;
  readonly shoes: string;
  readonly glasses: boolean;
}

export interface PersonResult {
  readonly people: readonly PersonState[];
  /** Missing if there was no `output`. */
  readonly written?: RenderResult;
}

const { output, scale, transparent, signal, onWarning } = OUTPUT_OPTIONS;
const OPTIONS = {
  output,
  scale,
  transparent,
  signal,
  onWarning,
  seed: typed(seedValue),
  seeds: typed(seedListOf('people')),
  age: typed(oneOf(AGES)),
  build: typed(oneOf(BUILDS)),
  mood: typed(oneOf(MOODS)),
};

/** Draws people from their seeds, for choosing one by eye. */
export async function person(options: PersonOptions = {}): Promise<PersonResult> {
  const checked = checkOptions(options, OPTIONS);
  refuseBoth(checked, 'seed', 'seeds');
  const { seed = 1, seeds = [seed], age, build, mood, output, ...rest } = checked;
  const people = seeds.map((one) => stateOf(one, traitsOf(one, { age, build })));
  if (output === undefined) return { people };
  const text = peopleScene(seeds, { ...(age && { age }), ...(build && { build }) }, mood, LIMITS.side);
  const project = await openProject('<person>', {}, Buffer.from(text));
  return { people, written: await exportProject(project, { ...rest, output, frame: undefined, frames: [[0, 0]] }) };
}

function stateOf(seed: number, traits: ReturnType<typeof traitsOf>): PersonState {
  const { age, build, skin, beard, pattern, shoeColor, glasses } = traits;
  const colored = (name: 'hair' | 'top' | 'bottom' | 'hat') => `${traits[`${name}Color`]} ${traits[name]}`;
  return {
    seed,
    age,
    build,
    skin,
    hair: colored('hair'),
    beard,
    top: colored('top'),
    pattern,
    bottom: colored('bottom'),
    hat: traits.hat === 'none' ? 'none' : colored('hat'),
    shoes: shoeColor,
    glasses,
  };
}
