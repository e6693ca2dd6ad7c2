import type { Random } from '../../geometry/index.js';
import { quote, thousands } from '../../schema/index.js';

export interface GrammarRule {
  /** The letter that it rewrites. */
  readonly for: string;
  readonly to: string;
  /** From 0 to 1. Rules for one letter that give none share what the others leave. */
  readonly chance?: number | undefined;
}

/** A Lindenmayer system, and the angle of its turtle's turns in radians. */
export interface Grammar {
  readonly axiom: string;
  readonly rules: readonly GrammarRule[];
  readonly generations: number;
  readonly angle: number;
}

/** What is wrong with a grammar: in which field, and of which rule if it is a rule's. */
export interface GrammarFault {
  readonly field: 'axiom' | 'generations' | keyof GrammarRule;
  readonly rule?: number;
  readonly message: string;
  readonly isTooLarge?: boolean;
}

export const MOST_GENERATIONS = 50;
/** In all rules together, which bounds the work of measuring a plant. */
const MOST_RULE_SYMBOLS = 10_000;
/** How many of each a plant may have in any generation, if every chance went the way that makes most. */
const SIZES = [
  { noun: 'limbs', most: 20_000, counts: (symbol: string) => symbol === 'F' },
  { noun: 'leaves', most: 5000, counts: (symbol: string) => symbol === 'L' },
  { noun: 'fruit', most: 1000, counts: (symbol: string) => symbol === 'A' },
  { noun: 'symbols', most: 250_000, counts: () => true },
] as const;
/** Chances such as 0.1, 0.2 and 0.7 do not add up to exactly 1. */
const ROUNDING = 1e-9;

/** Spaces mean nothing, and a minus sign pasted from a book is a hyphen. */
const symbolsOf = (text: string): string => text.replace(/\s/g, '').replace(/[−–]/g, '-');

/** Everything that is wrong with a grammar. Its size is worked out without expanding it. */
export function faultsOf(grammar: Grammar): GrammarFault[] {
  const { axiom, rules } = grammar;
  const faults: GrammarFault[] = [];
  const note = (field: GrammarFault['field'], message: string | undefined, rule?: number) =>
    message && faults.push({ field, message, ...(rule === undefined ? {} : { rule }) });
  note('axiom', misspelling('the axiom', axiom));
  let written = 0;
  const totals = new Map<string, number>();
  for (const [index, { for: letter, to, chance = 0 }] of rules.entries()) {
    const total = (totals.get(letter) ?? 0) + chance;
    totals.set(letter, total);
    written += 1 + to.length;
    if (written > MOST_RULE_SYMBOLS) {
      const message = `the rules have more symbols than the limit of ${thousands(MOST_RULE_SYMBOLS)}`;
      return [...faults, { field: 'to', rule: index, message, isTooLarge: true }];
    }
    if (!/^[A-Za-z\d]$/.test(letter)) note('for', `a rule is for one letter or digit, not ${quote(letter)}`, index);
    note('to', misspelling(`the rule for ${quote(letter)}`, to), index);
    if (chance > 0 && total > 1 + ROUNDING) {
      note('chance', `the chances of the rules for ${quote(letter)} add up to more than 1`, index);
    }
  }
  return faults.length > 0 ? faults : sizeFaults(grammar);
}

function misspelling(what: string, text: string): string | undefined {
  const stray = /[^A-Za-z\d+\-[\]|]/u.exec(symbolsOf(text));
  if (stray) return `${what} has ${quote(stray[0])}, but may hold only letters, digits and + - [ ] |`;
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[[\]]/g)) {
    if (bracket === '[') open.push(index);
    else if (open.pop() === undefined) return `${what} has a "]" at character ${index + 1} that closes no "["`;
  }
  const [first] = open;
  return first === undefined ? undefined : `${what} has a "[" at character ${first + 1} that no "]" closes`;
}

/** For each letter that has rules, what it may become and with what chance. What no rule takes stays as it is. */
function choicesOf(rules: readonly GrammarRule[]): Map<string, { to: string; chance: number }[]> {
  return new Map(
    [...new Set(rules.map((rule) => rule.for))].map((letter) => {
      const own = rules.filter((rule) => rule.for === letter);
      const left = 1 - own.reduce((sum, { chance = 0 }) => sum + chance, 0);
      const sharing = own.filter(({ chance }) => chance === undefined).length;
      const choices = own.map(({ to, chance = left / sharing }) => ({ to: symbolsOf(to), chance }));
      if (sharing === 0) choices.push({ to: letter, chance: left });
      return [letter, choices.filter(({ chance }) => chance > ROUNDING)];
    }),
  );
}

function sizeFaults({ axiom, rules, generations }: Grammar): GrammarFault[] {
  const choices = [...choicesOf(rules)];
  const inAxiom = new Map<string, number>();
  for (const symbol of symbolsOf(axiom)) inAxiom.set(symbol, (inAxiom.get(symbol) ?? 0) + 1);
  const tallies = SIZES.map((size) => ({ ...size, byLetter: new Map<string, number>(), total: 0 }));
  for (let generation = 0; generation <= generations; generation++) {
    for (const tally of tallies) {
      const { noun, most, counts, byLetter } = tally;
      const sizeOf = (text: string) =>
        [...text].reduce((sum, one) => sum + (byLetter.get(one) ?? Number(counts(one))), 0);
      tally.total = [...inAxiom].reduce((sum, [symbol, count]) => sum + count * sizeOf(symbol), 0);
      if (tally.total > most) {
        const advice = generation > 0 ? `; set "generations" to ${generation - 1} or fewer` : '';
        const message = `the plant could have ${thousands(tally.total)} ${noun} in generation ${generation}, and the limit is ${thousands(most)}${advice}`;
        return [{ field: generation > 0 ? 'generations' : 'axiom', message, isTooLarge: true }];
      }
      const largest = (own: readonly { to: string }[]) => own.reduce((top, { to }) => Math.max(top, sizeOf(to)), 0);
      tally.byLetter = new Map(choices.map(([letter, own]) => [letter, largest(own)]));
    }
  }
  if (tallies[0]?.total) return [];
  return [
    { field: 'axiom', message: `the plant has no "F" in generation ${generations}, so there is nothing to draw` },
  ];
}

/** The symbols of a grammar's last generation. It must have no faults. */
export function expand({ axiom, rules, generations }: Grammar, random: Random): string {
  const choices = choicesOf(rules);
  const rewritten = (letter: string): string => {
    const own = choices.get(letter) ?? [];
    let roll = own.length > 1 ? random.real() : 0;
    for (const { to, chance } of own) {
      roll -= chance;
      if (roll < 0) return to;
    }
    return own.at(-1)?.to ?? letter;
  };
  let symbols = symbolsOf(axiom);
  for (let generation = 0; generation < generations; generation++) symbols = symbols.replace(/\w/g, rewritten);
  return symbols;
}
