import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Artwork, Cache, codeOf, filesOnDisk, renameOver } from '../../assets/index.js';
import type { DisplayTree } from '../../drawing/index.js';
import { readScene } from '../../load/index.js';
import { type Patch, PngFrame, Rasterizer, RgbaFrame, YuvFrame } from '../../render/index.js';
import type { Film } from '../../scene/index.js';
import { InputError } from '../../schema/index.js';
import { writeTrack } from '../audio/track.js';
import { Keys } from '../cache/keys.js';
import { checkSegment } from '../containers/assemble.js';
import { encoderFor } from '../encoders/choose.js';
import type { Encoding } from '../encoders/encoder.js';
import { VIDEO_FORMATS } from '../formats.js';
import { displayTreesOf } from '../render-settings.js';
import { framesIn, type Setup, type Task } from './protocol.js';

/** Does a worker's tasks. It keeps one picture up to date from frame to frame, and from task to task. */
export class TaskRunner {
  readonly #setup: Setup;
  readonly #onFrames: (count: number) => void;
  readonly #film: Film;
  readonly #treeOf: (frame: number) => DisplayTree;
  readonly #keys: Keys;
  #rasterizer: Rasterizer | undefined;
  #png: PngFrame | undefined;
  #raw: YuvFrame | RgbaFrame | undefined;

  constructor(setup: Setup, onFrames: (count: number) => void) {
    const { film, errors } = readScene(filesOnDisk(setup.bundle), setup.request);
    if (!film) throw new InputError(errors);
    this.#setup = setup;
    this.#onFrames = onFrames;
    this.#film = film;
    this.#treeOf = displayTreesOf(film, setup.renderSettings);
    this.#keys = new Keys(film.library);
  }

  /** Resolves to whether the cache answered the task. */
  async run(task: Task): Promise<boolean> {
    if (task.kind === 'pngs') {
      await this.#writePngs(task.frames, task.files);
      return false;
    }
    const { cache: settings, renderSettings, workspace } = this.#setup;
    const keyOf = () =>
      task.kind === 'audio'
        ? this.#keys.audio(task.audioPlan)
        : this.#keys.segment(task, renderSettings.view, this.#treeOf);
    const entry = settings && { cache: new Cache(settings), key: keyOf() };
    if (entry?.cache.fetch(entry.key, task.file)) {
      this.#onFrames(framesIn(task));
      return true;
    }
    if (task.kind === 'audio') await writeTrack(task.file, task.audioPlan, this.#film, workspace);
    else await this.#writeSegment(task.frames, task.file, task.encoding);
    await entry?.cache.store(entry.key, task.file);
    return false;
  }

  async #writePngs(frames: readonly number[], files: readonly string[]): Promise<void> {
    const { renderSettings, workspace } = this.#setup;
    const draft = join(workspace, `${process.pid}.png`);
    this.#png ??= new PngFrame(renderSettings.view, renderSettings.alpha);
    for (const [index, frame] of frames.entries()) {
      await this.#paint(frame, this.#png);
      writeFileSync(draft, this.#png.encode());
      await move(draft, files[index] ?? draft);
      this.#onFrames(1);
    }
  }

  async #writeSegment(frames: readonly number[], file: string, { encoder, spec }: Encoding): Promise<void> {
    const { view, alpha } = this.#setup.renderSettings;
    this.#raw ??= VIDEO_FORMATS[spec.format].halfChroma ? new YuvFrame(view, alpha) : new RgbaFrame(view);
    const segment = await (await encoderFor({ encoder, spec })).open(file, spec);
    for (const frame of frames) {
      await this.#paint(frame, this.#raw);
      await segment.write(this.#raw.bytes);
      this.#onFrames(1);
    }
    await segment.finish();
    if (this.#setup.cache) await checkSegment({ file, frames: frames.length }, spec);
  }

  async #paint(frame: number, picture: { apply(patch: Patch): void }): Promise<void> {
    this.#rasterizer ??= new Rasterizer(new Artwork(this.#film.library), this.#setup.renderSettings.view);
    for (const patch of await this.#rasterizer.paint(this.#treeOf(frame))) picture.apply(patch);
    // The canvas frees its buffers only when the event loop turns.
    await setImmediate();
  }
}

/** A frame's name may be a link to another disk, where a rename cannot reach. */
async function move(from: string, to: string): Promise<void> {
  try {
    await renameOver(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    copyFileSync(from, to);
  }
}
