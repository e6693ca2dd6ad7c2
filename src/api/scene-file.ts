import { encodeText } from '../document/index.js';
import {
  appendElement,
  type Draft,
  moveKeyframes,
  removeKeyframes,
  removeThing,
  setKeyframes,
  setMovie,
  setThing,
} from '../edit/index.js';
import { FORMAT_VERSION } from '../scene/index.js';
import { type Element, frameValue, InputError, type Problem } from '../schema/index.js';
import type { Child, Elements, MovieAttributes } from './elements.js';
import { attributesFrom, elementFrom } from './markup.js';
import { checkOptions, path, typed } from './options.js';
import { SCENE_FILES } from './scene-input.js';
import { SceneStore } from './scene-store.js';
import { SCENE_OPTIONS } from './shared-options.js';
import type { Frame, SceneOptions } from './types.js';

/** Attributes as they would be typed in the file, such as `{ x: 300, angle: '45deg' }`. `undefined` removes one. */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** How a `SceneFile` is read. A function that is given the file uses these too, unless its own options say otherwise. */
export type SceneFileOptions = Pick<SceneOptions, 'images' | 'cast' | 'root' | 'set' | 'cache' | 'cacheDir'>;

export interface UnsavedOptions extends SceneFileOptions {
  /** Where it would be saved: the files that it names are found from there. Nothing is read or written there until `save`. */
  readonly path?: string | undefined;
}

const { stage, strict, allow, ...OPTIONS } = SCENE_OPTIONS;
const UTF8 = { charset: 'utf-8', byteOrderMark: false };

/**
 * A scene, open for editing. An edit changes only its own bytes: comments, order, layout, encoding and unknown
 * elements stay. One that would break the scene, or be ignored by it, throws an `InputError` and changes nothing.
 */
export class SceneFile {
  readonly #store: SceneStore;
  /** Its elements stay in the order in which they were added. */
  #isNew = false;

  private constructor(store: SceneStore) {
    this.#store = store;
    SCENE_FILES.set(this, () => store.input);
  }

  /** Throws an `InputError` with every error of the scene, if it has any. */
  static async open(file: string, options: SceneFileOptions = {}): Promise<SceneFile> {
    const checked = checkOptions(options, OPTIONS);
    return new SceneFile(await SceneStore.open(path(file, 'the scene'), checked));
  }

  /** Reads a scene from its text, or from the bytes of a file. It throws as `open` does. */
  static parse(content: string | Uint8Array, options: UnsavedOptions = {}): SceneFile {
    const { path: file, ...checked } = checkOptions(options, { ...OPTIONS, path });
    if (typeof content !== 'string' && !(content instanceof Uint8Array))
      throw new InputError("the scene must be text, or a file's bytes");
    const bytes = typeof content === 'string' ? encodeText(content, UTF8) : Uint8Array.from(content);
    return new SceneFile(SceneStore.fromBytes(bytes, file, checked));
  }

  /** An empty scene, with these attributes on its `<anim>`. */
  static create(movie: MovieAttributes = {}, options: UnsavedOptions = {}): SceneFile {
    const text = `<?xml version="1.0" encoding="UTF-8"?>\n<anim version="${FORMAT_VERSION}">\n</anim>\n`;
    const scene = SceneFile.parse(text, options).setMovie(attributesFrom(movie, 'anim'));
    scene.#isNew = true;
    return scene;
  }

  /** The file that it was opened from or last saved to. Without one, its `path` option, or else `untitled.anim`. */
  get path(): string {
    return this.#store.file;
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
    return this.#update(setMovie(this.#draft, attributes));
  }

  /** Changes attributes of a thing, such as a tree's `seed`. */
  set(thing: string, attributes: Attributes): this {
    return this.#update(setThing(this.#draft, thing, attributes));
  }

  /**
   * Adds an element to `<anim>`, with its text or its children: `add('script', {}, [['say', { actor: 'Mia' }, 'Hi!']])`.
   * In a scene from `create` it goes last, and so in front. In any other, it goes after the others of its kind.
   */
  add<Name extends string>(
    element: Name extends keyof Elements ? Name : string extends Name ? Name : keyof Elements,
    attributes?: Name extends keyof Elements ? Elements[Name]['attributes'] : Attributes,
    content?: Name extends keyof Elements ? Elements[Name]['content'] : string | readonly Child[],
  ): this {
    return this.#update(appendElement(this.#draft, elementFrom(element, attributes, content), this.#isNew));
  }

  /** Removes a thing, with its channels and plays. */
  remove(thing: string): this {
    return this.#update(removeThing(this.#draft, thing));
  }

  /** Adds or changes the keyframe at `frame` in each channel: `{ 'Harold:position': { x: 620, y: 650 } }`. */
  setKeyframes(frame: Frame, byChannel: Readonly<Record<string, Attributes>>): this {
    return this.#update(setKeyframes(this.#draft, this.#frameOf(frame), byChannel));
  }

  /** Each channel must have a keyframe at `from`, and none at `to`. */
  moveKeyframes(from: Frame, to: Frame, channels: readonly string[]): this {
    return this.#update(moveKeyframes(this.#draft, this.#frameOf(from), this.#frameOf(to), channels));
  }

  /** Each channel must have a keyframe at `frame`. */
  removeKeyframes(frame: Frame, channels: readonly string[]): this {
    return this.#update(removeKeyframes(this.#draft, this.#frameOf(frame), channels));
  }

  /**
   * Replaces the file in one step. If it has changed on disk since it was opened or last saved, nothing is written, and
   * the `InputError` has the code `changed-on-disk`.
   *
   * With another path, whatever is there is replaced, and that is the scene's file from then on. The paths in the scene
   * are rewritten, so that they lead to the same files from its new folder.
   */
  async save(file?: string): Promise<void> {
    await this.#store.save(file === undefined ? undefined : path(file, 'the file'));
  }

  get #draft(): Draft {
    return this.#store.draft;
  }

  #frameOf(given: Frame): number {
    return typed(frameValue, this.#draft.stage.settings.fps)(given, 'the frame');
  }

  #update(draft: Draft): this {
    this.#store.draft = draft;
    return this;
  }
}

const attributesOf = ({ attributes }: Element) =>
  Object.fromEntries([...attributes].map(([name, { value }]) => [name, value]));
