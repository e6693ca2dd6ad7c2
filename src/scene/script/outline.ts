import { newElement } from '../../document/index.js';
import { childrenNamed, type Element, looseName, nameOf, textOf } from '../../schema/index.js';

// What is known of a stage's scripts before any step is planned.

const isGroup = ({ name }: Element) => name === 'script' || name === 'together';

const stepsIn = (group: Element): Element[] =>
  group.children.flatMap((child) => (isGroup(child) ? stepsIn(child) : child));

export const stepsOf = (root: Element): Element[] => childrenNamed(root, 'script').flatMap(stepsIn);

/** A prop for each `<pick>`, at that step's place. `taken` holds the names of the other things. */
export function pickedProps(steps: readonly Element[], taken: readonly string[]): Element[] {
  const picks = steps.filter(({ name }) => name === 'pick');
  const names = new Set([...taken, ...picks.map((pick) => textOf(pick, 'as') ?? '')].map(looseName));
  let count = 0;
  const freeName = (): string => {
    const name = ++count === 1 ? 'Fruit' : `Fruit ${count}`;
    return names.has(looseName(name)) ? freeName() : name;
  };
  return picks
    .map((pick) => newElement(pick, 'prop', { name: pick.attributes.get('as') ?? freeName() }))
    .filter((prop) => nameOf(prop) !== '');
}
