import {
  type Attribute,
  childrenNamed,
  didYouMean,
  type Element,
  optionName,
  type Problem,
  Problems,
  placeOf,
  quote,
  readElement,
  type Source,
} from '../../schema/index.js';
import { expandIncludes, type OpenInclude } from '../includes.js';
import { Totals } from '../totals.js';
import type { XmlFile } from '../xml/parse.js';
import { PARAM } from './element.js';
import { fillIn, type GivenValues, givenValue } from './placeholders.js';

/** The params that a file can use, by name. One that has no value is there as undefined. */
type Scope = Map<string, string | undefined>;

const MISSING = 'missing-param';

/**
 * The pass that puts values in place of `{name}`. It works on parsed elements, so a value can never become markup.
 *
 * A file and its includes share their params. A file that is a shot has those and its own. Of two declarations of one
 * name the first counts, in this order: the cast, the file, its includes, and then the shot's file.
 */
export class Params {
  /** Every param that has been met, with the value that it had first. */
  readonly values: Scope = new Map();
  readonly #given: GivenValues;
  readonly #open: OpenInclude;
  readonly #problems: Problems;
  /** Counts what values add, which many uses of a long one would make vast. */
  readonly #totals = new Totals();
  readonly #scopes = new WeakMap<Source, Scope>();
  /** Includes are opened early for their declarations, and wait here so that they are parsed only once. */
  readonly #early = new Map<string, { xml: XmlFile; scope: Scope }>();

  constructor(given: GivenValues, open: OpenInclude, problems: Problems) {
    this.#given = given;
    this.#open = open;
    this.#problems = problems;
  }

  /** A scene's root and its cast's, with their params taken out and filled in. */
  expand(own: Element, cast: Element | undefined): { own: Element; cast: Element | undefined } {
    const scope = this.#gather(cast ? [cast, own] : [own], new Map());
    return { own: this.#fillFile(own, scope), cast: cast && this.#fillFile(cast, scope) };
  }

  /** Opens an include or a shot's file, and expands it likewise. */
  readonly open: OpenInclude = (reference, wanted) => {
    let path = '';
    const fresh = this.#open(reference, (file) => {
      if (wanted(file)) path = file;
      return path !== '' && !this.#early.has(path);
    });
    const early = this.#early.get(path);
    this.#early.delete(path);
    const xml = fresh ?? early?.xml;
    if (!xml) return undefined;
    const outer = this.#scopes.get(reference.place.source) ?? new Map();
    const scope = early?.scope === outer ? outer : this.#gather([xml.root], new Map(outer));
    return { ...xml, root: this.#fillFile(xml.root, scope) };
  };

  /** An error for each name in `set` that no file has declared. Ask once all files have been opened. */
  unknownNames(file: string): Problem[] {
    return Object.keys(this.#given.set ?? {})
      .filter((name) => !this.values.has(name))
      .map((name) => {
        const advice = this.values.size === 0 ? '; it has no <param> at all' : didYouMean(name, this.values.keys());
        const message = `${optionName('set')} gives ${quote(name)}, but the scene has no such param${advice}`;
        return { code: 'unknown-param', file, message };
      });
  }

  /** While a param has no value, whatever else is wrong may only follow from that. */
  static firstCauses(errors: readonly Problem[]): readonly Problem[] {
    const causes = errors.filter(({ code }) => code === MISSING || code === 'unknown-param');
    return causes.some(({ code }) => code === MISSING) ? causes : errors;
  }

  /** Adds to `scope` the params that some roots and their includes declare. */
  #gather(roots: readonly Element[], scope: Scope): Scope {
    for (const root of roots) this.#declare(root, scope);
    const openEarly: OpenInclude = ({ name, place }, wanted) => {
      const filled = this.#fill({ ...place, value: name }, scope, false);
      const path = filled.value.trim();
      if (path === '' || (scope.size > 0 && path.includes('{'))) return undefined;
      const xml = this.#open({ name: path, place: filled }, wanted);
      if (!xml) return undefined;
      this.#early.set(xml.source.file, { xml, scope });
      this.#declare(xml.root, scope);
      return xml;
    };
    // The includes' own pass reports what is wrong with them.
    for (const root of roots) expandIncludes(root, openEarly, new Totals(), { problems: new Problems(), fps: 0 });
    return scope;
  }

  #declare(root: Element, scope: Scope): void {
    const problems = this.#problems;
    const own = new Set<string>();
    for (const element of childrenNamed(root, 'param')) {
      const { name } = readElement(element, PARAM, { problems, fps: 0 }) ?? {};
      if (name === undefined) continue;
      if (own.has(name))
        problems.error(placeOf(element, 'name'), 'repeated-name', `there is already a param named ${quote(name)}`);
      own.add(name);
      if (scope.has(name)) continue;
      const usual = element.attributes.get('default');
      const value = givenValue(this.#given, name) ?? (usual && this.#fill(usual, scope, false).value);
      scope.set(name, value);
      if (!this.values.has(name)) this.values.set(name, value);
      if (value !== undefined) continue;
      const source = this.#given.row ? 'fill in its column' : `give it one with ${optionName('set')}`;
      problems.error(element, MISSING, `the param ${quote(name)} has no value; ${source}, or declare a "default"`);
    }
  }

  #fillFile<Root extends Element>(root: Root, scope: Scope): Root {
    this.#scopes.set(root.source, scope);
    const children = root.children.filter(({ name }) => name !== 'param');
    const rest = children.length < root.children.length ? { ...root, children } : root;
    return scope.size === 0 ? rest : this.#fillElement(rest, scope);
  }

  /** An element in which nothing changes is given back as it is, since a large file has millions. */
  #fillElement<Kind extends Element>(element: Kind, scope: Scope): Kind {
    const attributes = [...element.attributes].map(([name, old]) => [name, this.#fill(old, scope, true)] as const);
    const text = element.text && this.#fill(element.text, scope, true);
    const children = element.children.map((child) => this.#fillElement(child, scope));
    const isSame =
      text === element.text &&
      attributes.every(([name, attribute]) => attribute === element.attributes.get(name)) &&
      children.every((child, index) => child === element.children[index]);
    return isSame ? element : { ...element, attributes: new Map(attributes), text, children, params: text?.params };
  }

  #fill(attribute: Attribute, scope: Scope, warns: boolean): Attribute {
    if (!attribute.value.includes('{')) return attribute;
    const params = new Set<string>();
    const value = fillIn(attribute.value, (name, isEscaped) => {
      const found = scope.get(name);
      if (found !== undefined && !isEscaped) {
        params.add(name);
        this.#totals.add('paramCharacters', found.length, attribute);
      } else if (warns && !scope.has(name) && !this.#problems.isFull('unknown-param')) {
        const message = `no param is named ${quote(name)}, so its braces are text${didYouMean(name, scope.keys())}`;
        this.#problems.warn(attribute, 'unknown-param', message);
      }
      return found;
    });
    return params.size === 0 && value === attribute.value ? attribute : { ...attribute, value, params: [...params] };
  }
}
