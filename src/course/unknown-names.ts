import { DECLARATIONS, FORMAT } from '../scene/index.js';
import { type Element, nearestName, type ParseContext, type Place, quote, readElement } from '../schema/index.js';
import { asTyped } from './names.js';

/** How many names one warning lists. */
const MOST_LISTED = 12;

/**
 * Warns of the attributes and elements that a student added to the root, and that mean nothing here. They are the
 * settings of a program that is gone, so they share one warning. A likely typo of a known name gets its own.
 */
export function warnOfUnknownNames(root: Element, context: ParseContext): void {
  const isStudentDefined = (name: string, ours: object) =>
    !/^xmlns|:/.test(name) && nearestName(name, Object.keys(ours)) === undefined;
  const attributes = [...root.attributes].filter(([name]) => isStudentDefined(name, FORMAT.attributes));
  const elements = new Set(root.children.filter(({ name }) => isStudentDefined(name, DECLARATIONS)));
  const warn = (code: 'unknown-attribute' | 'unknown-element', place: Place | undefined, all: readonly string[]) => {
    const names = [...new Set(all)];
    const list = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ' and more' : '');
    const [verb, subject] = names.length > 1 ? ['are', 'they mean'] : ['is', 'it means'];
    const message = `${list} ${verb} ignored: only the program that saved the file knew what ${subject}`;
    if (place) context.problems.warn(place, code, message);
  };
  warn(
    'unknown-attribute',
    attributes[0]?.[1],
    attributes.map(([name, attribute]) => quote(asTyped(name, attribute))),
  );
  warn(
    'unknown-element',
    [...elements][0],
    [...elements].map((element) => `<${asTyped(element.name, element)}>`),
  );
  const likelyTypos = {
    attributes: new Map([...root.attributes].filter(([name]) => !isStudentDefined(name, FORMAT.attributes))),
    children: root.children.filter((child) => !elements.has(child)),
  };
  readElement({ ...root, ...likelyTypos }, FORMAT, context);
}
