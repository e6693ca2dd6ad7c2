import { FORMAT } from '../../dist/scene/index.js';

export const childrenOf = (spec) => Object.entries(spec.children?.() ?? {});

const found = new Map([[FORMAT, { name: 'anim', id: 'anim', spec: FORMAT, parents: [] }]]);
for (const parent of found.values()) {
  for (const [name, spec] of childrenOf(parent.spec)) {
    const isTaken = [...found.values()].some((known) => known.name === name);
    if (!found.has(spec))
      found.set(spec, {
        name,
        id: isTaken ? `${name}-${parent.name === 'script' ? 'step' : 'part'}` : name,
        spec,
        parents: [],
      });
    found.get(spec).parents.push(parent);
  }
}

/** Every element of the format once, from the root down, with those that can hold it. A shape that is a part, or a step with a thing's name, has an `id` of its own. */
export const allElements = () => [...found.values()];

export const elementOf = (spec) => found.get(spec);
