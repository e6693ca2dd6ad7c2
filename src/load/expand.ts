import { upgradeCourseFile } from '../course/index.js';
import {
  applyCast,
  expandIncludes,
  type NewAttributes,
  nameThings,
  newElement,
  type OpenInclude,
  rootOf,
  Totals,
  withAttributes,
} from '../document/index.js';
import { ANIM, fpsOf, readSettings, type SceneOutline, SHOT, THING_KINDS } from '../scene/index.js';
import {
  childrenNamed,
  type Element,
  frameValue,
  LIMITS,
  looseName,
  Names,
  nameOf,
  type ParseContext,
  type Problems,
  placeOf,
  quote,
  readElement,
  textOf,
  unusedName,
} from '../schema/index.js';

/** Runs the passes that turn a file's elements into a scene: includes, the cast, a course file's upgrade, names and shots. */
export class Expander {
  readonly #open: OpenInclude;
  readonly #stock: Element;
  readonly #problems: Problems;
  readonly #totals = new Totals();
  /** The files whose shots are being expanded, from the outermost in. */
  readonly #chain: string[] = [];

  constructor(open: OpenInclude, stock: Element, problems: Problems) {
    this.#open = open;
    this.#stock = stock;
    this.#problems = problems;
  }

  /** `overrides` takes the place of some of the root's attributes. */
  expandFile(written: Element, overrides: NewAttributes, castRoot?: Element): SceneOutline {
    const context = { problems: this.#problems, fps: fpsOf(written) };
    for (const root of castRoot ? [castRoot, written] : [written]) this.#totals.addFile(root, root);
    const cast = castRoot ? expandIncludes(castRoot, this.#open, this.#totals, context) : [];
    const own = {
      ...withAttributes(written, overrides),
      children: expandIncludes(written, this.#open, this.#totals, context),
    };
    const whole = written.attributes.has('version')
      ? { ...own, children: applyCast(nameThings(own.children, THING_KINDS), cast, THING_KINDS) }
      : upgradeCourseFile(own, cast, this.#stock, context);
    const root = { ...whole, children: nameThings(whole.children, THING_KINDS) };
    this.#chain.push(written.source.file);
    const shots = this.#shotsIn(root, context);
    this.#chain.pop();
    return {
      root,
      keyframeLocations: countKeyedFrames([...own.children, ...cast], context),
      shots,
      isCutShort: 'numframes' in overrides,
    };
  }

  #shotsIn(film: Element, context: ParseContext) {
    const elements = childrenNamed(film, 'shot');
    const given = new Set(elements.map((element) => looseName(nameOf(element))));
    const names = new Names<Element>();
    return elements.flatMap((element) => {
      this.#totals.add('shots', 1, element);
      const settings = readElement({ ...element, children: [] }, SHOT, context);
      if (!settings) return [];
      const name =
        settings.name ??
        unusedName(defaultName(settings.src), (one) => given.has(looseName(one)) || names.match(one) !== undefined);
      if (names.hasExactly(name)) {
        this.#problems.error(
          placeOf(element, 'name'),
          'repeated-name',
          `there is already a shot named ${quote(name)}; rename one`,
        );
      }
      names.set(name, element);
      const expanded =
        settings.src === undefined
          ? this.#inlineShot(element, settings.length, film, context)
          : this.#fileShot(element, settings.src, settings.length, film, context);
      return expanded
        ? { ...expanded, element, name, settings, background: settings.background ?? expanded.background }
        : [];
    });
  }

  #inlineShot(element: Element, length: number | undefined, film: Element, context: ParseContext) {
    const children = nameThings(expandIncludes(element, this.#open, this.#totals, context), THING_KINDS);
    if (length === undefined && !children.some(({ name }) => name === 'script')) {
      const message = '<shot> needs "length", such as 5s, or else a <script>, or a file in "src"';
      if (!element.attributes.has('length')) this.#problems.error(element, 'missing-attribute', message);
      return undefined;
    }
    readElement({ ...element, attributes: new Map(), text: undefined, children }, SHOT, context);
    const attributes = { ...sizeOf(film), framerate: film.attributes.get('framerate'), numframes: length };
    const root = newElement(
      element,
      'anim',
      attributes,
      children.filter(({ name }) => name !== 'shot'),
    );
    return {
      scene: { root, keyframeLocations: countKeyedFrames(children, context), shots: [] },
      length,
      background: undefined,
    };
  }

  #fileShot(element: Element, src: string, length: number | undefined, film: Element, { fps }: ParseContext) {
    const place = placeOf(element, 'src');
    const [extra] = element.children;
    if (extra) this.#problems.error(extra, 'bad-value', 'a <shot> with "src" holds nothing else; put this in its file');
    const isAllowed = (file: string) => {
      const chain = this.#chain;
      if (chain.includes(file)) {
        const loop = [...chain.slice(chain.indexOf(file)), file].join(' has a shot of ');
        this.#problems.error(place, 'cycle', `a shot cannot include itself: ${loop}`);
      } else if (chain.length > LIMITS.nesting) {
        this.#problems.error(place, 'limit', `shots are nested deeper than the limit of ${LIMITS.nesting}`);
      } else return true;
      return false;
    };
    const file = this.#open({ name: src, place }, isAllowed);
    if (!file) return undefined;
    const written = rootOf(file, this.#problems);
    const pace = fpsOf(written) / fps;
    const numframes = length === undefined ? {} : { numframes: Math.ceil(length * pace) };
    const scene = this.expandFile(written, { ...sizeOf(film), ...numframes });
    const { background } = readSettings(scene.root, this.#problems);
    return {
      scene,
      length,
      background: written.attributes.has('background') ? background : undefined,
    };
  }
}

/** The attributes that give a shot the film's size. */
const sizeOf = ({ attributes }: Element) => ({
  width: attributes.get('width') ?? ANIM.attributes.width.default,
  height: attributes.get('height') ?? ANIM.attributes.height.default,
});

/** What a shot with no name is called: its file's base name, or `Shot`. */
const defaultName = (src: string | undefined) => src?.replace(/.*[/\\:]|\.[^.]*$/g, '') || 'Shot';

/** How many distinct frames have a keyframe. */
function countKeyedFrames(declarations: readonly Element[], { fps }: ParseContext): number {
  const typed = new Set<string>();
  for (const channel of declarations.filter(({ name }) => name === 'channel')) {
    for (const keyframe of childrenNamed(channel, 'keyframe')) typed.add(textOf(keyframe, 'frame') ?? '0');
  }
  return new Set([...typed].map((text) => frameValue.parse(text, fps))).size;
}
