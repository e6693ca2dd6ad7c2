import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Project } from '../assets/index.js';
import { perSecond, quote } from '../schema/index.js';
import { cut, type FramePlan, planFrames } from './frame-plan.js';
import type { ExportOptions, Warn, Written } from './options.js';
import { renderSettingsOf } from './render-settings.js';
import { shareOf } from './shards/share.js';
import type { Sequence } from './target.js';
import { runTasks } from './workers/pool.js';
import { checkedTarget, identitiesOf, inWorkspace } from './workspace.js';

/** Frames to a task: enough that most are painted over the one before, and few enough to keep all workers busy. */
const RUN_LENGTH = 10;
const FEWEST_DIGITS = 4;

/** Writes numbered PNGs. Each appears whole or not at all. A shard writes its share of them, which needs no joining. */
export async function exportSequence(
  project: Project,
  sequence: Sequence,
  options: ExportOptions,
  warn: Warn,
): Promise<Written> {
  const { settings } = project.film;
  const framePlan = planFrames(settings, options, options.fps ?? settings.rate);
  const rendering = renderSettingsOf(settings, options, framePlan.rate, true);
  const { folder, prefix, suffix } = sequence;
  const digits = sequence.digits ?? Math.max(FEWEST_DIGITS, String(framePlan.whole - 1).length);
  const nameOf = (frame: number) => `${prefix}${String(frame).padStart(digits, '0')}${suffix}`;
  const runs = shareOf(cut(framePlan.frames, RUN_LENGTH), options.shard);

  await inWorkspace(folder, options.output, async (workspace) => {
    const present = new Set(readdirSync(folder));
    const inputs = identitiesOf(project.disk.inputs);
    const fileOf = (name: string) =>
      resolve(present.has(name) ? checkedTarget(join(folder, name), inputs) : join(folder, name));
    const tasks = runs.map((frames) => ({ kind: 'pngs', frames, files: frames.map(nameOf).map(fileOf) }) as const);
    warnOfStale(present, sequence, framePlan, nameOf, warn);
    await runTasks(project, { rendering, workspace }, tasks, options);
  });
  const { width, height } = rendering.view;
  return {
    format: 'sequence',
    width,
    height,
    fps: perSecond(framePlan.rate),
    frames: runs.flat().length,
    cachedFrames: 0,
  };
}

/** A program that reads the folder as a sequence would take in the frames that an earlier, longer render left. */
function warnOfStale(
  present: ReadonlySet<string>,
  { folder, prefix, suffix }: Sequence,
  { frames, whole }: FramePlan,
  nameOf: (frame: number) => string,
  warn: Warn,
): void {
  const end = Math.max(whole, (frames.at(-1) ?? 0) + 1);
  const stale = [...present].sort().filter((name) => {
    const number = name.startsWith(prefix) && name.endsWith(suffix) ? name.slice(prefix.length, -suffix.length) : '';
    return /^\d+$/.test(number) && (Number(number) >= end || nameOf(Number(number)) !== name);
  });
  if (stale.length === 0) return;
  const which =
    stale.length === 1 ? `a stale frame, ${stale[0]}` : `${stale.length} stale frames, ${stale[0]} to ${stale.at(-1)}`;
  warn('stale-frames', `${quote(folder)} holds ${which}, from an earlier render; nothing was deleted`);
}
