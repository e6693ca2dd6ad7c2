import type { Attribute, Element } from '../kit/index.js';
import { nameOf } from './declarations.js';
import { isBareName } from './library.js';
import { withAttributes, writeElement } from './xml/build.js';

/** The attributes that name a file. So does `value`, in the keyframes of an `image` channel. */
const PATH_ATTRIBUTES = ['image', 'src', 'font'];

/** A scene's root as the text of a file. `relocate` gives the path to write for each file that the scene names. */
export function writeScene(root: Element, relocate: (path: Attribute) => string): string {
  const moved = (element: Element, inImageChannel: boolean): Element => {
    const paths = [...element.attributes]
      .filter(
        ([name, { value }]) =>
          (PATH_ATTRIBUTES.includes(name) || (inImageChannel && name === 'value')) && !isBareName(value),
      )
      .map(([name, path]) => [name, relocate(path)]);
    const isImageChannel = element.name === 'channel' && /:\s*image$/i.test(nameOf(element));
    const children = element.children.map((child) => moved(child, isImageChannel));
    return { ...withAttributes(element, Object.fromEntries(paths)), children };
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${writeElement(moved(root, false))}\n`;
}
