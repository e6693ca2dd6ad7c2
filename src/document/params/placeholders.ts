import { looseName } from '../../schema/index.js';

/** Text in one pair of braces, or in two. */
const BRACED = /\{\{([^{}]*)\}\}|\{([^{}]*)\}/g;

/**
 * Replaces each `{name}` that `valueFor` knows, and turns its `{{name}}` into `{name}`. Other braces stay as they are.
 * It makes one pass, so a value is never searched for more names.
 */
export function fillIn(text: string, valueFor: (name: string, isEscaped: boolean) => string | undefined): string {
  return text.replace(BRACED, (whole, escaped: string | undefined, name: string | undefined) => {
    const value = valueFor(escaped ?? name ?? '', escaped !== undefined);
    return value === undefined ? whole : escaped === undefined ? value : `{${escaped}}`;
  });
}

/** What a column's header and a param's name must share: `First Name` is `first-name` and `firstName`. */
export const columnKey = (name: string): string => looseName(name).replace(/[-_]/g, '');

/** Values from outside a scene. They are plain data, for the workers and the studio's page. */
export interface GivenValues {
  /** By name. Each must be that of a param. */
  readonly set?: Readonly<Record<string, string>> | undefined;
  /** A table's row, by `columnKey`. It may have other columns too. */
  readonly row?: Readonly<Record<string, string>> | undefined;
}

export function givenValue({ set = {}, row = {} }: GivenValues, name: string): string | undefined {
  const key = columnKey(name);
  return Object.hasOwn(set, name) ? set[name] : Object.hasOwn(row, key) ? row[key] : undefined;
}
