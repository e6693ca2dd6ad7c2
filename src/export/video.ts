import { join } from 'node:path';
import type { Project } from '../assets/index.js';
import { type Cache, openCache } from '../assets/index.js';
import { InputError, optionName, perSecond, type Rate } from '../schema/index.js';
import { type AudioPlan, planAudio } from './audio/plan.js';
import { movieKey } from './cache/keys.js';
import { sourceKeys } from './cache/source-keys.js';
import { assemble } from './containers/assemble.js';
import type { Encoding, VideoSpec } from './encoders/encoder.js';
import { VIDEO_FORMATS, type VideoName } from './formats.js';
import { type FramePlan, planFrames } from './frame-plan.js';
import type { ExportSummary, Warn } from './options.js';
import { type RenderSettings, renderSettingsOf } from './render-settings.js';
import { segmentsOf } from './segments.js';
import { ExportSession, type SessionOptions } from './session.js';
import { describeFilm, writeShardFile } from './shards/shard-file.js';
import { rendersAudio, shareOf } from './shards/share.js';
import { runTasks } from './workers/pool.js';
import { framesIn, type SegmentTask, type Task } from './workers/protocol.js';
import { writeWhole } from './workspace.js';

interface VideoPlan {
  readonly framePlan: FramePlan;
  readonly renderSettings: RenderSettings;
  readonly encoding: Encoding;
  readonly audioPlan: AudioPlan | undefined;
}

/** Writes a video, or one shard of it. Segments are encoded separately, and joined without being encoded again. */
export async function exportVideo(
  project: Project,
  format: VideoName,
  options: SessionOptions,
  warn: Warn,
): Promise<ExportSummary> {
  const plan = await planVideo(project, format, options, warn);
  const { framePlan, encoding } = plan;
  const segments = shareOf(segmentsOf(project.film, framePlan, encoding.spec), options.shard);
  const total = segments.flat().length;

  const cachedFrames = await writeWhole(options.output, project.disk.inputs, async (file, workspace) => {
    const cache = options.cache === false ? undefined : openCache(options.cacheDir, warn);
    const make = () => makeVideo(project, plan, segments, { file, workspace, cache }, options);
    try {
      if (!cache || options.shard) return await make();
      // If none of the scene's files has changed, the whole video comes from the cache and no frame is evaluated.
      const key = movieKey(project, plan);
      if (cache.fetch(key, file)) {
        options.onProgress?.({ done: total, total });
        return total;
      }
      const cached = await make();
      await cache.store(key, file);
      return cached;
    } finally {
      if (!options.session) cache?.trim();
    }
  });
  const { width, height, rate } = encoding.spec;
  return { format, width, height, fps: perSecond(rate), frames: total, cachedFrames, encoder: encoding.encoder.name };
}

/** Returns how many frames came from the cache. */
async function makeVideo(
  project: Project,
  plan: VideoPlan,
  segmentFrames: readonly number[][],
  { file, workspace, cache }: { file: string; workspace: string; cache: Cache | undefined },
  options: SessionOptions,
): Promise<number> {
  const { renderSettings, encoding, audioPlan } = plan;
  const { shard, signal } = options;
  const sourceKeyOf = cache && sourceKeys(project, plan);
  const segments = segmentFrames.map((frames, index): SegmentTask => {
    return { kind: 'segment', encoding, frames, file: join(workspace, `${index}`), sourceKey: sourceKeyOf?.(frames) };
  });
  // The audio goes first, so that a bad sound file is found before time is spent on frames.
  const audio =
    audioPlan && rendersAudio(shard)
      ? ({ kind: 'audio', audioPlan, file: join(workspace, 'audio') } as const)
      : undefined;
  const tasks: Task[] = audio ? [audio, ...segments] : segments;
  const cached = await runTasks(project, { renderSettings, workspace, cache: cache?.settings }, tasks, options);

  const { spec } = encoding;
  const media = {
    spec,
    segments: segments.map(({ file, frames }) => ({ file, frames: frames.length })),
    audio: audio?.file,
  };
  if (shard) await writeShardFile(file, shard, describeFilm(project, plan), media, signal);
  else await assemble(file, media, signal);
  return cached.reduce((sum, task) => sum + framesIn(task), 0);
}

/** Checks the options against the format before any frame is painted. It warns where it adjusts the size or rate. */
async function planVideo(project: Project, name: VideoName, options: SessionOptions, warn: Warn): Promise<VideoPlan> {
  const { settings } = project.film;
  const format = VIDEO_FORMATS[name];
  if (options.transparent && !format.alpha) {
    throw new InputError(
      `${format.title} has no transparency; for ${optionName('transparent')}, write .webm, .mov, .webp, .gif or PNGs`,
    );
  }
  if (options.shard && name === 'gif')
    throw new InputError('a GIF cannot be sharded; render it whole, or shard another format');
  const framePlan = planFrames(settings, options, rateFor(name, options.fps ?? settings.rate, warn));
  const renderSettings = renderSettingsOf(settings, options, framePlan.rate, format.alpha);
  const { view, alpha } = renderSettings;
  const padded = (side: number) => (format.halfChroma ? side + (side % 2) : side);
  const [width, height] = [padded(view.width), padded(view.height)];
  const encoder = await (options.session ?? new ExportSession()).encoder(
    name,
    options.encoder ?? 'auto',
    options.signal,
  );
  if (width !== view.width || height !== view.height) {
    warn(
      'odd-size',
      `${format.title} needs even sides, so ${view.width}x${view.height} is padded to ${width}x${height}`,
    );
  }
  const spec: VideoSpec = {
    format: name,
    width,
    height,
    rate: framePlan.rate,
    alpha,
    quality: options.quality ?? 'standard',
  };
  return {
    framePlan,
    renderSettings,
    encoding: { encoder, spec },
    audioPlan: format.audio && planAudio(project.film, framePlan, name),
  };
}

function rateFor(name: VideoName, rate: Rate, warn: Warn): Rate {
  const { fastest = Infinity, title } = VIDEO_FORMATS[name];
  if (perSecond(rate) <= fastest) return rate;
  warn('gif-rate', `players slow down a ${title} of more than ${fastest} fps, so it is rendered at ${fastest}`);
  return { numerator: fastest, denominator: 1 };
}
