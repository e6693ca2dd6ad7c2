import type { Command } from 'commander';
import { type CheckOptions, check } from '../../index.js';
import { counted } from '../../schema/index.js';
import { Exit } from '../exit.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description('list every problem of some scenes, as file:line:column: message')
    .argument('<scenes...>', '.anim files, folders or globs');
  withSceneFlags(command)
    .addHelpText('after', examples('check movie.anim', 'check scenes/ --strict --allow off-stage'))
    .action(async (scenes: string[], { quiet, json, ...options }: Flags<CheckOptions>) => {
      const result = await check(scenes, { ...options, signal: terminal.signal });
      for (const { errors, warnings, notices } of result.files) {
        for (const error of errors) terminal.error(error);
        for (const warning of warnings) terminal.onWarning(warning);
        for (const notice of notices) terminal.notice(notice);
      }
      const total = (kind: 'error' | 'warning' | 'notice') =>
        counted(result.files.flatMap((file) => file[`${kind}s`]).length, kind);
      const noticed = result.files.some(({ notices }) => notices.length > 0) ? `, ${total('notice')}` : '';
      terminal.result(
        result,
        `Checked ${counted(result.files.length, 'file')}: ${total('error')}, ${total('warning')}${noticed}`,
      );
      if (!result.ok) process.exitCode = Exit.badInput;
    });
}
