import { CONFLICT, type ExportEvent } from '../../protocol.js';
import { exportScene, Refused } from '../link/server.js';
import { confirmed } from '../ui/dialog.js';
import { reasonOf } from '../ui/notices.js';
import { tracked } from '../ui/tracked.js';

/** One export at a time, and what there is to say of it. */
export class ExportJob {
  @tracked accessor running: AbortController | undefined;
  @tracked accessor share = 0;
  @tracked accessor status: string | undefined;
  @tracked accessor hasFailed = false;
  @tracked accessor warnings: readonly string[] = [];

  async run(bytes: Uint8Array, query: Record<string, string>): Promise<void> {
    const running = new AbortController();
    Object.assign(this, { running, share: 0, status: 'Starting…', hasFailed: false, warnings: [] });
    try {
      for await (const event of exportScene(bytes, query, running.signal)) this.#hear(event);
    } catch (error) {
      const exists = error instanceof Refused && error.status === CONFLICT;
      if (exists && (await confirmed('Replace the file?', `${error.message}.`, 'Replace it'))) {
        return await this.run(bytes, { ...query, replace: '' });
      }
      if (exists || running.signal.aborted) Object.assign(this, { share: 0, status: 'Cancelled.' });
      else this.fail(reasonOf(error));
    }
    this.running = undefined;
  }

  fail(reason: string): void {
    Object.assign(this, { share: 0, status: reason, hasFailed: true });
  }

  #hear(event: ExportEvent): void {
    if (event.type === 'progress') {
      Object.assign(this, { share: event.done / event.total, status: `Frame ${event.done} of ${event.total}` });
    } else if (event.type === 'finished') Object.assign(this, { share: 1, status: `Wrote ${event.path}` });
    else if (event.type === 'warning') this.warnings = [...this.warnings, event.message];
    else this.fail(event.message);
  }
}
