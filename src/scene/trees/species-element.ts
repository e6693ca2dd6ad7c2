import { typedName } from '../../drawing/index.js';
import {
  angleValue,
  anyText,
  colorValue,
  defineElement,
  escapeXml,
  flagValue,
  numberIn,
  oneOf,
  someText,
  wholeIn,
} from '../../schema/index.js';
import { type SpeciesOptions, TreeFactory } from '../../treelib/index.js';
import { HABIT_NAMES, MOST_CROP, MOST_GENERATIONS, SPREADS } from '../../treelib/internal.js';
import { imageValue, nameValue } from '../values/names.js';

export const RULE = defineElement({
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

const image = (doc: string) => ({ type: imageValue, doc });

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

/** The text of a `<species>` that reads back as these options. */
export function speciesMarkup({ rules = [], ...options }: SpeciesOptions): string {
  const attributes = (values: object) =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(
        ([name, value]) =>
          ` ${name.replace('Color', '-color')}="${escapeXml(value.image === undefined ? String(value) : typedName(value.image))}"`,
      )
      .join('');
  return `<species${attributes(options)}>${rules.map((rule) => `<rule${attributes(rule)}/>`).join('')}</species>`;
}
