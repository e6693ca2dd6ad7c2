import type { Box, Size } from '../../geometry/index.js';
import { contentsOf, type SvgDocument } from '../svg/document.js';
import { createElement, elementsIn, isElement, type SvgElement } from '../svg/tree.js';
import { isMarkerName, layerNameOf } from './names.js';

/** The attributes by which an editor hides a layer, and their values then. */
const HIDING: Readonly<Record<string, RegExp>> = {
  display: /^none$/,
  visibility: /^(hidden|collapse)$/,
  opacity: /^0*\.?0+$/,
};
const hides = ([key, value]: readonly [string, string]) => Object.hasOwn(HIDING, key) && HIDING[key]?.test(value);

export const isHidden = ({ attributes }: SvgElement): boolean => [...attributes].some(hides);

/**
 * A document of some of another's shapes, inside the groups that they were in and with all that they refer to. It shows
 * `crop`, a box of the whole image when that has the size `page`.
 */
export function cutOut(
  whole: SvgDocument,
  shapes: readonly SvgElement[],
  crop: Box,
  page: Size,
  byId: ReadonlyMap<string, SvgElement>,
): SvgDocument {
  const kept = new Set<SvgElement>();
  for (const shape of shapes) for (let at: SvgElement | undefined = shape; at; at = at.parent) kept.add(at);
  const leaves = new Set(shapes);
  // Ids are left to the originals, which a <use> may show whole.
  const pruned = (element: SvgElement): SvgElement => ({
    ...element,
    attributes: new Map([...element.attributes].filter((entry) => entry[0] !== 'id' && !hides(entry))),
    children: leaves.has(element)
      ? element.children
      : element.children
          .filter(isElement)
          .filter((child) => kept.has(child))
          .map(pruned),
  });
  const drawing = pruned(whole.root);
  const defs = createElement('defs', {}, referredTo(drawing, byId).map(withoutMarkers));
  const { width, height } = whole;
  const own = { ...Object.fromEntries(drawing.attributes), x: 0, y: 0, width, height, overflow: 'visible' };
  const size = { width: crop.right - crop.left, height: crop.bottom - crop.top };
  const [across, down] = [width / page.width, height / page.height];
  const viewBox = [crop.left * across, crop.top * down, size.width * across, size.height * down].join(' ');
  const root = createElement('svg', { viewBox, preserveAspectRatio: 'none' }, [
    createElement('svg', own, [defs, ...drawing.children]),
  ]);
  return { ...size, root, fontFaces: whole.fontFaces, ...contentsOf(elementsIn(root)) };
}

function referredTo(drawing: SvgElement, byId: ReadonlyMap<string, SvgElement>): SvgElement[] {
  const found = new Set([drawing]);
  for (const owner of found) {
    for (const [key, value] of elementsIn(owner).flatMap(({ attributes }) => [...attributes])) {
      const ids = key === 'href' ? [/^\s*#(.*)/.exec(value)] : [...value.matchAll(/url\(\s*#([^)]*)\)/g)];
      for (const target of ids.flatMap((match) => byId.get(match?.[1]?.trim() ?? '') ?? [])) found.add(target);
    }
  }
  found.delete(drawing);
  const isInsideAnother = ({ parent }: SvgElement): boolean =>
    parent !== undefined && (found.has(parent) || isInsideAnother(parent));
  return [...found].filter((element) => !isInsideAnother(element));
}

const withoutMarkers = (element: SvgElement): SvgElement => ({
  ...element,
  children: element.children.flatMap((child) =>
    !isElement(child) ? child : isMarkerName(layerNameOf(child)) ? [] : withoutMarkers(child),
  ),
});
