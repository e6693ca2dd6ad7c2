import {
  defineElement,
  type Element,
  fileValue,
  LIMITS,
  type ParseContext,
  placeOf,
  type Reference,
  readElement,
} from '../schema/index.js';
import type { Totals } from './totals.js';
import { rootOf, type XmlFile } from './xml/parse.js';

export const INCLUDE = defineElement({
  doc: "Stands for all that is inside another file's `<anim>`. A file is included once, however often it is named.",
  attributes: { src: { type: fileValue('a path relative to this file'), required: true, doc: 'The `.anim` file.' } },
});

/** Reads the file that an `<include>` names, unless `wanted` turns it down or it cannot be read. */
export type OpenInclude = (reference: Reference, wanted: (file: string) => boolean) => XmlFile | undefined;

/** A root's children, with each `<include>` replaced by what it names. */
export function expandIncludes(root: Element, open: OpenInclude, totals: Totals, context: ParseContext): Element[] {
  const seen = new Set<string>();
  const expand = (parent: Element, chain: readonly string[]): Element[] =>
    parent.children.flatMap((child) => {
      if (child.name !== 'include') return [child];
      const name = readElement(child, INCLUDE, context)?.src;
      const place = placeOf(child, 'src');
      const wanted = (file: string) => {
        if (chain.includes(file)) {
          const loop = [...chain.slice(chain.indexOf(file)), file].join(' includes ');
          context.problems.error(place, 'cycle', `files include each other in a cycle: ${loop}; remove one <include>`);
        } else if (chain.length > LIMITS.nesting) {
          context.problems.error(place, 'limit', `includes are nested deeper than the limit of ${LIMITS.nesting}`);
        } else if (!seen.has(file)) {
          seen.add(file);
          return true;
        }
        return false;
      };
      const included = name === undefined ? undefined : open({ name, place }, wanted);
      if (!included) return [];
      totals.addFile(included.root, place);
      return expand(rootOf(included, context.problems), [...chain, included.source.file]);
    });
  return expand(root, [root.source.file]);
}
