/** The error for a bad option, which names it, its value and the rule. */
export function refusal(option: string, value: unknown, rule: string): RangeError {
  return new RangeError(
    `${option} is ${typeof value === 'string' ? `"${value}"` : String(value)}, but must be ${rule}`,
  );
}
