import { type Project, sortWarnings } from '../assets/index.js';
import { InputError } from '../schema/index.js';
import type { ExportSummary, Warn } from './options.js';
import type { RenderResult } from './result.js';
import { exportSequence } from './sequence.js';
import type { SessionOptions } from './session.js';
import { exportStill } from './still.js';
import { targetFor } from './target.js';
import { exportVideo } from './video.js';

/**
 * Writes a scene as whatever the output's name asks for. `onWarning` hears only of the export's own warnings; the
 * result lists the scene's too.
 */
export async function exportProject(project: Project, options: SessionOptions): Promise<RenderResult> {
  options.signal?.throwIfAborted();
  const warnings = [...project.warnings];
  const warn: Warn = (code, message) => {
    const sorted = sortWarnings([{ code, message }], project.options);
    if (sorted.errors.length > 0) throw new InputError(sorted.errors);
    warnings.push(...sorted.warnings);
    for (const warning of sorted.warnings) options.onWarning?.(warning);
  };
  return { output: options.output, ...(await write(project, options, warn)), warnings };
}

async function write(project: Project, options: SessionOptions, warn: Warn): Promise<ExportSummary> {
  const target = targetFor(options);
  switch (target.kind) {
    case 'video':
      return exportVideo(project, target.format, options, warn);
    case 'still':
      return exportStill(project, target.format, options);
    case 'sequence':
      return exportSequence(project, target, options, warn);
    case 'subtitles':
      return (await import('./subtitles.js')).exportSubtitles(project, target.format, options, warn);
    case 'contact':
      return (await import('./sheets/contact.js')).exportContactSheet(project, target.count, options);
    case 'sprites':
      return (await import('./sheets/sprites.js')).exportSpriteSheet(project, target.atlas, options);
  }
}
