// What the command's own process runs. `main.ts` starts it.
import { CommanderError } from 'commander';
import { InputError, MachineError, messageOf, nameOptionsAsFlags } from '../schema/index.js';
import { Exit } from './exit.js';
import { createProgram } from './program.js';
import { obeySupervisor } from './supervised.js';
import { Terminal } from './terminal.js';

nameOptionsAsFlags();

const interruption = new AbortController();
const terminal = new Terminal(interruption.signal);

obeySupervisor(() => interruption.abort());

// Nobody is left to tell of a closed stderr, and the work is still wanted.
process.stderr.on('error', () => undefined);
process.stdout.once('error', (error: NodeJS.ErrnoException) => {
  process.stdout.on('error', () => undefined);
  // A reader that has seen enough, as `head` has, is no failure.
  if (error.code !== 'EPIPE') process.exitCode = Exit.machine;
  terminal.note(`appleseed: the result was cut short: ${error.code === 'EPIPE' ? 'stdout is closed' : error.message}`);
});

// Node would exit with 1, which here means that snapshots differ.
process.on('uncaughtException', (error) => process.exit(report(error)));

try {
  await createProgram(terminal).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (interruption.signal.aborted) return Exit.interrupted;
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return Exit.done;
    // Commander has told stderr already, and stopped before the terminal was given its flags.
    terminal.configure({ json: process.argv.includes('--json'), quiet: true });
    terminal.result({ errors: [{ code: 'usage', message: error.message.replace(/^error: /, '') }] }, '');
    return Exit.badInput;
  }
  if (error instanceof InputError) {
    terminal.fail(error.problems, error);
    return Exit.badInput;
  }
  const advice = error instanceof MachineError ? '' : '; this is a bug in appleseed, and --debug shows where';
  terminal.fail([{ code: 'machine', message: messageOf(error) + advice }], error);
  return Exit.machine;
}
