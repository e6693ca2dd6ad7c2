// What a worker process runs: it takes a `Setup`, and then one `Task` at a time.
import { killGroup } from './group.js';
import { Performer } from './performer.js';
import { failureOf, type Report, type Setup, type Task } from './protocol.js';

process.title = 'appleseed worker';

/** The export has been killed, and cannot stop this worker. */
function leave(): void {
  killGroup(process.pid);
  process.exit(1);
}

const report = (message: Report) => process.send?.(message, undefined, {}, (error) => error && leave());
let performer: Performer | undefined;

process.on('disconnect', leave);
process.on('message', async (message: Setup | Task) => {
  try {
    if ('bundle' in message) performer = new Performer(message, (count) => report({ kind: 'frames', count }));
    else if (performer) report({ kind: 'done', cached: await performer.perform(message) });
  } catch (error) {
    report(failureOf(error));
  }
});
