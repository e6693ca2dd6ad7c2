import { type Project, sortWarnings } from '../assets/index.js';
import { InputError } from '../schema/index.js';
import type { ExportOptions, Warn } from './options.js';
import type { RenderResult } from './result.js';
import { exportSequence } from './sequence.js';
import { exportStill } from './still.js';
import { targetOf } from './target.js';
import { exportVideo } from './video.js';

/**
 * Writes a scene as whatever the output's name asks for. `onWarning` hears only of the export's own warnings; the
 * result lists the scene's too.
 */
export async function exportProject(project: Project, options: ExportOptions): Promise<RenderResult> {
  options.signal?.throwIfAborted();
  const warnings = [...project.warnings];
  const warn: Warn = (code, message) => {
    const sorted = sortWarnings([{ code, message }], project.options);
    if (sorted.errors.length > 0) throw new InputError(sorted.errors);
    warnings.push(...sorted.warnings);
    for (const warning of sorted.warnings) options.onWarning?.(warning);
  };
  const target = targetOf(options.output, options.shard !== undefined);
  const written =
    target.kind === 'video'
      ? await exportVideo(project, target.format, options, warn)
      : target.kind === 'still'
        ? await exportStill(project, target.format, options)
        : await exportSequence(project, target, options, warn);
  return { output: options.output, ...written, warnings };
}
