// Runs the command in a process of its own, and does nothing but wait for it. Node hears a signal only between pieces
// of work, so the process that reads a scene or paints a picture cannot also be the one that answers Ctrl-C.
import { fork } from 'node:child_process';
import { Exit } from './exit.js';
import { GRACE_MS, INTERRUPTS, type SupervisorMessage } from './interruption.js';
import { Leftovers } from './leftovers.js';

const args = process.argv.slice(2);
const leftovers = new Leftovers();
let isInterrupted = false;

for (const name of INTERRUPTS) process.on(name, interrupt);

// Node reads these certificates at every start, which can take longer than a still does, and appleseed needs none.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const command = fork(new URL('command.js', import.meta.url), args, { env });

command.on('message', (message: SupervisorMessage) => leftovers.note(message));
command.on('error', (error) => command.pid === undefined && fail(`could not start: ${error.message}`));
command.on('close', (code, signal) => {
  if (command.pid === undefined) return;
  const wasStopped = isInterrupted || code === Exit.interrupted || (signal !== null && INTERRUPTS.includes(signal));
  if (wasStopped || signal) leftovers.remove();
  if (wasStopped) {
    say('Interrupted.');
    process.exitCode = Exit.interrupted;
  } else if (code === null) fail(`was killed by ${signal}; it may have run out of memory`);
  else process.exitCode = code;
});

function interrupt(): void {
  isInterrupted = true;
  // On Windows, passing on the signal itself would kill the command before it could tidy up.
  if (command.connected) command.send('interrupt', () => undefined);
  setTimeout(() => command.kill('SIGKILL'), GRACE_MS).unref();
}

function fail(cause: string): void {
  const message = `the command ${cause}`;
  say(`error: ${message}`);
  if (args.includes('--json')) console.log(JSON.stringify({ errors: [{ code: 'machine', message }] }, null, 2));
  process.exitCode = Exit.machine;
}

/** Writes over any progress bar that the command left. */
function say(line: string): void {
  console.error(process.stderr.isTTY && process.env.TERM !== 'dumb' ? `\r\x1b[K${line}` : line);
}
