import { type Project, startKey } from '../assets/index.js';
import { sceneDigest } from './cache/keys.js';
import { planFrames } from './frame-plan.js';
import type { ExportOptions } from './options.js';
import { viewOf } from './render-settings.js';
import { targetFor } from './target.js';
import { defaultJobs } from './workers/pool.js';

/** What can be told of an export before it starts. Throws an `InputError` if its options do not fit the scene. */
export function outlineOf(project: Project, options: ExportOptions) {
  const { settings } = project.film;
  const { frame, frames, scale, width, height, fps, transparent, contact, encoder, quality } = options;
  const target = targetFor(options);
  const planned = planFrames(settings, options, fps ?? settings.rate).frames.length;
  const shaping = { frame, frames, scale, width, height, fps, transparent, contact, encoder, quality };
  return {
    isSequence: target.kind === 'sequence',
    frames: target.kind === 'still' ? 1 : Math.min(planned, contact ?? planned),
    mostJobs: defaultJobs(viewOf(settings, options)),
    key: startKey('export')
      .update(JSON.stringify([sceneDigest(project), shaping]))
      .digest('hex'),
  };
}
