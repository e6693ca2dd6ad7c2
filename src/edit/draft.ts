import {
  applyPatches,
  encodeText,
  type Files,
  type ParsedElement,
  type Patch,
  sceneBytes,
  type XmlFile,
} from '../document/index.js';
import { readScene, type SceneRequest } from '../load/index.js';
import type { Member, Stage } from '../scene/index.js';
import { type Film, THING_KINDS } from '../scene/index.js';
import { type Element, InputError, type Names, type Problem } from '../schema/index.js';
import { type KeyedChannel, listChannels } from './keyed-channels.js';

/** Warnings which mean that what was just written is ignored, or has made something else vanish. */
const IGNORED = new Set(['unknown-element', 'unknown-attribute', 'unknown-channel', 'unknown-part', 'not-drawn']);

/**
 * One version of a scene's file, and the scene that it plays. It never changes: each edit gives a new draft, and one
 * that would break the scene throws an `InputError` instead. So every draft can be drawn and saved.
 */
export class Draft {
  readonly bytes: Uint8Array;
  readonly film: Film;
  /** What can be edited: the film's only stage, or the things outside its shots. */
  readonly stage: Stage;
  /** As it is played: with includes, the cast, and what is inferred for a course file. */
  readonly root: Element;
  readonly warnings: readonly Problem[];
  readonly things: Names<Member>;
  readonly #files: Files;
  readonly #request: SceneRequest;
  readonly #xml: XmlFile;
  #channels: readonly KeyedChannel[] | undefined;
  #declarations: Map<Element | undefined, ParsedElement> | undefined;

  /** `bytes` stands in for what is in the scene's own file. */
  constructor(files: Files, request: SceneRequest, bytes = sceneBytes(files, request.file)) {
    const edited: Files = {
      bundled: files.bundled,
      resolve: (from, path) => files.resolve(from, path),
      borrow: (file) => files.borrow(file),
      read: (file, limit) => (file === request.file ? bytes : files.read(file, limit)),
    };
    const { film, stage, root, written, errors, warnings } = readScene(edited, request);
    if (!film || !stage || !root || !written) throw new InputError(errors);
    this.#files = files;
    this.#request = request;
    this.#xml = written;
    this.bytes = bytes;
    this.film = film;
    this.stage = stage;
    this.root = root;
    this.warnings = warnings;
    this.things = stage.evaluate(0).members;
  }

  /** The root as it is written in the file. */
  get written(): ParsedElement {
    return this.#xml.root;
  }

  get isCourseFile(): boolean {
    return !this.written.attributes.has('version');
  }

  get channels(): readonly KeyedChannel[] {
    this.#channels ??= listChannels(this.root, this.things, this.stage.settings.fps);
    return this.#channels;
  }

  /** Where a declaration is written, unless it comes from another file or was inferred. */
  original(element: Element): ParsedElement | undefined {
    this.#declarations ??= new Map(declarationsIn(this.written).map((child) => [child, child]));
    return this.#declarations.get(element.origin);
  }

  /** Every byte outside the patches stays as it is. Patches that change nothing give this very draft. */
  patched(patches: readonly Patch[]): Draft {
    const bytes = this.bytesWith(patches);
    if (bytes === this.bytes) return this;
    const draft = new Draft(this.#files, this.#request, bytes);
    const known = new Set(this.warnings.map(({ message }) => message));
    const ignored = ignoredIn(draft);
    // A course file's stray settings share one warning, whose words change when a new tree takes one of them.
    const added = ignored.length > ignoredIn(this).length ? ignored.filter(({ message }) => !known.has(message)) : [];
    if (added.length > 0) throw new InputError(added);
    return draft;
  }

  /** The file with some patches, unchecked. */
  bytesWith(patches: readonly Patch[]): Uint8Array {
    const { source, encoding } = this.#xml;
    // An ASCII file reads as UTF-8 here, but other programs go by its declaration.
    const isNarrow = encoding.charset === 'utf-8' && /^<\?xml[^>]*encoding=["'](?!utf)/i.test(source.text);
    const spelled = patches.map((patch) => (isNarrow ? { ...patch, text: inAscii(patch.text) } : patch));
    const text = applyPatches(source.text, spelled);
    return text === source.text ? this.bytes : encodeText(text, encoding);
  }
}

const declarationsIn = ({ children }: ParsedElement): ParsedElement[] =>
  children.flatMap((child) => (THING_KINDS.get(child.name)?.holdsThings ? [child, ...declarationsIn(child)] : child));

const ignoredIn = ({ warnings }: Draft) => warnings.filter(({ code }) => IGNORED.has(code));

const inAscii = (text: string) => text.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
