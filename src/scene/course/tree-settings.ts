import { type Attribute, type Element, textOf } from '../../kit/index.js';
import { squeezed, wordsOf } from './inference.js';

/** One stored setting of a tree or basket. No storage format was set, so each student invented one. */
export interface Setting {
  /** The attribute of `<tree>` or `<basket>` that it stands for. */
  readonly field: string;
  readonly attribute: Attribute;
  readonly ofBasket: boolean;
  /** The number in its name or its element's, if there is one. */
  readonly number: number | undefined;
  /** Its name and its elements' names, squeezed together. */
  readonly spelling: string;
}

export const mentionsTree = (name: string): boolean => /tree/i.test(name.replace(/street/i, ''));
export const mentionsBasket = (name: string): boolean => /basket/i.test(name);

/** The first that fits counts: "harvestStart" is a harvest. */
const FIELDS: readonly (readonly [RegExp, string])[] = [
  [/harvest|pick/, 'harvest'],
  [/seed(?!.*(frame|time))/, 'seed'],
  [/^(regrow|grow|species)$/, '$&'],
  [/start|plant|begin|grow|sprout|seed/, 'start'],
  [/scale/, 'scale'],
  [/(^|tree|basket|pos|position|loc|location|root|\d|one|two)x(pos|position|loc|location)?\d*$/, 'x'],
  [/(^|tree|basket|pos|position|loc|location|root|\d|one|two)y(pos|position|loc|location)?\d*$/, 'y'],
];

const NUMBER_WORDS: readonly (readonly [RegExp, number])[] = [
  [/one|first|left|tree a\b/, 1],
  [/two|second(?!s)|right|tree b\b/, 2],
  [/three|third|tree c\b/, 3],
];

export function numberIn(name: string): number | undefined {
  const digits = /\d+/.exec(name)?.[0];
  const words = wordsOf(name).join(' ');
  return digits === undefined ? NUMBER_WORDS.find(([pattern]) => pattern.test(words))?.[1] : Number(digits);
}

/** What an attribute means, going by its name and that of whatever owns it. */
export function settingOf(
  name: string,
  attribute: Attribute,
  owner = '',
  number = numberIn(owner),
): Setting | undefined {
  const own = squeezed(name);
  const field = FIELDS.flatMap(([pattern, meaning]) => (pattern.test(own) ? [meaning.replace('$&', own)] : []))[0];
  if (field === undefined || /machine|bug/.test(own)) return undefined;
  const ofBasket = mentionsBasket(owner + name) && ['x', 'y', 'scale'].includes(field);
  return { field, attribute, ofBasket, number: numberIn(name) ?? number, spelling: squeezed(owner) + own };
}

/** The settings in students' own elements, such as `<Trees><Tree1 Seed="0"/></Trees>`, and what in them is none. */
export function settingsInElements(elements: readonly Element[], outer = '', inherited?: number) {
  const settings: Setting[] = [];
  const strangers: { name: string; attribute: Attribute }[] = [];
  const trees: { name: string | undefined; number: number }[] = [];
  for (const element of elements) {
    const label = textOf(element, 'name');
    const owner = `${outer} ${element.name} ${label ?? ''}`;
    const isTree = inherited === undefined && isOneTree(element);
    const id = ['id', 'number', 'num', 'index'].map((name) => textOf(element, name) ?? '').join(' ');
    const number = numberIn(`${element.name} ${label ?? ''} ${id}`) ?? (isTree ? trees.length + 1 : inherited);
    if (isTree && number !== undefined) trees.push({ name: label, number });
    const value = element.text ?? element.attributes.get('value') ?? element.attributes.get('frame');
    const asSetting = value && settingOf(element.name, value, outer, inherited);
    if (asSetting) settings.push(asSetting);
    for (const [name, attribute] of element.attributes) {
      const setting = settingOf(name, attribute, owner, number);
      if (setting) settings.push(setting);
      else if (!(asSetting && attribute === value) && !/^(name|id|number|num|index)$/.test(name))
        strangers.push({ name, attribute });
    }
    const inner = settingsInElements(element.children, owner, isTree ? number : inherited);
    for (const setting of inner.settings) settings.push(setting);
    for (const stranger of inner.strangers) strangers.push(stranger);
    for (const tree of inner.trees) trees.push(tree);
  }
  return { settings, strangers, trees };
}

/** `<Tree1>` is one tree; `<Trees>`, which holds others, and `<TreeSeed>5</TreeSeed>` are not. */
const isOneTree = ({ name, children }: Element) =>
  mentionsTree(name) && !/^trees$|seed|start|harvest/.test(name) && !children.some(isOneTree);
