import { withAttributes, writeElement } from '../document/index.js';
import { CHANNEL, FORMAT, isBareName, PROPERTIES } from '../scene/index.js';
import type { Attribute, Element } from '../schema/index.js';
import { channelWords, type ElementSpec, looseName, nameOf } from '../schema/index.js';

/** A scene's root as the text of a file. `relocate` gives the path to write for each file that the scene names. */
export function writeScene(root: Element, relocate: (path: Attribute) => string): string {
  /** `attributes` describes those of a keyframe, which depend on its channel. */
  const moved = (element: Element, spec: ElementSpec | undefined, attributes = spec?.attributes): Element => {
    const paths = [...element.attributes]
      .filter(([name, { value }]) => attributes?.[name]?.type?.namesFile && !isBareName(value))
      .map(([name, path]) => [name, relocate(path)]);
    const keyframe =
      spec === CHANNEL ? PROPERTIES[looseName(channelWords(nameOf(element)).at(-1) ?? '')]?.keyframe : undefined;
    const children = element.children.map((child) => moved(child, spec?.children?.()[child.name], keyframe));
    return { ...withAttributes(element, Object.fromEntries(paths)), children };
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${writeElement(moved(root, FORMAT))}\n`;
}
