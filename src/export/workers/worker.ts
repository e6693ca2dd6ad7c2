import { type ChildProcess, fork } from 'node:child_process';
import { packagePath } from '../../assets/index.js';
import { MachineError, messageOf, optionName } from '../../schema/index.js';
import { HAS_PROCESS_GROUPS, killProcessGroup } from './process-group.js';
import { errorOf, type Report, type Setup, type Task } from './protocol.js';

const KEPT_STDERR = 4000;

/**
 * A worker lives for seconds, and V8's optimizing compiler would take a sixth of its processor time. These make it
 * optimize later and inline less. Node refuses a flag that it does not know, so they are for Node 20's V8 alone.
 */
const LESS_COMPILING = ['--interrupt-budget=300000', '--max-inlined-bytecode-size-cumulative=200'];
/**
 * Few objects outlive their frame, so half the usual nursery will do. At a quarter, people are slower to draw. Every
 * core has a worker, so collecting on other threads only adds the cost of keeping in step.
 */
const LESS_COLLECTING = ['--max-semi-space-size=8', '--single-threaded-gc'];
const V8_FLAGS = [...LESS_COLLECTING, ...(process.versions.v8.startsWith('11.3.') ? LESS_COMPILING : [])];

/**
 * A process that paints and encodes. Unlike a thread, it can crash in native code or run out of memory and still be
 * reported, and it can be stopped at once, with its encoder, in the middle of a frame.
 */
export class Worker {
  readonly #child: ChildProcess;
  readonly #gone: Promise<void>;
  #contents: ReadonlyMap<string, Uint8Array> = new Map();
  #death: Error | undefined;
  #current: { listen(report: Report): void; fail(error: unknown): void } | undefined;

  constructor() {
    const child = fork(packagePath('dist/bundled/worker.js'), {
      detached: HAS_PROCESS_GROUPS,
      execArgv: V8_FLAGS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    let stderr = '';
    child.stderr?.on('data', (text) => {
      stderr = (stderr + text).slice(0, KEPT_STDERR);
    });
    child.on('message', (report: Report) => this.#current?.listen(report));
    // Its encoder must not outlive it.
    child.on('exit', () => killProcessGroup(child.pid));
    this.#gone = new Promise<string>((resolve) => {
      child.on('close', (code, signal) => resolve(causeOfDeath(code, signal, stderr)));
      child.on('error', (error) => child.pid === undefined && resolve(`could not start: ${messageOf(error)}`));
    }).then((cause) => {
      this.#death = new MachineError(`a render worker ${cause}`, { cause: stderr });
      this.#current?.fail(this.#death);
    });
  }

  /** Gives it the scene that its next tasks are of. It is sent only the files that the scene before did not have. */
  load(setup: Setup): void {
    const all = setup.bundle.contents;
    const contents = new Map([...all].filter(([file, bytes]) => this.#contents.get(file) !== bytes));
    const unchanged = [...all.keys()].filter((file) => !contents.has(file));
    this.#contents = all;
    if (this.#child.connected) this.#child.send({ ...setup, bundle: { ...setup.bundle, contents }, unchanged });
  }

  /** Resolves to whether the cache answered the task. */
  run(task: Task, onFrames: (count: number) => void): Promise<boolean> {
    return new Promise((resolve, fail) => {
      if (this.#death) return fail(this.#death);
      const listen = (report: Report) => {
        try {
          if (report.kind === 'frames') onFrames(report.count);
          else if (report.kind === 'done') resolve(report.cached);
          else fail(errorOf(report));
        } catch (error) {
          fail(error);
        }
      };
      this.#current = { listen, fail };
      if (this.#child.connected) this.#child.send(task);
    });
  }

  /** Resolves when the worker is gone. */
  stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    return this.#gone;
  }
}

function causeOfDeath(code: number | null, signal: string | null, stderr: string): string {
  const said = /^.*(error|panic|memory).*$/im.exec(stderr)?.[0].trim().slice(0, 300);
  const advice = signal === 'SIGKILL' ? `; if memory ran out, lower ${optionName('jobs')}` : '';
  return `${signal ? `was killed by ${signal}` : `exited with code ${code}`}${said ? `: ${said}` : advice}`;
}
