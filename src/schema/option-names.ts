import { quote } from './problems.js';

let areFlags = false;

/** From now on, this process's messages name options as they are typed on a command line. Only the CLI calls it. */
export function nameOptionsAsFlags(): void {
  areFlags = true;
}

/**
 * An option as its caller writes it, for messages: `"cacheDir"` or `--cache-dir`; and with a value, `cache: false` or
 * `--no-cache`.
 */
export function optionName(name: string, value?: string | number | boolean): string {
  if (!areFlags) return value === undefined ? quote(name) : `${name}: ${JSON.stringify(value)}`;
  const words = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (value === false) return `--no-${words}`;
  return value === undefined || value === true ? `--${words}` : `--${words} ${value}`;
}
