import { type Box, intersection, isEmpty, NOWHERE, type Size, union } from '../../geometry/index.js';
import { didYouMean, Names, quote } from '../../schema/index.js';
import type { SvgDocument } from '../svg/document.js';
import { elementsIn, isElement, type SvgElement } from '../svg/tree.js';
import { fitted } from './coordinates.js';
import { cutOut, isHidden } from './cut.js';
import type { Ink } from './ink.js';
import { isGenericName, isMarkerName, layerNameOf } from './names.js';
import { CONTAINERS, inksOf, SHAPES } from './walk.js';

/** A group or a shape of a drawing. */
export interface Layer {
  /** As its editor shows it. It is empty unless a person chose it. */
  readonly name: string;
  readonly element: SvgElement;
  readonly parent: Layer | undefined;
  readonly children: Layer[];
  /** It is itself hidden, whatever the groups around it are. */
  readonly isHidden: boolean;
  readonly isMarker: boolean;
  /** Its place among all layers. A later one is painted over an earlier. */
  readonly index: number;
  /** A group has none of its own. */
  readonly inks: Ink[];
}

/** Such as `Body[1-3,7]`: some of a layer's shapes, counted from 1. */
const SOME_SHAPES = /^(.*)\[([\d,-]+)\]$/;
/** Pixels by which a measured edge may pass a whole pixel, and still be cropped there. */
const SLACK = 1e-3;

/** The layers of an SVG image, and images of them alone. */
export class Layers {
  readonly root: Layer;
  /** The whole image, in its pixels. */
  readonly page: Box;
  readonly #document: SvgDocument;
  readonly #byId = new Map<string, SvgElement>();
  readonly #byName = new Names<Layer>();
  /** For each named layer, a name that no other has. */
  readonly #keys = new Map<Layer, string>();

  /** Throws an `Error` with the cause if the drawing is past a limit. */
  constructor(document: SvgDocument, size: Size) {
    const { root, width, height } = document;
    this.#document = document;
    this.page = { left: 0, top: 0, right: size.width, bottom: size.height };
    for (const element of elementsIn(root).reverse()) this.#byId.set(element.attributes.get('id') ?? '', element);
    this.#byId.delete('');
    const all = new Map<SvgElement, Layer>();
    const read = (element: SvgElement, parent?: Layer): Layer => {
      const written = parent ? layerNameOf(element) : '';
      const name = isGenericName(written) ? '' : written;
      const traits = { isHidden: isHidden(element), isMarker: isMarkerName(name), index: all.size };
      const layer: Layer = { name, element, parent, children: [], inks: [], ...traits };
      all.set(element, layer);
      for (const child of CONTAINERS.has(element.name) ? element.children.filter(isElement) : []) {
        if (CONTAINERS.has(child.name) || SHAPES.has(child.name)) layer.children.push(read(child, layer));
      }
      return layer;
    };
    this.root = read(root);
    const toPixels = { a: size.width / width, b: 0, c: 0, d: size.height / height, e: 0, f: 0 };
    for (const ink of inksOf(root, fitted(root, { x: 0, y: 0, width, height }, toPixels), this.#byId))
      all.get(ink.element)?.inks.push(ink);
    this.#assignKeys([...all.values()].slice(1));
  }

  /** By its name, by `Group/Name` where several have one name, or by its id. Throws an `Error` if there is none. */
  find(name: string): Layer {
    const layer = this.#byName.get(name);
    if (layer) return layer;
    const advice = this.#keys.size > 0 ? didYouMean(name, this.#keys.values()) : '; none of its layers has a name';
    throw new Error(`it has no layer named ${quote(name)}${advice}`);
  }

  /** The name by which `find` gives a layer. It is empty for one that has no name. */
  keyOf(layer: Layer): string {
    return this.#keys.get(layer) ?? '';
  }

  /** What to write after `#` for an image of just these shapes. */
  addressOf(shapes: readonly Layer[]): string {
    const wanted = new Set(shapes);
    const last = shapes.reduce((most, { index }) => Math.max(most, index), 0);
    const endOf = ({ children, index }: Layer): number =>
      children.length > 0 ? endOf(children.at(-1) as Layer) : index;
    let layer = shapes.reduce((first, shape) => (shape.index < first.index ? shape : first));
    while (layer.parent && (!this.#keys.has(layer) || endOf(layer) < last)) layer = layer.parent;
    const isWhole = (shown: readonly Layer[]) =>
      shown.every((shape) => wanted.has(shape) || isEmpty(this.cropOf([shape]))) &&
      shown.filter((shape) => wanted.has(shape)).length === wanted.size;
    if (layer.parent && isWhole(shownIn(layer))) return this.keyOf(layer);
    const runs: [number, number][] = [];
    for (const [index, shape] of shapesIn(layer).entries()) {
      const run = runs.at(-1);
      if (!wanted.has(shape)) continue;
      if (run?.[1] === index) run[1]++;
      else runs.push([index + 1, index + 1]);
    }
    let address = `${this.keyOf(layer)}[${runs.map(([from, to]) => (from === to ? from : `${from}-${to}`))}]`;
    // A layer may have just that name.
    while (this.#byName.match(address) !== undefined) address = address.replace(/]$/, ',]');
    return address;
  }

  /** The whole pixels of the page that some shapes paint. */
  cropOf(shapes: readonly Layer[]): Box {
    const boxes = shapes
      .flatMap(({ inks }) => inks)
      .map((ink) => (ink.isMarker ? NOWHERE : intersection(ink.spread, this.page)));
    const { left, top, right, bottom } = boxes.filter((box) => !isEmpty(box)).reduce(union, NOWHERE);
    return {
      left: Math.floor(left + SLACK),
      top: Math.floor(top + SLACK),
      right: Math.ceil(right - SLACK),
      bottom: Math.ceil(bottom - SLACK),
    };
  }

  /** The document that an address stands for, and its place on the page. Throws an `Error` with the cause. */
  cut(address: string): { document: SvgDocument; crop: Box } {
    const [, name, runs] = (this.#byName.match(address) === undefined && SOME_SHAPES.exec(address)) || [];
    const layer = name === '' ? this.root : this.find(name ?? address);
    const ranges = runs?.split(',').map((run) => run.split('-').map(Number));
    const isListed = (_: Layer, index: number) =>
      ranges?.some(([from = 0, to = from]) => index >= from - 1 && index < to);
    const shapes = ranges ? shapesIn(layer).filter(isListed) : shownIn(layer);
    const crop = this.cropOf(shapes);
    if (isEmpty(crop)) throw new Error(`its layer ${quote(address)} draws nothing on the page`);
    const page = { width: this.page.right, height: this.page.bottom };
    return {
      crop,
      document: cutOut(
        this.#document,
        shapes.map(({ element }) => element),
        crop,
        page,
        this.#byId,
      ),
    };
  }

  /** Gives each named layer a key of its own, and lets `find` know any layer by its written name or its id too. */
  #assignKeys(layers: readonly Layer[]): void {
    const named = layers.filter(({ name, isMarker }) => name !== '' && !isMarker);
    const counts = new Names<number>();
    const count = (name: string) => {
      const key = counts.match(name) ?? name;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.get(key);
    };
    for (const { name } of named) count(name);
    const isFree = (name: string) => name !== '' && this.#byName.match(name) === undefined;
    for (const layer of named) {
      let group = layer.parent;
      while (group && !this.#keys.has(group)) group = group.parent;
      const wanted = group && counts.get(layer.name) !== 1 ? `${this.keyOf(group)}/${layer.name}` : layer.name;
      let key = wanted;
      while (!isFree(key)) key = `${wanted} ${(count(`\0${wanted}`) ?? 0) + 1}`;
      this.#keys.set(layer, key);
      this.#byName.set(key, layer);
    }
    for (const nameOf of [layerNameOf, ({ attributes }: SvgElement) => attributes.get('id') ?? '']) {
      for (const layer of layers) if (isFree(nameOf(layer.element))) this.#byName.set(nameOf(layer.element), layer);
    }
  }
}

const SHAPES_IN = new WeakMap<Layer, readonly Layer[]>();

/** The shapes of a layer at any depth, from back to front. */
export function shapesIn(layer: Layer): readonly Layer[] {
  if (SHAPES.has(layer.element.name)) return [layer];
  const shapes = SHAPES_IN.get(layer) ?? layer.children.flatMap(shapesIn);
  SHAPES_IN.set(layer, shapes);
  return shapes;
}

/** Those of them that show when the layer does. */
export const shownIn = (layer: Layer): Layer[] =>
  SHAPES.has(layer.element.name)
    ? [layer]
    : layer.children.filter((child) => !child.isHidden && !child.isMarker).flatMap(shownIn);
