import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { LEFTOVERS_CHANNEL, type Leftover } from '../schema/index.js';
import { Exit } from './exit.js';
import { GRACE_MS, INTERRUPTS, type SupervisorMessage } from './interruption.js';

/** Tells the supervisor of the command's drafts and child processes, and calls `interrupt` when it is time to stop. */
export function obeySupervisor(interrupt: () => void): void {
  const tell = (report: SupervisorMessage) =>
    process.connected && process.send?.(report, undefined, {}, () => undefined);
  subscribe(LEFTOVERS_CHANNEL, (leftover) => tell(leftover as Leftover));
  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once('spawn', () => {
      const { pid } = child;
      // One that nobody listens to, such as the desktop's browser, is meant to outlive the command.
      if (pid === undefined || !(child.stdout || child.stderr)) return;
      tell({ kind: 'started', pid });
      child.once('exit', () => tell({ kind: 'ended', pid }));
    });
  });

  const stop = () => {
    interrupt();
    // The supervisor may be gone, and cannot be relied on to end this process.
    setTimeout(() => process.exit(Exit.interrupted), 2 * GRACE_MS).unref();
  };
  for (const event of [...INTERRUPTS, 'message', 'disconnect']) process.on(event, stop);
  process.channel?.unref();
}
