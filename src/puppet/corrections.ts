import type { Layer, Layers } from '../images/index.js';
import {
  anyNumber,
  badValue,
  childrenNamed,
  didYouMean,
  type Element,
  messageOf,
  type Problems,
  placeOf,
  quote,
  textOf,
} from '../schema/index.js';
import type { Figure, Piece } from './figure.js';
import type { Choice } from './sort-layers.js';

/** A `<part>` that is typed in a rig, and the one that it is nested in. */
interface Typed {
  readonly element: Element;
  readonly outer: Typed | undefined;
  readonly layer: Layer | undefined;
}

/** The parts that are typed in a rig with a `src`. One that names a layer, or a part of the drawing, corrects it. */
export class Corrections {
  readonly choices = new Map<Layer, Choice>();
  readonly #typed: Typed[] = [];
  readonly #pieces = new Map<Element, Piece>();
  readonly #problems: Problems;

  constructor(rig: Element, layers: Layers, problems: Problems) {
    this.#problems = problems;
    const layerOf = (element: Element) => {
      const name = textOf(element, 'layer');
      try {
        return name === undefined ? undefined : layers.find(name);
      } catch (error) {
        const message = `cannot use the drawing ${quote(textOf(rig, 'src') ?? '')}: ${messageOf(error)}`;
        return void problems.error(placeOf(element, 'layer'), 'unknown-name', message);
      }
    };
    const read = (parent: Element, outer: Typed | undefined) => {
      for (const element of childrenNamed(parent, 'part')) {
        const typed = { element, outer, layer: layerOf(element) };
        const part = textOf(element, 'name');
        this.#typed.push(typed);
        if (part && typed.layer) this.choices.set(typed.layer, { part });
        for (const swap of childrenNamed(element, 'swap')) {
          const [layer, name] = [layerOf(swap), textOf(swap, 'name')];
          if (!name && layer) problems.error(swap, 'missing-attribute', '<swap> needs "name"');
          if (part && name && layer) this.choices.set(layer, { part, swap: name });
        }
        read(element, typed);
      }
    };
    read(rig, undefined);
  }

  /** Finds the part that each corrects, and moves it to the parent that it is given. */
  rehang(figure: Figure): void {
    for (const { element, layer } of this.#typed) {
      const piece =
        figure.named(textOf(element, 'name') ?? '') ??
        figure.pieces.find(({ layers }) => layer && layers.includes(layer));
      if (piece) this.#pieces.set(element, piece);
    }
    for (const { element, outer } of this.#typed) {
      const piece = this.#pieces.get(element);
      const name =
        textOf(element, 'parent') ??
        (outer && (this.#pieces.get(outer.element)?.name ?? textOf(outer.element, 'name')));
      if (!piece || !name) continue;
      const [parent, place] = [figure.named(name), placeOf(element, 'parent')];
      const isBelow = (one: Piece | undefined): boolean => one !== undefined && (one === piece || isBelow(one.parent));
      if (!parent) {
        const advice = didYouMean(
          name,
          figure.pieces.map((one) => one.name),
        );
        this.#problems.error(place, 'unknown-name', `the drawing has no part named ${quote(name)}${advice}`);
      } else if (isBelow(parent)) {
        this.#problems.error(
          place,
          'cycle',
          `${quote(piece.name)} cannot hang from itself or from one of its own parts`,
        );
      } else piece.parent = parent;
    }
  }

  /** The elements that correct a part. */
  of(piece: Piece): Element[] {
    return [...this.#pieces].flatMap(([element, one]) => (one === piece ? element : []));
  }

  corrects(element: Element): boolean {
    return this.#pieces.has(element) || element.attributes.has('layer');
  }

  /** The coordinate of a part's pivot that is typed for it, on the drawing's page. */
  pivotOf(piece: Piece, axis: 'x' | 'y'): number | undefined {
    const given = this.of(piece)
      .flatMap(({ attributes }) => attributes.get(`pivot-${axis}`) ?? [])
      .at(-1);
    const value = given && anyNumber.parse(given.value.trim(), 1);
    if (given && value === undefined)
      this.#problems.error(given, 'bad-value', badValue(`"pivot-${axis}" of <part>`, given.value, anyNumber));
    return value;
  }
}
