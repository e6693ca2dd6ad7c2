import { columnKey, fillIn } from '../document/index.js';
import { didYouMean, nearestName, optionName, type Problem, quote } from '../schema/index.js';
import type { Table } from './table.js';
import { type BatchOptions, ROW } from './template.js';

/** The names in braces in the paths that a batch writes to. */
export function namesInPaths({ output, atlas = '' }: BatchOptions): string[] {
  const names: string[] = [];
  for (const path of [output, atlas]) fillIn(path, (name) => void names.push(name));
  return names;
}

/** What is wrong with how a table's columns meet the params and the paths. It would be wrong in every row. */
export function columnProblems({ file, columns, rows }: Table, params: ReadonlySet<string>, options: BatchOptions) {
  const inPaths = namesInPaths(options);
  const open = [...params].filter((name) => !Object.hasOwn(options.set ?? {}, name));
  const used = new Set([...open, ...inPaths].map(columnKey));
  const idle = [...columns].flatMap(([key, header]) => (used.has(key) ? [] : header));
  const known = [...new Set([...params, ...columns.values(), ROW])];
  const errors: Problem[] = inPaths
    .filter((name) => !params.has(name) && !columns.has(columnKey(name)) && columnKey(name) !== ROW)
    .map((name) => ({
      code: 'usage',
      message: `the output's name has {${name}}, which is neither a param nor a column${didYouMean(name, known)}`,
    }));
  for (const name of ['output', 'atlas'] as const) {
    if (rows.length > 1 && options[name]?.includes('{') === false) {
      const message = `every row would write ${quote(options[name] ?? '')}; put {row}, or a column's name in braces, in ${optionName(name)}`;
      errors.push({ code: 'usage', message });
    }
  }
  const unfilled = open.filter((name) => !columns.has(columnKey(name)));
  const listed = (names: readonly string[]) =>
    names.slice(0, 12).map(quote).join(', ') + (names.length > 12 ? ', …' : '');
  if (idle.length === columns.size) {
    const wanted = open.length === 0 ? 'the scene has no <param> to fill' : `the params are ${listed(open)}`;
    const message = `no column is named as a param is: the header has ${listed(idle)}, and ${wanted}`;
    return { errors: [...errors, { code: 'bad-table', file, message }], warnings: [] };
  }
  const hints = idle.flatMap((header) => {
    const meant = nearestName(header, unfilled);
    const isSet = [...params].some((name) => columnKey(name) === columnKey(header));
    if (isSet) return `; ${optionName('set')} takes the place of ${quote(header)}`;
    return meant === undefined ? [] : `; did you mean ${quote(meant)} for ${quote(header)}?`;
  });
  const message = `no param takes the column${idle.length > 1 ? 's' : ''} ${listed(idle)}${hints.join('')}`;
  return { errors, warnings: idle.length > 0 ? [{ code: 'unused-column', file, message }] : [] };
}
