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
import { type Film, type Member, type SceneOutline, Sequence, type Shot, Stage, THING_KINDS } from '../scene/index.js';
import { type Element, InputError, type Names, type Problem } from '../schema/index.js';
import { type KeyedChannel, listChannels } from './keyed-channels.js';

/** Warnings which mean that what was just written is ignored, or has made something else vanish. */
const IGNORED = new Set(['unknown-element', 'unknown-attribute', 'unknown-channel', 'unknown-part', 'not-drawn']);

/** A shot of the film, with its element as it is played. */
export interface DraftShot extends Shot {
  readonly index: number;
  readonly element: Element;
}

interface Reading {
  readonly film: Film;
  readonly stage: Stage;
  readonly outline: SceneOutline;
  readonly written: XmlFile;
  readonly warnings: readonly Problem[];
}

/**
 * One version of a scene's file, and the scene that it plays. It never changes: each edit gives a new draft, and one
 * that would break the scene throws an `InputError` instead. So every draft can be drawn and saved.
 */
export class Draft {
  readonly bytes: Uint8Array;
  /** The whole film, or the shot that is open as a film of its own. */
  readonly film: Film;
  /** What can be edited: the film's only stage, the things outside its shots, or the shot that is open. */
  readonly stage: Stage;
  /** The stage's element as it is played: with includes, the cast, and what is inferred for a course file. */
  readonly root: Element;
  /** That element as it is written in the file: the `<anim>`, or the open `<shot>`. */
  readonly written: ParsedElement;
  readonly warnings: readonly Problem[];
  readonly things: Names<Member>;
  /** The same version of the file, with no shot open. */
  readonly whole: Draft;
  readonly shots: readonly DraftShot[];
  /** The one that is open. */
  readonly shot: DraftShot | undefined;
  readonly #files: Files;
  readonly #request: SceneRequest;
  readonly #reading: Reading;
  readonly #opened = new Map<DraftShot, Draft>();
  #channels: readonly KeyedChannel[] | undefined;
  #declarations: Map<Element | undefined, ParsedElement> | undefined;

  /** `bytes` stands in for what is in the scene's own file. Only `inShot` gives `open`. */
  constructor(
    files: Files,
    request: SceneRequest,
    bytes = sceneBytes(files, request.file),
    open?: { readonly whole: Draft; readonly shot: DraftShot },
  ) {
    this.#files = files;
    this.#request = request;
    this.#reading = open ? open.whole.#reading : read(files, request, bytes);
    const { film, stage, outline, written, warnings } = this.#reading;
    this.bytes = bytes;
    this.warnings = warnings;
    this.whole = open?.whole ?? this;
    this.shots = open?.whole.shots ?? shotsOf(film, outline);
    this.shot = open?.shot;
    this.film = open && film instanceof Sequence ? film.opened(open.shot) : film;
    this.stage = open?.shot.film instanceof Stage ? open.shot.film : stage;
    this.root = ((open && outline.shots[open.shot.index]?.scene) ?? outline).root;
    this.written = open?.whole.original(open.shot.element) ?? written.root;
    this.things = this.stage.evaluate(0).members;
  }

  /** The same version, with edits going into one shot. It is `whole` for a shot that is missing, or is in another file. */
  inShot(index: number | undefined): Draft {
    const { whole } = this;
    const shot = this.shots[index ?? -1];
    if (!shot || shot.settings.src !== undefined || !whole.original(shot.element)) return whole;
    const draft = whole.#opened.get(shot) ?? new Draft(this.#files, this.#request, this.bytes, { whole, shot });
    whole.#opened.set(shot, draft);
    return draft;
  }

  get isCourseFile(): boolean {
    return !this.whole.written.attributes.has('version');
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
    return draft.inShot(this.shot?.index);
  }

  /** The file with some patches, unchecked. */
  bytesWith(patches: readonly Patch[]): Uint8Array {
    const { source, encoding } = this.#reading.written;
    // An ASCII file reads as UTF-8 here, but other programs go by its declaration.
    const isNarrow = encoding.charset === 'utf-8' && /^<\?xml[^>]*encoding=["'](?!utf)/i.test(source.text);
    const spelled = patches.map((patch) => (isNarrow ? { ...patch, text: inAscii(patch.text) } : patch));
    const text = applyPatches(source.text, spelled);
    return text === source.text ? this.bytes : encodeText(text, encoding);
  }
}

function read(files: Files, request: SceneRequest, bytes: Uint8Array): Reading {
  const edited: Files = {
    bundled: files.bundled,
    resolve: (from, path) => files.resolve(from, path),
    borrow: (file) => files.borrow(file),
    read: (file, limit) => (file === request.file ? bytes : files.read(file, limit)),
  };
  const { film, stage, outline, written, errors, warnings } = readScene(edited, request);
  if (!film || !stage || !outline || !written) throw new InputError(errors);
  return { film, stage, outline, written, warnings };
}

const shotsOf = (film: Film, outline: SceneOutline): DraftShot[] =>
  outline.shots.flatMap(({ element }, index) => {
    const shot = film instanceof Sequence ? film.shots[index] : undefined;
    return shot ? { ...shot, index, element } : [];
  });

const holdsOthers = ({ name }: Element) =>
  THING_KINDS.get(name)?.holdsThings || name === 'script' || name === 'together';

const declarationsIn = ({ children }: ParsedElement): ParsedElement[] =>
  children.flatMap((child) => (holdsOthers(child) ? [child, ...declarationsIn(child)] : child));

const ignoredIn = ({ warnings }: Draft) => warnings.filter(({ code }) => IGNORED.has(code));

const inAscii = (text: string) => text.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
