import { rmdirSync, rmSync } from 'node:fs';
import type { Leftover } from '../schema/index.js';
import type { SupervisorMessage } from './interruption.js';

/** What a command has said that it would leave behind. */
export class Leftovers {
  readonly #paths: Leftover[] = [];
  readonly #processes = new Set<number>();

  note(message: SupervisorMessage): void {
    if ('path' in message) this.#paths.push(message);
    else if (message.kind === 'started') this.#processes.add(message.pid);
    else this.#processes.delete(message.pid);
  }

  /** Processes go first, so that none writes to a folder that is being removed. */
  remove(): void {
    for (const pid of this.#processes) {
      // A worker leads a group, with its encoder in it.
      ifStillThere(() => process.kill(-pid, 'SIGKILL'));
      ifStillThere(() => process.kill(pid, 'SIGKILL'));
    }
    for (const { kind, path } of this.#paths.toReversed()) {
      ifStillThere(() => (kind === 'draft' ? rmSync(path, { recursive: true, maxRetries: 3 }) : rmdirSync(path)));
    }
  }
}

function ifStillThere(remove: () => void): void {
  try {
    remove();
  } catch {
    // The command removed it itself, or it is a folder that holds finished work.
  }
}
