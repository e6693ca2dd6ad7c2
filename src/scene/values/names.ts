import { fileValue, namingThings, type ValueType } from '../../schema/index.js';

export const nameValue: ValueType<string> = {
  expected: 'a name without a colon',
  pattern: '[^:]+',
  parse: (text) => (text === '' || text.includes(':') ? undefined : text),
};

/** The name of a thing, which an editor changes when that thing is renamed. */
export const thingValue = namingThings(nameValue);

export const imageValue = fileValue("a bundled image's name, or a path relative to this file");
