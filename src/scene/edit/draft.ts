import { type Element, InputError, Names, type Problem } from '../../kit/index.js';
import { type Files, sceneBytes } from '../files.js';
import { readScene, type SceneRequest } from '../read.js';
import type { Stage } from '../stage.js';
import type { Member } from '../things/thing.js';
import { encodeText } from '../xml/encoding.js';
import { type ParsedElement, parseXml, type XmlFile } from '../xml/parse.js';
import { type KeyedChannel, listChannels } from './keyed-channels.js';
import { applyPatches, type Patch } from './patches.js';

/** Warnings which mean that what was just written is ignored, or has made something else vanish. */
const IGNORED = /^(unknown-|not-drawn)/;

/**
 * One version of a scene's file, and the scene that it plays. It never changes: each edit gives a new draft, and one
 * that would break the scene throws an `InputError` instead. So every draft can be drawn and saved.
 */
export class Draft {
  readonly bytes: Uint8Array;
  readonly stage: Stage;
  /** As it is played: with includes, the cast, and what is inferred for a course file. */
  readonly root: Element;
  readonly warnings: readonly Problem[];
  readonly things: Names<Member>;
  readonly #files: Files;
  readonly #request: SceneRequest;
  #xml: XmlFile | undefined;
  #channels: readonly KeyedChannel[] | undefined;
  #byOffset: Map<number, ParsedElement> | undefined;

  /** `bytes` stands in for what is in the scene's own file. */
  constructor(files: Files, request: SceneRequest, bytes = sceneBytes(files, request.file)) {
    const edited: Files = {
      bundled: files.bundled,
      resolve: (from, path) => files.resolve(from, path),
      read: (file, limit) => (file === request.file ? bytes : files.read(file, limit)),
    };
    const { stage, root, errors, warnings } = readScene(edited, request);
    if (!stage || !root) throw new InputError(errors);
    this.#files = files;
    this.#request = request;
    this.bytes = bytes;
    this.stage = stage;
    this.root = root;
    this.warnings = warnings;
    this.things = new Names(stage.cast.map((member) => [member.name, member]));
  }

  /** The root as it is written in the file. */
  get written(): ParsedElement {
    return this.#parsed().root;
  }

  get isCourseFile(): boolean {
    return !this.written.attributes.has('version');
  }

  get channels(): readonly KeyedChannel[] {
    this.#channels ??= listChannels(this.root, this.things, this.stage.settings.fps);
    return this.#channels;
  }

  /** Where a child of `root` is written, unless it comes from another file or was inferred. */
  original(element: Element): ParsedElement | undefined {
    this.#byOffset ??= new Map(this.written.children.map((child) => [child.offset, child]));
    const found = element.source.file === this.#request.file ? this.#byOffset.get(element.offset) : undefined;
    return found?.name === element.name ? found : undefined;
  }

  /** Every byte outside the patches stays as it is. Patches that change nothing give this very draft. */
  patched(patches: readonly Patch[]): Draft {
    const { source, encoding } = this.#parsed();
    // An ASCII file reads as UTF-8 here, but other programs go by its declaration.
    const isNarrow = encoding.charset === 'utf-8' && /^<\?xml[^>]*encoding=["'](?!utf)/i.test(source.text);
    const spelled = patches.map((patch) => (isNarrow ? { ...patch, text: inAscii(patch.text) } : patch));
    const text = applyPatches(source.text, spelled);
    if (text === source.text) return this;
    const draft = new Draft(this.#files, this.#request, encodeText(text, encoding));
    const known = new Set(this.warnings.map(({ message }) => message));
    const ignored = ignoredIn(draft);
    // A course file's stray settings share one warning, whose words change when a new tree takes one of them.
    const added = ignored.length > ignoredIn(this).length ? ignored.filter(({ message }) => !known.has(message)) : [];
    if (added.length > 0) throw new InputError(added);
    return draft;
  }

  #parsed(): XmlFile {
    this.#xml ??= parseXml(this.#request.file, this.bytes);
    return this.#xml;
  }
}

const ignoredIn = ({ warnings }: Draft) => warnings.filter(({ code }) => IGNORED.test(code));

const inAscii = (text: string) => text.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
