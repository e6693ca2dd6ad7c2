import { FORMAT } from '../../dist/scene/index.js';

export const childrenOf = (spec) => Object.entries(spec.children?.() ?? {});

/** Every element of the format once, from the root down, with the names of those that can hold it. */
export function allElements() {
  const found = new Map();
  const visit = (name, spec, parent) => {
    const known = found.get(name);
    if (known && known.spec !== spec) throw new Error(`two different elements are named <${name}>`);
    if (known) return void known.parents.push(parent);
    found.set(name, { name, spec, parents: parent ? [parent] : [] });
    for (const [childName, child] of childrenOf(spec)) visit(childName, child, name);
  };
  visit('anim', FORMAT);
  return [...found.values()];
}
