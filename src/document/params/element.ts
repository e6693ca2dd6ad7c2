import { anyText, defineElement, type ValueType } from '../../schema/index.js';

const paramName: ValueType<string> = {
  expected: 'a name of letters, digits, spaces, "-" and "_", such as first-name',
  parse: (text) => (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ -]*$/u.test(text) ? text : undefined),
};

export const PARAM = defineElement({
  doc: 'A value that `--set` or a row of `--data` gives. `{name}` stands for it in any attribute or text, and `{{name}}` is those very characters.',
  attributes: {
    name: { type: paramName, required: true, doc: 'What braces, `--set` and the header of a column call it.' },
    default: {
      type: anyText,
      doc: 'Its value when none is given, which may name earlier params. With no default, one must be.',
    },
  },
});
