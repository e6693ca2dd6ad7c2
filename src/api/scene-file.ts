import { Disk, digestOf, saveScene } from '../assets/index.js';
import {
  addElement,
  Draft,
  moveKeyframes,
  removeKeyframes,
  removeThing,
  setKeyframes,
  setMovie,
  setThing,
} from '../edit/index.js';
import { type Element, frameValue, type Problem } from '../schema/index.js';
import { checkOptions, path, typed } from './options.js';
import { CACHE_OPTIONS, SCENE_OPTIONS } from './shared-options.js';
import type { Frame, SceneOptions } from './types.js';

/** Attributes as they would be typed in the file, such as `{ x: 300, angle: '45deg' }`. `undefined` removes one. */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/**
 * An `.anim` file, open for editing. An edit changes only its own bytes: comments, order, layout, encoding and unknown
 * elements stay. One that would break the scene, or be ignored by it, throws an `InputError` and changes nothing.
 */
export class SceneFile {
  readonly path: string;
  #draft: Draft;
  #onDisk: string;

  private constructor(file: string, draft: Draft) {
    this.path = file;
    this.#draft = draft;
    this.#onDisk = digestOf(draft.bytes);
  }

  /** Throws an `InputError` with every error of the scene, if it has any. */
  static async open(
    file: string,
    options: Pick<SceneOptions, 'images' | 'cast' | 'root' | 'set' | 'cache' | 'cacheDir'> = {},
  ): Promise<SceneFile> {
    const checked = checkOptions(options, {
      ...CACHE_OPTIONS,
      images: path,
      cast: path,
      root: path,
      set: SCENE_OPTIONS.set,
    });
    const disk = Disk.forScene(path(file, 'the scene'), checked);
    const request = { file, cast: checked.cast, set: checked.set };
    return new SceneFile(file, await disk.settle(() => new Draft(disk, request)));
  }

  /** What `save` would write. */
  get bytes(): Uint8Array {
    return Uint8Array.from(this.#draft.bytes);
  }

  get warnings(): readonly Problem[] {
    return this.#draft.warnings;
  }

  /** The attributes of `<anim>`. */
  get movie(): Record<string, string> {
    return attributesOf(this.#draft.root);
  }

  /** What stands on the stage, in file order. It includes what other files declare, and what a course file implies. */
  get things(): { name: string; kind: string; attributes: Record<string, string> }[] {
    return this.#draft.stage.members.map(({ name, element }) => ({
      name,
      kind: element.name,
      attributes: attributesOf(element),
    }));
  }

  /** Each channel's keyframes in order, by the channel's name. */
  get channels(): Record<string, { frame: number; attributes: Record<string, string> }[]> {
    return Object.fromEntries(
      this.#draft.channels.map(({ name, keyframes }) => [
        name,
        [...keyframes].map(([frame, keyframe]) => ({ frame, attributes: attributesOf(keyframe) })),
      ]),
    );
  }

  /** Changes attributes of `<anim>`, such as `numframes`. */
  setMovie(attributes: Attributes): this {
    return this.#become(setMovie(this.#draft, attributes));
  }

  /** Changes attributes of a thing, such as a tree's `seed`. */
  set(thing: string, attributes: Attributes): this {
    return this.#become(setThing(this.#draft, thing, attributes));
  }

  /** Adds an element to `<anim>`, such as a `tree` or a `play`, after the others of its kind. */
  add(element: string, attributes: Attributes = {}): this {
    return this.#become(addElement(this.#draft, element, attributes));
  }

  /** Removes a thing, with its channels and plays. */
  remove(thing: string): this {
    return this.#become(removeThing(this.#draft, thing));
  }

  /** Adds or changes the keyframe at `frame` in each channel: `{ 'Harold:position': { x: 620, y: 650 } }`. */
  setKeyframes(frame: Frame, byChannel: Readonly<Record<string, Attributes>>): this {
    return this.#become(setKeyframes(this.#draft, this.#frameOf(frame), byChannel));
  }

  /** Each channel must have a keyframe at `from`, and none at `to`. */
  moveKeyframes(from: Frame, to: Frame, channels: readonly string[]): this {
    return this.#become(moveKeyframes(this.#draft, this.#frameOf(from), this.#frameOf(to), channels));
  }

  /** Each channel must have a keyframe at `frame`. */
  removeKeyframes(frame: Frame, channels: readonly string[]): this {
    return this.#become(removeKeyframes(this.#draft, this.#frameOf(frame), channels));
  }

  /**
   * Replaces the file in one step. If it has changed on disk since it was opened or last saved, nothing is written, and
   * the `InputError` has the code `changed-on-disk`.
   */
  async save(): Promise<void> {
    const { bytes } = this.#draft;
    await saveScene(this.path, bytes, this.#onDisk);
    this.#onDisk = digestOf(bytes);
  }

  #frameOf(given: Frame): number {
    return typed(frameValue, this.#draft.stage.settings.fps)(given, 'the frame');
  }

  #become(draft: Draft): this {
    this.#draft = draft;
    return this;
  }
}

const attributesOf = ({ attributes }: Element) =>
  Object.fromEntries([...attributes].map(([name, { value }]) => [name, value]));
