import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cache, codeOf, filesOnDisk, renameOver } from '../../assets/index.js';
import type { DisplayTree } from '../../drawing/index.js';
import { readScene } from '../../load/index.js';
import type { Film } from '../../scene/index.js';
import { InputError } from '../../schema/index.js';
import { writeTrack } from '../audio/track.js';
import { type KeyTree, keyTreesOf } from '../cache/key-trees.js';
import { Keys } from '../cache/keys.js';
import { checkSegment } from '../containers/assemble.js';
import { encoderFor } from '../encoders/choose.js';
import { VIDEO_FORMATS } from '../formats.js';
import { displayTreesOf } from '../render-settings.js';
import type { FramePainter, PaintedScene } from './painter.js';
import { framesIn, type SegmentTask, type Setup, type Task } from './protocol.js';

/** A segment's trees are kept until this many bytes of them have been hashed. */
const KEPT_BYTES = 12e6;

/** Does a worker's tasks for one scene. */
export class TaskRunner {
  readonly #setup: Setup;
  readonly #onFrames: (count: number) => void;
  readonly #film: Film;
  readonly #treeOf: (frame: number) => DisplayTree;
  readonly #keyTreeOf: (frame: number) => KeyTree;
  readonly #keys: Keys;
  readonly #painter: FramePainter;
  readonly #scene: PaintedScene;
  /** The trees that a segment's key was made from, so that they are not built again to be painted. */
  readonly #hashed = new Map<number, DisplayTree>();

  constructor(setup: Setup, painter: FramePainter, onFrames: (count: number) => void) {
    const { film, errors } = readScene(filesOnDisk(setup.bundle), setup.request);
    if (!film) throw new InputError(errors);
    this.#setup = setup;
    this.#onFrames = onFrames;
    this.#film = film;
    this.#treeOf = displayTreesOf(film, setup.renderSettings);
    this.#keyTreeOf = keyTreesOf(film, setup.renderSettings);
    this.#keys = new Keys(film.library);
    this.#painter = painter;
    this.#scene = { library: film.library, keys: this.#keys, settings: setup.renderSettings };
  }

  /** Resolves to whether the cache answered the task. */
  async run(task: Task): Promise<boolean> {
    if (task.kind === 'pngs') {
      await this.#writePngs(task.frames, task.files);
      return false;
    }
    const { workspace } = this.#setup;
    const cache = this.#setup.cache && new Cache(this.#setup.cache);
    const entry = cache && {
      cache,
      key: task.kind === 'audio' ? this.#keys.audio(task.audioPlan) : this.#keyOf(task, cache),
    };
    const isCached = entry?.cache.fetch(entry.key, task.file) ?? false;
    if (isCached) this.#onFrames(framesIn(task));
    else if (task.kind === 'audio') await writeTrack(task.file, task.audioPlan, this.#film, workspace);
    else await this.#writeSegment(task);
    if (!isCached) await entry?.cache.store(entry.key, task.file);
    this.#hashed.clear();
    return isCached;
  }

  #keyOf(task: SegmentTask, cache: Cache): string {
    const known = task.sourceKey === undefined ? undefined : cache.get(task.sourceKey);
    if (known) return Buffer.from(known).toString();
    const key = this.#keys.segment(task, this.#setup.renderSettings.view, this.#keyTreeOf, (frame, tree, bytes) => {
      if (bytes <= KEPT_BYTES && !tree.hasStandIns) this.#hashed.set(frame, tree);
    });
    if (task.sourceKey !== undefined) cache.put(task.sourceKey, Buffer.from(key));
    return key;
  }

  async #writePngs(frames: readonly number[], files: readonly string[]): Promise<void> {
    const draft = join(this.#setup.workspace, `${process.pid}.png`);
    for (const [index, frame] of frames.entries()) {
      const png = await this.#painter.paint(this.#scene, this.#treeOf(frame), 'png');
      writeFileSync(draft, png.encode());
      await move(draft, files[index] ?? draft);
      this.#onFrames(1);
    }
  }

  async #writeSegment({ frames, file, encoding: { encoder, spec } }: SegmentTask): Promise<void> {
    const form = VIDEO_FORMATS[spec.format].halfChroma ? 'yuv' : 'rgba';
    const segment = await (await encoderFor({ encoder, spec })).open(file, spec);
    for (const frame of frames) {
      const { bytes } = await this.#painter.paint(this.#scene, this.#hashed.get(frame) ?? this.#treeOf(frame), form);
      await segment.write(bytes);
      this.#onFrames(1);
    }
    await segment.finish();
    if (this.#setup.cache) await checkSegment({ file, frames: frames.length }, spec);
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
