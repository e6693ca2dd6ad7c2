import { type Attribute, type Element, textOf } from '../schema/index.js';
import { asTyped, compactName, wordsOf } from './names.js';

/** One stored setting of a tree or basket. No storage format was set, so each student invented one. */
export interface Setting {
  /** The attribute of `<tree>` or `<basket>` that it stands for. */
  readonly field: string;
  readonly attribute: Attribute;
  readonly ofBasket: boolean;
  /** The number in its name or its element's, if there is one. */
  readonly number: number | undefined;
  /** Its name and its elements' names, joined by `compactName`. */
  readonly spelling: string;
  /** The actor that it is named after. */
  readonly actor?: string | undefined;
}

export const mentionsTree = (name: string): boolean => /tree/i.test(name.replace(/street/gi, ''));
export const mentionsBasket = (name: string): boolean => /basket/i.test(name);

/** Longer than any name of a setting. */
const MOST_LETTERS = 80;
/** Named like a setting of ours, but about something else: `growthRate`, `harvestCount`, `machineStart`. */
const UNRELATED = /machine|bug|rate|speed|factor|count|size|scale.|.scale|end$|end(frame|time)|stop|image|name/;
/** `harvested="false"` is a state, and an empty value was never set. */
const NO_VALUE = /^\s*(true|false|yes|no)?\s*$/i;

const ONE_TREE = String.raw`tree(\d+|one|two|three)`;
const coordinate = (axis: string) =>
  new RegExp(
    String.raw`(^|tree|basket|pos|position|loc|location|root|\d|one|two)${axis}(pos|position|loc|location)?\d*$`,
  );

/** The first that fits counts: "harvestStart" is a harvest. `$&` is the name itself. */
const FIELDS: readonly (readonly [RegExp, string])[] = [
  [/harvest|pick|^basket(frame|time)$/, 'harvest'],
  [new RegExp(`seed(?!.*(frame|time))|^${ONE_TREE}(num|number)?$`), 'seed'],
  [/^(regrow|grow|species|scale)$/, '$&'],
  [coordinate('x'), 'x'],
  [coordinate('y'), 'y'],
  [new RegExp(`start|plant|begin|grow|sprout|seed|delay|^(tree|${ONE_TREE})(frame|time)\\d*$`), 'start'],
];

const NUMBER_WORDS: readonly (readonly [RegExp, number])[] = [
  [/one|first|left|\ba\b|treea(seed|start|harvest|$)/, 1],
  [/two|second(?!s)|right|\bb\b|treeb(seed|start|harvest|$)/, 2],
  [/three|third|\bc\b|treec(seed|start|harvest|$)/, 3],
];

export function numberInName(name: string): number | undefined {
  const digits = /\d+/.exec(name)?.[0];
  const words = wordsOf(name).join(' ');
  return digits === undefined ? NUMBER_WORDS.find(([pattern]) => pattern.test(words))?.[1] : Number(digits);
}

/** What an attribute means, going by its name and that of whatever owns it. */
export function settingOf(
  name: string,
  attribute: Attribute,
  owner = '',
  number = numberInName(owner),
): Setting | undefined {
  const own = compactName(name);
  if (own.length > MOST_LETTERS || UNRELATED.test(own) || NO_VALUE.test(attribute.value)) return undefined;
  const field = FIELDS.find(([pattern]) => pattern.test(own))?.[1].replace('$&', own);
  if (field === undefined) return undefined;
  const ofBasket = mentionsBasket(owner + name) && ['x', 'y', 'scale'].includes(field);
  const ownNumber = numberInName(asTyped(name, attribute));
  return { field, attribute, ofBasket, number: ownNumber ?? number, spelling: compactName(owner) + own };
}

/** The settings in students' own elements, such as `<Trees><Tree1 Seed="0"/></Trees>`, and their unknown attributes. */
export function settingsInElements(elements: readonly Element[], outer = '', inherited?: number) {
  const settings: Setting[] = [];
  const unknownAttributes: { name: string; attribute: Attribute }[] = [];
  const trees: { name: string | undefined; number: number }[] = [];
  for (const element of elements) {
    const label = textOf(element, 'name');
    const owner = `${outer} ${element.name} ${label ?? ''}`;
    const isTree = inherited === undefined && isOneTree(element);
    const id = ['id', 'number', 'num', 'index'].map((name) => textOf(element, name) ?? '').join(' ');
    const number =
      numberInName(`${asTyped(element.name, element)} ${label ?? ''} ${id}`) ?? (isTree ? trees.length + 1 : inherited);
    if (isTree && number !== undefined) trees.push({ name: label, number });
    const value = element.text ?? element.attributes.get('value') ?? element.attributes.get('frame');
    const asSetting = value && settingOf(element.name, value, outer, isTree ? number : inherited);
    if (asSetting) settings.push(asSetting);
    for (const [name, attribute] of element.attributes) {
      const setting = settingOf(name, attribute, owner, number);
      if (setting) settings.push(setting);
      else if (!(asSetting && attribute === value) && !/^(name|id|number|num|index)$/.test(name))
        unknownAttributes.push({ name, attribute });
    }
    const inner = settingsInElements(element.children, owner, isTree ? number : inherited);
    for (const setting of inner.settings) settings.push(setting);
    for (const attribute of inner.unknownAttributes) unknownAttributes.push(attribute);
    for (const tree of inner.trees) trees.push(tree);
  }
  return { settings, unknownAttributes, trees };
}

/** `<Tree1>` is one tree; `<Trees>`, which holds others, and `<TreeSeed>5</TreeSeed>` are not. */
const isOneTree = ({ name, children }: Element) =>
  mentionsTree(name) &&
  !/^trees$|^trees?(list|info|data|settings)$|seed|start|harvest|basket/.test(name) &&
  !children.some(isOneTree);
