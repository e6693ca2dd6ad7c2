import { badValue, didYouMean, InputError, optionName, quote, type ValueType } from '../schema/index.js';

/** Checks one option, which is known to be given, and returns it in the form that the inner code takes. `label` names it in messages. */
export type Reader<Value> = (given: unknown, label: string) => Value;

type Readers = Readonly<Record<string, Reader<unknown>>>;
export type Checked<Table extends Readers> = { readonly [Name in keyof Table]?: ReturnType<Table[Name]> };

/** The one place where callers' options are checked, whether they came from a command line or from a program. */
export function checkOptions<Table extends Readers>(options: object, table: Table): Checked<Table> {
  if (typeof options !== 'object' || options === null) throw new InputError('the options must be an object');
  const checked: Record<string, unknown> = {};
  for (const [name, given] of Object.entries(options)) {
    const read = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!read) throw new InputError(`there is no option ${quote(name)}${didYouMean(name, Object.keys(table))}`);
    if (given !== undefined) checked[name] = read(given, optionName(name));
  }
  return checked as Checked<Table>;
}

/** Reads a value as it would be typed. `fps` turns seconds into frames. */
export const typed =
  <Value>(type: ValueType<Value>, fps = 0): Reader<Value> =>
  (given, label) => {
    const text = String(given);
    const value = type.parse(text.trim(), fps);
    if (value === undefined) throw new InputError(badValue(label, text, type));
    return value;
  };

/** Passes on an option that can be read only once the scene's frame rate is known. */
export const deferred: Reader<unknown> = (given) => given;

export const path: Reader<string> = (given, label) => {
  if (typeof given === 'string' && given !== '' && !given.includes('\0')) return given;
  throw new InputError(`${label} must be a path, but is ${given === '' ? 'empty' : quote(String(given))}`);
};

/** One path, or a list of them. */
export const paths: Reader<string[]> = (given, label) => [given].flat().map((one) => path(one, label));

export const callback =
  <Argument>(): Reader<(argument: Argument) => void> =>
  (given, label) => {
    if (typeof given === 'function') return (argument) => given(argument);
    throw new InputError(`${label} must be a function`);
  };

export const abortSignal: Reader<AbortSignal> = (given, label) => {
  if (given instanceof AbortSignal) return given;
  throw new InputError(`${label} must be an AbortSignal`);
};

export function required<Value>(value: Value | undefined, name: string, example: string): Value {
  if (value === undefined) throw new InputError(`${optionName(name)} is needed, such as ${optionName(name, example)}`);
  return value;
}

/** Refuses two options that cannot go together, if both were given. */
export function refuseBoth<Options extends object>(
  options: Options,
  one: keyof Options & string,
  other: keyof Options & string,
  cause?: string,
): void {
  if (options[one] === undefined || options[other] === undefined) return;
  throw new InputError(`give ${optionName(one)} or ${optionName(other)}, not both${cause ? `: ${cause}` : ''}`);
}
