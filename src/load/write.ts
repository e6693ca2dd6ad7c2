import { withAttributes, writeElement } from '../document/index.js';
import { CHANNEL, FORMAT, isBareName, PROPERTIES } from '../scene/index.js';
import { type Attribute, channelWords, type Element, type ElementSpec, looseName, nameOf } from '../schema/index.js';

/** A scene's root as the text of a file. `relocate` gives the path to write for each file that the scene names. */
export function writeScene(root: Element, relocate: (path: Attribute) => string): string {
  const paths = pathsIn(root);
  const moved = (element: Element): Element => {
    const changes = (paths.get(element) ?? []).map(([name, path]) => [name, relocate(path)]);
    return { ...withAttributes(element, Object.fromEntries(changes)), children: element.children.map(moved) };
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${writeElement(moved(root))}\n`;
}

/** The attributes that name a file by its path, for each element under a root that has any. */
export function pathsIn(root: Element): Map<Element, [string, Attribute][]> {
  const found = new Map<Element, [string, Attribute][]>();
  /** `attributes` describes those of a keyframe, which depend on its channel. */
  const visit = (element: Element, spec: ElementSpec | undefined, attributes = spec?.attributes) => {
    const paths = [...element.attributes].filter(
      ([name, { value }]) => attributes?.[name]?.type?.namesFile && !isBareName(value),
    );
    if (paths.length > 0) found.set(element, paths);
    const keyframe =
      spec === CHANNEL ? PROPERTIES[looseName(channelWords(nameOf(element)).at(-1) ?? '')]?.keyframe : undefined;
    for (const child of element.children) visit(child, spec?.children?.()[child.name], keyframe);
  };
  visit(root, FORMAT);
  return found;
}
