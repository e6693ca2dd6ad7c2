import {
  childrenNamed,
  didYouMean,
  type Element,
  Names,
  type ParseContext,
  placeOf,
  quote,
  readElement,
} from '../../schema/index.js';
import { type SpeciesOptions, TreeFactory } from '../../treelib/index.js';
import { faultsOf, grammarOf } from '../../treelib/internal.js';
import type { Library } from '../library/library.js';
import { RULE, SPECIES } from './species-element.js';

/** The attributes that only a grammar uses, and those that only a habit does. */
const OF_GRAMMAR = ['angle', 'generations'];
const OF_HABIT = ['habit', 'spread', 'crop'];

/** The species that a stage's trees can be. Of two with one name, the later counts. */
export class SpeciesRegistry {
  readonly #context: ParseContext;
  readonly #species = new Names<string | SpeciesOptions>(TreeFactory.species.map((name) => [name, name]));

  constructor(declarations: Element, context: ParseContext, library: Library) {
    this.#context = context;
    for (const element of childrenNamed(declarations, 'species')) {
      const species = readSpecies(element, context, library);
      if (species) this.#species.set(this.#species.match(species.name) ?? species.name, species);
    }
  }

  /** Those that the scene declares. */
  get own(): SpeciesOptions[] {
    return this.#species.values().filter((species) => typeof species === 'object');
  }

  get names(): string[] {
    return [...this.#species.keys()];
  }

  named(name: string): string | SpeciesOptions | undefined {
    return this.#species.get(name);
  }

  /** Reports an unknown name at the tree's `species`. */
  find(tree: Element, name: string): string | SpeciesOptions | undefined {
    const species = this.#species.get(name);
    if (species === undefined) {
      const message = `there is no species named ${quote(name)}${didYouMean(name, this.names)}`;
      this.#context.problems.error(placeOf(tree, 'species'), 'bad-value', message);
    }
    return species;
  }
}

/** One that has errors keeps only its name, so that its trees add no more of them. */
function readSpecies(element: Element, context: ParseContext, library: Library): SpeciesOptions | undefined {
  const { problems } = context;
  const values = readElement(element, SPECIES, context);
  if (!values) return undefined;
  const { name, from, habit, spread, crop, evergreen, axiom, angle, generations } = values;
  const rules = childrenNamed(element, 'rule').flatMap((child) => {
    const rule = readElement(child, RULE, context);
    return rule ? [{ rule, child }] : [];
  });
  const pictureOf = (attribute: 'leaf' | 'blossom' | 'fruit') => {
    const file = values[attribute];
    const loaded = file === undefined ? file : library.images.load({ name: file, place: placeOf(element, attribute) });
    return loaded && { image: loaded.asset, width: loaded.width, height: loaded.height };
  };
  const species: SpeciesOptions = {
    ...{ name, from, habit, spread, crop, evergreen, axiom, angle, generations },
    rules: rules.map(({ rule }) => rule),
    leaf: pictureOf('leaf'),
    blossom: pictureOf('blossom'),
    fruit: pictureOf('fruit'),
    leafColor: values['leaf-color'],
    autumnColor: values['autumn-color'],
    blossomColor: values['blossom-color'],
    fruitColor: values['fruit-color'],
    barkColor: values['bark-color'],
  };

  const warnOf = (attributes: readonly string[], cause: string) => {
    for (const attribute of attributes.filter((one) => element.attributes.has(one))) {
      problems.warn(
        placeOf(element, attribute),
        'no-effect',
        `"${attribute}" does nothing, since ${quote(name)} ${cause}`,
      );
    }
  };
  if (evergreen) warnOf(['autumn-color'], 'is evergreen');
  if (axiom !== undefined) warnOf(OF_HABIT, 'grows by its grammar');
  else if (rules.length > 0) {
    if (!element.attributes.has('axiom')) {
      problems.error(element, 'missing-attribute', `${quote(name)} has rules, so it needs an "axiom" to start from`);
    }
    return { name };
  } else {
    warnOf(OF_GRAMMAR, 'has no "axiom"');
    if (from === 'classic' && habit === undefined) warnOf(OF_HABIT, 'grows by the classic rule');
    return species;
  }
  const faults = faultsOf(grammarOf(species));
  for (const { field, rule = -1, message, isTooLarge } of faults) {
    problems.error(placeOf(rules[rule]?.child ?? element, field), isTooLarge ? 'limit' : 'bad-value', message);
  }
  return faults.length > 0 ? { name } : species;
}
