import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Project } from '../assets/index.js';
import { perSecond, quote } from '../schema/index.js';
import { type FramePlan, planFrames, splitOnGrid } from './frame-plan.js';
import type { ExportSummary, Warn } from './options.js';
import { renderSettingsOf } from './render-settings.js';
import type { SessionOptions } from './session.js';
import { shareOf } from './shards/share.js';
import type { Sequence } from './target.js';
import { runTasks } from './workers/pool.js';
import { checkedTarget, identitiesOf, inWorkspace } from './workspace.js';

/** Frames per task: enough that most need only their changes repainted, and few enough to keep all workers busy. */
const BATCH_FRAMES = 10;
const FEWEST_DIGITS = 4;

/** Writes numbered PNGs. Each appears whole or not at all. A shard writes its share of them, which needs no joining. */
export async function exportSequence(
  project: Project,
  sequence: Sequence,
  options: SessionOptions,
  warn: Warn,
): Promise<ExportSummary> {
  const { settings } = project.film;
  const framePlan = planFrames(settings, options, options.fps ?? settings.rate);
  const renderSettings = renderSettingsOf(settings, options, framePlan.rate, true);
  const { folder, prefix, suffix } = sequence;
  const digits = sequence.digits ?? Math.max(FEWEST_DIGITS, String(framePlan.totalFrames - 1).length);
  const nameOf = (frame: number) => `${prefix}${String(frame).padStart(digits, '0')}${suffix}`;
  const batches = shareOf(
    splitOnGrid(framePlan.frames, (frame) => Math.floor(frame / BATCH_FRAMES)),
    options.shard,
  );

  await inWorkspace(folder, options.output, async (workspace) => {
    const present = new Set(readdirSync(folder));
    const inputs = identitiesOf(project.disk.inputs);
    const fileOf = (name: string) =>
      resolve(present.has(name) ? checkedTarget(join(folder, name), inputs) : join(folder, name));
    const tasks = batches.map((frames) => ({ kind: 'pngs', frames, files: frames.map(nameOf).map(fileOf) }) as const);
    warnOfStale(present, sequence, framePlan, nameOf, warn);
    await runTasks(project, { renderSettings, workspace }, tasks, options);
  });
  const { width, height } = renderSettings.view;
  return {
    format: 'sequence',
    width,
    height,
    fps: perSecond(framePlan.rate),
    frames: batches.flat().length,
    cachedFrames: 0,
  };
}

/** A program that reads the folder as a sequence would take in the frames that an earlier, longer render left. */
function warnOfStale(
  present: ReadonlySet<string>,
  { folder, prefix, suffix }: Sequence,
  { frames, totalFrames }: FramePlan,
  nameOf: (frame: number) => string,
  warn: Warn,
): void {
  const end = Math.max(totalFrames, (frames.at(-1) ?? 0) + 1);
  const stale = [...present].sort().filter((name) => {
    const number = name.startsWith(prefix) && name.endsWith(suffix) ? name.slice(prefix.length, -suffix.length) : '';
    return /^\d+$/.test(number) && (Number(number) >= end || nameOf(Number(number)) !== name);
  });
  if (stale.length === 0) return;
  const which =
    stale.length === 1 ? `a stale frame, ${stale[0]}` : `${stale.length} stale frames, ${stale[0]} to ${stale.at(-1)}`;
  warn('stale-frames', `${quote(folder)} holds ${which}, from an earlier render; nothing was deleted`);
}
