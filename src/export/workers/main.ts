// What a worker process runs: it takes a `Setup`, and then one `Task` at a time.
import { killProcessGroup } from './process-group.js';
import { failureOf, type Report, type Setup, type Task } from './protocol.js';
import { TaskRunner } from './task-runner.js';

process.title = 'appleseed worker';

/** Ends this worker and its encoder, for when the parent process has died and cannot. */
function exitOrphaned(): void {
  killProcessGroup(process.pid);
  process.exit(1);
}

const report = (message: Report) => process.send?.(message, undefined, {}, (error) => error && exitOrphaned());
let runner: TaskRunner | undefined;

process.on('disconnect', exitOrphaned);
process.on('message', async (message: Setup | Task) => {
  try {
    if ('bundle' in message) runner = new TaskRunner(message, (count) => report({ kind: 'frames', count }));
    else if (runner) report({ kind: 'done', cached: await runner.run(message) });
  } catch (error) {
    report(failureOf(error));
  }
});
