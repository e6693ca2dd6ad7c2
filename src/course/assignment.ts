import { clamp } from '../geometry/index.js';
import { type Attribute, looseName } from '../schema/index.js';
import { compactName } from './names.js';
import type { Planting } from './plantings.js';
import { numberInName, type Setting, settingOf } from './tree-settings.js';

/** What a file stores of one tree or basket, by the attribute that each value stands for. */
export type StoredSettings = Record<string, Attribute>;

/** An attribute named just like a tree's actor is its seed, and one named like the basket's is the harvest frame. */
export function rootSetting(name: string, attribute: Attribute, plantings: readonly Planting[]): Setting | undefined {
  const owner = plantings.find(({ actor = '' }) => looseName(actor) === name);
  if (!owner) return settingOf(name, attribute);
  const setting = settingOf(owner.kind === 'tree' ? 'seed' : 'harvest', attribute);
  return setting && { ...setting, actor: owner.kind === 'tree' ? owner.actor : undefined };
}

const numbersOf = (settings: readonly Setting[]) =>
  [...new Set(settings.flatMap(({ number }) => number ?? []))].sort((one, other) => one - other);

/** How many trees, or baskets, some settings imply. `seed` together with `seed2` implies two. */
export function countOwners(settings: readonly Setting[]): number {
  const numbers = numbersOf(settings);
  const numbered = new Set(settings.flatMap(({ field, number }) => (number === undefined ? [] : field)));
  const hasTwin = settings.some(({ field, number }) => number === undefined && numbered.has(field));
  return Math.max(numbers.length, hasTwin ? 2 : Math.min(1, settings.length));
}

/** Gives each tree, or each basket, its settings. Its own setting overrides one that is for all of them. */
export function assignSettings(settings: readonly Setting[], owners: readonly Planting[]): StoredSettings[] {
  const ownerOf = ownerFinder(owners, numbersOf(settings));
  const shared: StoredSettings = {};
  const own = owners.map((): StoredSettings => ({}));
  for (const setting of settings) (own[ownerOf(setting)] ?? shared)[setting.field] = setting.attribute;
  return own.map((stored) => ({ ...shared, ...stored }));
}

/** The function returned gives the index of the one that a setting is for, or -1 if it is for all. */
function ownerFinder(owners: readonly Planting[], numbers: readonly number[]): (setting: Setting) => number {
  const names = owners.map(({ name }) => compactName(name));
  // "Tree" is in the name of every tree's settings, so it identifies none of them.
  const distinctive = names.map((name) =>
    names.filter((other) => other.includes(name)).length === 1 ? name : undefined,
  );
  const ownNumbers = owners.map(({ name }) => numberInName(name));
  const areNamesNumbered = numbers.every((number) => ownNumbers.includes(number));
  return ({ actor, number, spelling }) => {
    if (actor !== undefined) return owners.findIndex((owner) => owner.actor === actor);
    if (number === undefined) {
      return distinctive.findIndex((name) => name !== undefined && name !== 'tree' && spelling.includes(name));
    }
    if (areNamesNumbered) return ownNumbers.indexOf(number);
    if (numbers.length >= owners.length) return numbers.indexOf(number);
    return clamp(number - (numbers[0] === 0 ? 0 : 1), 0, owners.length - 1);
  };
}
