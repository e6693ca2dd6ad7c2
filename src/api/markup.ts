import type { Changes, NewElement } from '../document/index.js';
import { InputError, LIMITS, quote } from '../schema/index.js';

/** Checks an element that a program gave, with all that is inside it. */
export function elementFrom(name: unknown, attributes: unknown = {}, content?: unknown, depth = 1): NewElement {
  if (typeof name !== 'string') throw new InputError(`an element's name must be text, but is ${quote(String(name))}`);
  if (depth > LIMITS.nesting) throw new InputError(`elements are nested deeper than the limit of ${LIMITS.nesting}`);
  const element = { name, attributes: attributesFrom(attributes, name) };
  if (content === undefined) return element;
  if (typeof content === 'string') return { ...element, text: content };
  if (!Array.isArray(content) || !content.every(Array.isArray)) {
    throw new InputError(`what is inside <${name}> must be text, or a list of [name, attributes, content] lists`);
  }
  return { ...element, children: content.map(([child, own, inner]) => elementFrom(child, own, inner, depth + 1)) };
}

export function attributesFrom(given: unknown, element: string): Changes {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError(`the attributes of <${element}> must be an object, such as {}`);
  return given as Changes;
}
