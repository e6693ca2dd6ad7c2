import {
  angleValue,
  anyText,
  childrenNamed,
  colorValue,
  defineElement,
  didYouMean,
  type Element,
  escapeXml,
  fileValue,
  flagValue,
  Names,
  numberIn,
  oneOf,
  type ParseContext,
  placeOf,
  quote,
  readElement,
  someText,
  wholeIn,
} from '../../schema/index.js';
import { type SpeciesOptions, TreeFactory } from '../../treelib/index.js';
import { faultsOf, grammarOf, HABIT_NAMES, MOST_CROP, MOST_GENERATIONS, SPREADS } from '../../treelib/internal.js';
import type { Library } from '../library/library.js';
import { nameValue } from '../things/motion.js';

const RULE = defineElement({
  doc: "One rule of a species' grammar.",
  attributes: {
    for: { type: someText('one letter or digit'), required: true, doc: 'What it rewrites, in each generation.' },
    to: { type: anyText, required: true, doc: 'What that becomes.' },
    chance: {
      type: numberIn(0, 1),
      doc: 'How often it is taken. Rules for one letter that give none share what the others leave.',
    },
  },
});

const image = (doc: string) => ({ type: fileValue("a bundled image's name, or a path relative to this file"), doc });
const color = (doc: string) => ({ type: colorValue, doc });

export const SPECIES = defineElement({
  doc: 'A species of tree of your own: a stock one with changes, or the plant of a Lindenmayer grammar.',
  attributes: {
    name: { type: nameValue, required: true, doc: "What a tree's `species` calls it. It beats a stock one's name." },
    from: { type: oneOf(TreeFactory.species), default: 'apple', doc: 'The stock species that gives all the rest.' },
    habit: { type: oneOf(HABIT_NAMES), doc: 'A stock species whose way of growing it takes.' },
    spread: { type: numberIn(...SPREADS), doc: 'Multiplies the width of its crown.' },
    crop: { type: wholeIn(0, MOST_CROP), doc: 'How many fruit it bears, if its crown has room.' },
    evergreen: { type: flagValue, doc: 'It keeps its leaves.' },
    leaf: image('One leaf, pointing up.'),
    blossom: image('One flower, or a few.'),
    fruit: image('One fruit, with its stalk at the top.'),
    'leaf-color': color('Of its leaves in summer.'),
    'autumn-color': color('What its leaves turn.'),
    'blossom-color': color('Of its flowers.'),
    'fruit-color': color('Of its ripe fruit.'),
    'bark-color': color('Of its wood.'),
    axiom: {
      type: someText('symbols such as F[+F]X'),
      doc: 'Where a grammar starts. `F` is a limb, `f` a gap, `L` a leaf and `A` a fruit. `+` turns left, `-` right and `|` about, and `[` and `]` hold a branch.',
    },
    angle: { type: angleValue, doc: "Of a grammar's turns; 25 degrees by default." },
    generations: { type: wholeIn(0, MOST_GENERATIONS), doc: 'How often the rules are applied; 4 by default.' },
  },
  children: () => ({ rule: RULE }),
});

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

/** The text of a `<species>` that reads back as these options. */
export function speciesMarkup({ rules = [], ...options }: SpeciesOptions): string {
  const attributes = (values: object) =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ` ${name.replace('Color', '-color')}="${escapeXml(String(value.image ?? value))}"`)
      .join('');
  return `<species${attributes(options)}>${rules.map((rule) => `<rule${attributes(rule)}/>`).join('')}</species>`;
}
