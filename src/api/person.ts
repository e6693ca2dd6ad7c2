import { MOODS } from '../acting/index.js';
import { openProject } from '../assets/index.js';
import { exportProject } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { peopleScene } from '../load/index.js';
import { AGES, BUILDS, traitsOf } from '../people/index.js';
import { InputError, LIMITS, oneOf, optionName, seedValue } from '../schema/index.js';
import { checkOptions, typed } from './options.js';
import { OUTPUT_OPTIONS } from './shared-options.js';
import type { OutputOptions } from './types.js';
import { seedListValue } from './values.js';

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
  seeds: typed(seedListValue),
  age: typed(oneOf(AGES)),
  build: typed(oneOf(BUILDS)),
  mood: typed(oneOf(MOODS)),
};

/** Draws people from their seeds, for choosing one by eye. */
export async function person(options: PersonOptions = {}): Promise<PersonResult> {
  const { seed, seeds = [seed ?? 1], age, build, mood, output, ...rest } = checkOptions(options, OPTIONS);
  if (seed !== undefined && options.seeds !== undefined)
    throw new InputError(`give ${optionName('seed')} or ${optionName('seeds')}, not both`);
  const people = seeds.map((one): PersonState => {
    const traits = traitsOf(one, { age, build });
    const [hair, top, bottom, hat] = (['hair', 'top', 'bottom', 'hat'] as const).map(
      (name) => `${traits[`${name}Color`]} ${traits[name]}`,
    ) as [string, string, string, string];
    const { skin, beard, pattern, shoeColor: shoes, glasses } = traits;
    return {
      seed: one,
      age: traits.age,
      build: traits.build,
      skin,
      hair,
      beard,
      top,
      pattern,
      bottom,
      hat: traits.hat === 'none' ? 'none' : hat,
      shoes,
      glasses,
    };
  });
  if (output === undefined) return { people };
  const text = peopleScene(seeds, { ...(age && { age }), ...(build && { build }) }, mood, LIMITS.side);
  const project = await openProject('<person>', {}, Buffer.from(text));
  return { people, written: await exportProject(project, { ...rest, output, frame: undefined, frames: [[0, 0]] }) };
}
