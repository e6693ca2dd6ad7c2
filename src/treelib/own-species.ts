import { faultsOf, type Grammar, MOST_GENERATIONS } from './grammar/grammar.js';
import { GrammarPlant } from './grammar/plant.js';
import type { Look, Range } from './look.js';
import type { Habit } from './orchard/habit.js';
import { ownLook } from './own-look.js';
import { refusal } from './refusal.js';
import { hasHabit, SPECIES_NAMES, type Species, STOCK, speciesOf } from './species.js';
import type { SpeciesOptions } from './species-options.js';

export const SPREADS: Range = [0.6, 1.4];
export const MOST_CROP = 60;
const GRAMMAR_DEFAULTS = { angle: (25 * Math.PI) / 180, generations: 4 } as const;
export const HABIT_NAMES = SPECIES_NAMES.filter((name) => hasHabit(STOCK[name]));

export function stockNamed(option: string, name: string, names: readonly string[] = SPECIES_NAMES): Habit | Look {
  const known = SPECIES_NAMES.find((one) => one === name && names.includes(one));
  if (known === undefined) throw refusal(option, name, `one of ${names.join(', ')}`);
  return STOCK[known];
}

export const grammarOf = ({ axiom = '', rules = [], angle, generations }: SpeciesOptions): Grammar => ({
  axiom,
  rules,
  angle: angle ?? GRAMMAR_DEFAULTS.angle,
  generations: generations ?? GRAMMAR_DEFAULTS.generations,
});

export function ownSpecies(options: SpeciesOptions): Species {
  const { name, from = 'apple', spread = 1, crop } = options;
  checkText('name', name);
  const base = stockNamed('from', from);
  const shape = options.habit === undefined ? base : stockNamed('habit', options.habit, HABIT_NAMES);
  const look = ownLook(base, shape, options);
  if (options.axiom !== undefined) {
    const grammar = checked(grammarOf(options));
    return { name, plant: (seed) => new GrammarPlant(grammar, look, seed) };
  }
  if (options.rules?.length) throw refusal('axiom', undefined, 'given, since there are rules');
  if (!hasHabit(shape)) return speciesOf(name, look);
  checkWithin('spread', spread, SPREADS);
  if (crop !== undefined) checkWithin('crop', crop, [0, MOST_CROP], true);
  const [narrowest, widest] = shape.crown.halfWidth;
  return speciesOf(name, {
    ...shape,
    ...look,
    crown: { ...shape.crown, halfWidth: [narrowest * spread, widest * spread] },
    crop: crop === undefined ? (hasHabit(base) ? base : shape).crop : [crop, crop],
  });
}

function checkText(option: string, value: unknown): void {
  if (typeof value !== 'string') throw refusal(option, value, 'text');
}

function checkWithin(option: string, value: number, [low, high]: Range, isWhole = false): void {
  if (typeof value === 'number' && value >= low && value <= high && (!isWhole || Number.isInteger(value))) return;
  throw refusal(option, value, `a ${isWhole ? 'whole ' : ''}number from ${low} to ${high}`);
}

function checked(grammar: Grammar): Grammar {
  checkWithin('generations', grammar.generations, [0, MOST_GENERATIONS], true);
  if (!Number.isFinite(grammar.angle)) throw refusal('angle', grammar.angle, 'a number of radians');
  checkText('axiom', grammar.axiom);
  if (!Array.isArray(grammar.rules)) throw refusal('rules', grammar.rules, 'a list of { for, to, chance }');
  for (const rule of grammar.rules) {
    checkText('the "for" of a rule', rule?.for);
    checkText('the "to" of a rule', rule.to);
    checkWithin('chance', rule.chance ?? 0, [0, 1]);
  }
  const [fault] = faultsOf(grammar);
  if (fault) throw new RangeError(fault.message);
  return grammar;
}
