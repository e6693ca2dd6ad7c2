import { allElements, childrenOf, elementOf } from './elements.js';

const comment = (text) => `/** ${text.replaceAll('*/', '* /')} */`;
const quoted = (text) => JSON.stringify(text);
const typeName = (spec) => `${elementOf(spec).id.replace(/(?:^|\W)(\w)/g, (_, letter) => letter.toUpperCase())}Element`;
const block = (lines) => `{\n${lines.map((line) => `  ${line}\n`).join('')}}`;

/** An editor offers the choices. Any text is let through, since it may hold a param. */
const valueType = ({ choices }) => (choices ? `${choices.map(quoted).join(' | ')} | OpenValue` : 'Value');

function declarationsOf({ name, spec }) {
  const type = typeName(spec);
  const attributes = Object.entries(spec.attributes).flatMap(([key, attribute]) => [
    comment(`${attribute.doc} Expected: ${attribute.type.expected}.`),
    `readonly ${quoted(key)}?: ${valueType(attribute.type)};`,
  ]);
  const children = childrenOf(spec).map(([, child]) => typeName(child));
  const content = [spec.text && 'string', children.length > 0 && `readonly (${children.join(' | ')})[]`].filter(
    Boolean,
  );
  return [
    `type ${type}Attributes = ${attributes.length > 0 ? block(attributes) : 'Readonly<Record<string, undefined>>'};`,
    `type ${type}Content = ${content.join(' | ') || 'never'};`,
    `type ${type} = readonly [name: ${quoted(name)}, attributes?: ${type}Attributes, content?: ${type}Content];`,
  ];
}

/** The declarations of src/api/elements.ts, with the names of all elements and attributes. */
export function elementTypes() {
  const [root, ...inner] = allElements();
  const inRoot = childrenOf(root.spec).flatMap(([name, spec]) => [
    comment(spec.doc),
    `${quoted(name)}: { attributes: ${typeName(spec)}Attributes; content: ${typeName(spec)}Content };`,
  ]);
  return [
    'type Value = string | number | boolean | undefined;',
    'type OpenValue = (string & {}) | number | boolean | undefined;',
    ...[root, ...inner].flatMap(declarationsOf),
    `type AnyElement = ${inner.map(({ spec }) => typeName(spec)).join(' | ')};`,
    comment('The attributes of `<anim>`.'),
    `export type MovieAttributes = ${typeName(root.spec)}Attributes;`,
    comment('What `<anim>` can hold, by name.'),
    `export interface Elements ${block(inRoot)}`,
    comment('An element inside another: its name, its attributes, and its text or its own children.'),
    'export type Child<Name extends AnyElement[0] = AnyElement[0]> = Extract<AnyElement, { 0: Name }>;',
    'export {};\n',
  ].join('\n');
}
