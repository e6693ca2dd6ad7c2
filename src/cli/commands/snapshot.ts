import type { Command } from 'commander';
import { type SceneSnapshot, type SnapshotOptions, type SnapshotResult, snapshot } from '../../index.js';
import { counted } from '../../schema/index.js';
import { Exit } from '../exit.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';

const STATUSES = ['passed', 'updated', 'differs', 'missing', 'error'] as const;
const TOTALS = {
  passed: 'passed',
  updated: 'updated',
  differs: 'different',
  missing: 'without a baseline',
  error: 'in error',
};
/** The most differences that are printed for one scene. */
const MOST_LINES = 40;

export function addSnapshot(program: Command, terminal: Terminal): void {
  const command = program
    .command('snapshot')
    .description('compare every frame of some scenes with their baselines, and say what changed')
    .argument('<scenes...>', '.anim files, folders or globs')
    .option('-u, --update', 'write the baselines that are missing or out of date')
    .option('--dir <dir>', 'where the baselines are (default: __snapshots__ beside each scene)')
    .option('--frames <list>', "frames to have pictures of (default: the baseline's, or three that show most)")
    .option('--scale <factor>', "scale the stored pictures (default: the baseline's, or 1)")
    .option('--threshold <distance>', 'how far colours may differ, from 0 to 1 (default: 0.06)')
    .option('--max-diff-pixels <count>', 'how many pixels of a picture may differ by more (default: 0)');
  withSceneFlags(command)
    .option('--report <dir>', 'where the HTML page and its pictures go (default: __diffs__, if anything differs)')
    .option('--no-report', 'write no page and no pictures')
    .option('--junit <file>', 'write the results as JUnit XML')
    .addHelpText(
      'after',
      examples('snapshot movie.anim --update', 'snapshot movie.anim', 'snapshot scenes/ --junit snapshots.xml'),
    )
    .action(async (scenes: string[], { quiet, json, ...options }: Flags<SnapshotOptions>) => {
      const { signal, onProgress, onWarning } = terminal;
      const result = await snapshot(scenes, { ...options, signal, onProgress, onWarning });
      const errors = [...result.files.flatMap((file) => file.errors), ...result.errors];
      for (const error of errors) terminal.error(error);
      for (const { file, notices } of result.files)
        for (const notice of notices) terminal.note(`${file}: notice: ${notice}`);
      terminal.result(result, describe(result, { quiet, ...options }), result.ok ? 'summary' : 'report');
      if (errors.length > 0)
        process.exitCode = errors.some(({ code }) => code === 'machine') ? Exit.machine : Exit.badInput;
      else if (!result.ok) process.exitCode = Exit.differs;
    });
}

function describe({ ok, files, obsolete, report }: SnapshotResult, flags: Flags<SnapshotOptions>): string {
  const totals = STATUSES.flatMap((status) => {
    const count = files.filter((file) => file.status === status).length;
    return count > 0 ? [`${count} ${TOTALS[status]}`] : [];
  });
  const differs = files.some(({ status }) => status === 'differs');
  return [
    ...files.filter(({ status }) => !flags.quiet || status !== 'passed').flatMap(describeScene),
    ...obsolete.map((path) => `obsolete ${path}`),
    `${counted(files.length, 'scene')}: ${totals.join(', ')}${differs ? '; if the changes are meant, add --update' : ''}`,
    ...(report !== undefined && (!ok || flags.report) ? [`Report: ${report}`] : []),
  ].join('\n');
}

function describeScene({ file, status, frames, pictures, picturesOnly, messages, updated }: SceneSnapshot): string[] {
  const painted = pictures.length > 0 ? [counted(pictures.length, 'picture')] : [];
  const compared = picturesOnly
    ? `${counted(pictures.length, 'picture')} only`
    : [counted(frames, 'frame'), ...painted].join(', ');
  const detail = status === 'updated' ? counted(updated.length, 'file') : compared;
  const more = messages.length > MOST_LINES ? [`and ${messages.length - MOST_LINES} more, which --json lists`] : [];
  return [
    `${status.padEnd('obsolete'.length)} ${file}${status === 'passed' || status === 'updated' ? ` (${detail})` : ''}`,
    ...[...messages.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`),
  ];
}
