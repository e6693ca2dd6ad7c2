import { escapeXml } from '../../dist/schema/index.js';
import { allElements, childrenOf, elementOf } from './elements.js';

/** An element of the schema, as lines. */
function tag(name, attributes, ...content) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = `<xs:${name}${given.map(([key, value]) => ` ${key}="${escapeXml(value)}"`).join('')}`;
  const lines = content.flat(Infinity);
  return lines.length === 0 ? [`${start}/>`] : [`${start}>`, ...lines.map((line) => `  ${line}`), `</xs:${name}>`];
}

const note = (text) => `<xs:annotation><xs:documentation>${escapeXml(text)}</xs:documentation></xs:annotation>`;

/** What a value that has a param in it will be is known only to `check`. */
const WITH_PARAM = String.raw`.*\{.+\}.*`;

/** An editor offers the choices, and the pattern lets through whatever else is allowed. */
function simpleType(name, { choices, pattern }) {
  const words = choices?.map((value) => tag('enumeration', { value }));
  const forms = [words, tag('pattern', { value: [pattern, WITH_PARAM].filter(Boolean).join('|') })]
    .filter(Boolean)
    .map((facets) => tag('restriction', { base: 'xs:token' }, facets));
  const members = forms.map((form) => tag('simpleType', {}, form));
  return tag('simpleType', { name }, forms.length === 1 ? forms[0] : tag('union', {}, members));
}

/** The XML Schema of a version 1 file. It knows the shape of each value; ranges and names are for `check`. */
export function schema() {
  const simpleTypes = new Map();
  const typeName = (type) => {
    if (!type.choices && !type.pattern) return 'xs:string';
    const key = JSON.stringify([type.choices, type.pattern]);
    if (!simpleTypes.has(key)) simpleTypes.set(key, { name: `value${simpleTypes.size + 1}`, type });
    return simpleTypes.get(key).name;
  };
  const attribute = ([name, { type, doc, required, default: fallback }]) =>
    tag(
      'attribute',
      { name, type: typeName(type), use: required && 'required', default: fallback },
      note(`${doc} Expected: ${type.expected}.`),
    );
  const element = ([name, spec]) => tag('element', { name, type: elementOf(spec).id }, note(spec.doc));
  // An empty group inside another lets white space stand between the tags, which no group at all would not.
  const contentOf = (children) =>
    children.length === 0
      ? tag('sequence', {}, tag('sequence', {}))
      : tag('choice', { minOccurs: '0', maxOccurs: 'unbounded' }, children.map(element));
  const elements = allElements();
  const complexTypes = elements.map(({ id, spec }) =>
    tag(
      'complexType',
      { name: id, mixed: spec.text && 'true' },
      contentOf(childrenOf(spec)),
      Object.entries(spec.attributes).map(attribute),
    ),
  );
  const root = tag(
    'schema',
    { 'xmlns:xs': 'http://www.w3.org/2001/XMLSchema' },
    element([elements[0].name, elements[0].spec]),
    complexTypes,
    [...simpleTypes.values()].map(({ name, type }) => simpleType(name, type)),
  );
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<!-- Written by "npm run docs". -->', ...root, ''].join('\n');
}
