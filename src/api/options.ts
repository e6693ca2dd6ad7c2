import { badValue, didYouMean, InputError, quote, type ValueType } from '../kit/index.js';

/** Checks one option, which is known to be given, and returns it in the form that the inner code takes. */
export type Reader<Value> = (given: unknown, flag: string) => Value;

type Readers = Readonly<Record<string, Reader<unknown>>>;
export type Checked<Table extends Readers> = { readonly [Name in keyof Table]?: ReturnType<Table[Name]> };

/** The one place where callers' options are checked, whether they came from a command line or from a program. */
export function checkOptions<Table extends Readers>(options: object, table: Table): Checked<Table> {
  if (typeof options !== 'object' || options === null) throw new InputError('the options must be an object');
  const checked: Record<string, unknown> = {};
  for (const [name, given] of Object.entries(options)) {
    const read = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!read) throw new InputError(`there is no option ${quote(name)}${didYouMean(name, Object.keys(table))}`);
    if (given !== undefined) checked[name] = read(given, flagOf(name));
  }
  return checked as Checked<Table>;
}

const flagOf = (name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Reads a value as it would be typed. `fps` turns seconds into frames. */
export const typed =
  <Value>(type: ValueType<Value>, fps = 0): Reader<Value> =>
  (given, flag) => {
    const text = String(given);
    const value = type.parse(text.trim(), fps);
    if (value === undefined) throw new InputError(badValue(flag, text, type));
    return value;
  };

/** For what can be read only once the scene's rate is known. */
export const later: Reader<unknown> = (given) => given;

export const path: Reader<string> = (given, flag) => {
  if (typeof given === 'string' && given !== '' && !given.includes('\0')) return given;
  throw new InputError(`${flag} must be a path, but is ${given === '' ? 'empty' : quote(String(given))}`);
};

/** One path, or a list of them. */
export const paths: Reader<string[]> = (given, flag) => [given].flat().map((one) => path(one, flag));

export const callback =
  <Argument>(): Reader<(argument: Argument) => void> =>
  (given, flag) => {
    if (typeof given === 'function') return (argument) => given(argument);
    throw new InputError(`${flag} must be a function`);
  };

export const abortSignal: Reader<AbortSignal> = (given) => {
  if (given instanceof AbortSignal) return given;
  throw new InputError('signal must be an AbortSignal');
};

export function required<Value>(value: Value | undefined, flag: string, example: string): Value {
  if (value === undefined) throw new InputError(`${flag} is needed, such as ${example}`);
  return value;
}
