import type { ChildProcess } from 'node:child_process';
import { basename, dirname } from 'node:path';
import type { Writable } from 'node:stream';
import fluentFfmpeg from 'fluent-ffmpeg';
import { MachineError } from '../../schema/index.js';
import type { Encoder } from './encoder.js';
import { ffmpegSettings } from './ffmpeg-settings.js';
import { withTimeout } from './timeout.js';

/** Frames that a codec may work through before it takes the next one. */
const LOOKAHEAD = 4;
const QUOTED_LINES = 3;

/** Encodes with one ffmpeg process for each segment. This is the only file that knows of fluent-ffmpeg. */
export const ffmpegEncoder = (path: string): Encoder => ({
  async open(file, spec) {
    const { stdin, ended } = await start(path, file, ffmpegSettings(spec));
    const area = spec.width * spec.height;
    const stoppedEarly = ended.then(
      () => new MachineError('ffmpeg stopped before it had all the frames'),
      (error) => error,
    );
    let written = 0;
    return {
      async write(frame) {
        written++;
        const taken = new Promise<void>((resolve, fail) => {
          // A broken pipe is only the symptom, so wait for ffmpeg's exit, which gives the cause.
          stdin.write(frame, (error) => (error ? stoppedEarly.then(fail) : resolve()));
        });
        await withTimeout(taken, 'ffmpeg', area * LOOKAHEAD);
      },
      async finish() {
        stdin.end();
        await withTimeout(ended, 'ffmpeg', area * written);
      },
    };
  },
});

/** The output is named from inside its folder, so that nothing in the user's path can be taken for an option. */
function start(path: string, file: string, settings: { input: string[]; output: string[] }) {
  // Left alone, fluent-ffmpeg keeps one path for the whole process, and runs ffmpeg three more times to probe it.
  const command = Object.assign(fluentFfmpeg({ cwd: dirname(file) }), {
    ffmpegProc: undefined as ChildProcess | undefined,
    _getFfmpegPath: (answer: (error: null, path: string) => void) => answer(null, path),
    _checkCapabilities: (answer: () => void) => answer(),
    availableEncoders: (answer: (error: null, encoders: object) => void) => answer(null, {}),
  });
  command.input('pipe:0').inputOptions(...settings.input);
  command.output(basename(file)).outputOptions(...settings.output);
  return new Promise<{ stdin: Writable; ended: Promise<void> }>((resolve, fail) => {
    const ended = new Promise<void>((finish, die) => {
      command.on('end', () => finish());
      command.on('error', (error, _stdout, stderr) => die(failureOf(error, stderr)));
    });
    ended.catch(fail);
    command.on('start', () => {
      const stdin = command.ffmpegProc?.stdin;
      if (stdin) resolve({ stdin: stdin.on('error', () => undefined), ended });
    });
    command.run();
  });
}

function failureOf(error: Error, stderr: string | null | undefined): MachineError {
  const said = (stderr ?? '').trim().split('\n').slice(-QUOTED_LINES).join('; ');
  const how = /^ffmpeg (exited with code \d+|was killed with signal \w+)/.exec(error.message)?.[0];
  return new MachineError(`${how ?? `cannot run ffmpeg: ${error.message}`}${said ? `: ${said}` : ''}`);
}
