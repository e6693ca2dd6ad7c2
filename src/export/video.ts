import { join } from 'node:path';
import type { Project } from '../assets/index.js';
import { InputError, optionName, perSecond, type Rate } from '../schema/index.js';
import { type Score, scoreOf } from './audio/score.js';
import { movieKey } from './cache/keys.js';
import { type Cache, openCache } from './cache/store.js';
import { assemble } from './containers/assemble.js';
import { chooseEncoder } from './encoders/choose.js';
import type { Encoding, VideoSpec } from './encoders/encoder.js';
import { VIDEO_FORMATS, type VideoName } from './formats.js';
import { cut, type FramePlan, planFrames } from './frame-plan.js';
import type { ExportOptions, Warn, Written } from './options.js';
import { type RenderSettings, renderSettingsOf } from './render-settings.js';
import { describeFilm, writePart } from './shards/part.js';
import { rendersAudio, shareOf } from './shards/share.js';
import { runTasks } from './workers/pool.js';
import { framesIn, type Task } from './workers/protocol.js';
import { writeWhole } from './workspace.js';

/** Frames. A shorter segment wastes more on starting an encoder and on key frames; a longer one, on each small edit. */
const SEGMENT_LENGTH = 30;

interface Plan {
  readonly framePlan: FramePlan;
  readonly rendering: RenderSettings;
  readonly encoding: Encoding;
  readonly score: Score | undefined;
}

/** Writes a video, or one shard's part of it. Segments are encoded apart, and joined without being encoded again. */
export async function exportVideo(
  project: Project,
  format: VideoName,
  options: ExportOptions,
  warn: Warn,
): Promise<Written> {
  const plan = await planVideo(project, format, options, warn);
  const { framePlan, encoding } = plan;
  const segments = shareOf(cut(framePlan.frames, SEGMENT_LENGTH), options.shard);
  const total = segments.flat().length;

  const cachedFrames = await writeWhole(options.output, project.disk.inputs, async (file, workspace) => {
    const cache = options.cache === false ? undefined : openCache(options.cacheDir, warn);
    const make = () => makeVideo(project, plan, segments, { file, workspace, cache }, options);
    try {
      if (!cache || options.shard) return await make();
      // A scene whose files are all unchanged is not even stepped through.
      const key = movieKey(project, plan);
      if (cache.fetch(key, file)) {
        options.onProgress?.({ done: total, total });
        return total;
      }
      const cached = await make();
      await cache.store(key, file);
      return cached;
    } finally {
      cache?.trim();
    }
  });
  const { width, height, rate } = encoding.spec;
  return { format, width, height, fps: perSecond(rate), frames: total, cachedFrames, encoder: encoding.encoder.name };
}

/** Returns how many frames came from the cache. */
async function makeVideo(
  project: Project,
  plan: Plan,
  segmentFrames: readonly number[][],
  { file, workspace, cache }: { file: string; workspace: string; cache: Cache | undefined },
  options: ExportOptions,
): Promise<number> {
  const { rendering, encoding, score } = plan;
  const { shard, signal } = options;
  const segments = segmentFrames.map(
    (frames, index) => ({ kind: 'segment', encoding, frames, file: join(workspace, `${index}`) }) as const,
  );
  // The audio goes first, so that a bad sound file is found before time is spent on frames.
  const audio =
    score && rendersAudio(shard) ? ({ kind: 'audio', score, file: join(workspace, 'audio') } as const) : undefined;
  const tasks: Task[] = audio ? [audio, ...segments] : segments;
  const cached = await runTasks(project, { rendering, workspace, cache: cache?.settings }, tasks, options);

  const { spec } = encoding;
  const pieces = {
    spec,
    segments: segments.map(({ file, frames }) => ({ file, frames: frames.length })),
    audio: audio?.file,
  };
  if (shard) await writePart(file, shard, describeFilm(project, plan), pieces, signal);
  else await assemble(file, pieces, signal);
  return cached.reduce((sum, task) => sum + framesIn(task), 0);
}

/** Refuses what cannot be done, and warns of what will be done otherwise than asked, before any frame is painted. */
async function planVideo(project: Project, name: VideoName, options: ExportOptions, warn: Warn): Promise<Plan> {
  const { settings } = project.film;
  const format = VIDEO_FORMATS[name];
  if (options.transparent && !format.alpha) {
    throw new InputError(
      `${format.title} has no transparency; for ${optionName('transparent')}, write .webm, .mov, .gif or PNGs`,
    );
  }
  if (options.shard && name === 'gif')
    throw new InputError('a GIF cannot be sharded; render it whole, or shard another format');
  const framePlan = planFrames(settings, options, rateFor(name, options.fps ?? settings.rate, warn));
  const rendering = renderSettingsOf(settings, options, framePlan.rate, format.alpha);
  const { view, alpha } = rendering;
  const padded = (side: number) => (format.halfChroma ? side + (side % 2) : side);
  const [width, height] = [padded(view.width), padded(view.height)];
  const encoder = await chooseEncoder(name, options.encoder ?? 'auto', options.signal);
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
    rendering,
    encoding: { encoder, spec },
    score: format.audio && scoreOf(project.film, framePlan, name),
  };
}

function rateFor(name: VideoName, rate: Rate, warn: Warn): Rate {
  const { fastest = Infinity, title } = VIDEO_FORMATS[name];
  if (perSecond(rate) <= fastest) return rate;
  warn('gif-rate', `players slow down a ${title} of more than ${fastest} fps, so it is rendered at ${fastest}`);
  return { numerator: fastest, denominator: 1 };
}
