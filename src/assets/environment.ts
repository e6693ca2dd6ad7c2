import { badValue, InputError, type ValueType } from '../schema/index.js';

/** An environment variable's value, if it is set. */
export function fromEnvironment<Value>(name: string, type: ValueType<Value>): Value | undefined {
  const text = process.env[name]?.trim();
  const value = text ? type.parse(text, 0) : undefined;
  if (text && value === undefined) throw new InputError(badValue(name, text, type));
  return value;
}
