// What a worker process runs: it takes a `Setup`, and then one `Task` at a time.
import { killGroup } from './group.js';
import { failureOf, type Report, type Setup, type Task } from './protocol.js';
import { TaskRunner } from './task-runner.js';

process.title = 'appleseed worker';

/** The export has been killed, and cannot stop this worker. */
function leave(): void {
  killGroup(process.pid);
  process.exit(1);
}

const report = (message: Report) => process.send?.(message, undefined, {}, (error) => error && leave());
let runner: TaskRunner | undefined;

process.on('disconnect', leave);
process.on('message', async (message: Setup | Task) => {
  try {
    if ('bundle' in message) runner = new TaskRunner(message, (count) => report({ kind: 'frames', count }));
    else if (runner) report({ kind: 'done', cached: await runner.perform(message) });
  } catch (error) {
    report(failureOf(error));
  }
});
