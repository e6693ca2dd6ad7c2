// What a worker process runs: for each scene it takes a `Setup`, and then one `Task` at a time.
import { FramePainter } from './painter.js';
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
const painter = new FramePainter();
let runner: TaskRunner | undefined;
let contents: ReadonlyMap<string, Uint8Array> = new Map();

function turnTo({ unchanged, ...setup }: Setup): void {
  const kept = new Set(unchanged);
  contents = new Map([...[...contents].filter(([file]) => kept.has(file)), ...setup.bundle.contents]);
  // If the scene cannot be read, its tasks must not go to the one before.
  runner = undefined;
  const bundle = { ...setup.bundle, contents };
  runner = new TaskRunner({ ...setup, bundle }, painter, (count) => report({ kind: 'frames', count }));
}

process.on('disconnect', exitOrphaned);
process.on('message', async (message: Setup | Task) => {
  try {
    if ('bundle' in message) turnTo(message);
    else if (runner) report({ kind: 'done', cached: await runner.run(message) });
  } catch (error) {
    report(failureOf(error));
  }
});
