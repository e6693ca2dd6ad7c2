import { availableParallelism, totalmem } from 'node:os';
import type { Project } from '../../assets/index.js';
import type { Size } from '../../geometry/index.js';
import { ExportSession, type SessionOptions } from '../session.js';
import { framesIn, type Job, type Task } from './protocol.js';

/** The memory that a worker and its encoder use, in bytes. */
const JOB_MEMORY = { fixed: 150e6, perPixel: 130 };

/** Runs tasks in order on as many workers as `jobs` allows. Returns the tasks that the cache answered. */
export async function runTasks(
  project: Project,
  job: Job,
  tasks: readonly Task[],
  { jobs = defaultJobs(job.renderSettings.view), signal, onProgress, session: shared, earlyWorker }: SessionOptions,
): Promise<Task[]> {
  signal?.throwIfAborted();
  const total = tasks.reduce((sum, task) => sum + framesIn(task), 0);
  let done = 0;
  const advance = (count: number) => {
    done += count;
    onProgress?.({ done, total });
  };
  advance(0);

  const setup = { ...job, bundle: project.disk.bundle(), request: project.request };
  const session = shared ?? new ExportSession(earlyWorker);
  const workers = session.workers(Math.min(jobs, tasks.length));
  const stop = () => session.close();
  const queue = tasks.values();
  const cached: Task[] = [];
  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(
      workers.map(async (worker) => {
        worker.load(setup);
        for (const task of queue) if (await worker.run(task, advance)) cached.push(task);
      }),
    );
    return cached;
  } catch (error) {
    const cause = signal?.aborted ? signal.reason : error;
    await stop();
    throw cause;
  } finally {
    signal?.removeEventListener('abort', stop);
    if (!shared) await stop();
  }
}

/** One for each core, unless memory would run out first. */
export function defaultJobs({ width, height }: Size): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = Math.floor(memory / (JOB_MEMORY.fixed + JOB_MEMORY.perPixel * width * height));
  return Math.max(1, Math.min(availableParallelism(), fitting));
}
