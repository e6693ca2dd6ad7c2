import { inspect } from 'node:util';
import type { Progress } from '../index.js';
import { formatProblem, type Problem } from '../schema/index.js';
import { ProgressMeter } from './progress.js';

const COLORS = { error: 31, warning: 33, notice: 36 } as const;

/** All that a command says. Results go to stdout; progress, warnings and errors go to stderr. */
export class Terminal {
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  readonly #meter = new ProgressMeter(process.stderr);
  #flags: { readonly quiet?: boolean; readonly json?: boolean; readonly debug?: boolean } = {};

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  configure(flags: object): void {
    this.#flags = flags;
  }

  readonly onProgress = (progress: Progress): void => {
    if (!this.#flags.quiet) this.#meter.show(progress);
  };

  readonly onWarning = (warning: Problem): void => this.#advise('warning', warning);

  notice(notice: Problem): void {
    this.#advise('notice', notice);
  }

  error(problem: Problem): void {
    this.note(formatProblem(problem, labelOf('error')));
  }

  note(text: string): void {
    this.#meter.clear();
    process.stderr.write(`${printable(text)}\n`);
  }

  /** Prints `data` under `--json`, and otherwise `text`. `--quiet` drops a summary, but not a report that was asked for. */
  result(data: unknown, text: string, kind: 'summary' | 'report' = 'summary'): void {
    this.#meter.clear();
    if (this.#flags.json) process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
    else if (kind === 'report' || !this.#flags.quiet) process.stdout.write(`${printable(text)}\n`);
  }

  /** Under `--json`, stdout holds JSON even when the command fails. */
  fail(errors: readonly Problem[], cause: unknown): void {
    for (const problem of errors) this.error(problem);
    if (this.#flags.debug) this.note(inspect(cause));
    if (this.#flags.json) this.result({ errors }, '');
  }

  #advise(kind: 'warning' | 'notice', problem: Problem): void {
    if (!this.#flags.quiet) this.note(`${formatProblem(problem, labelOf(kind))} [${problem.code}]`);
  }
}

function labelOf(kind: keyof typeof COLORS): string {
  const isColored = process.stderr.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return isColored ? `\x1b[${COLORS[kind]}m${kind}\x1b[0m: ` : `${kind}: `;
}

/** Names from a scene stay text: no control character gets through but line ends and the labels' colours. */
const printable = (text: string) => text.replace(/(?!\n|\t|.\[(?:0|3[136])m)\p{Cc}/gsu, '\ufffd');
