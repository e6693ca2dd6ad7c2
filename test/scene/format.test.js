import { readFileSync } from 'node:fs';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { easeValue, FORMAT } from '../../dist/scene/index.js';
import { repo } from '../support/cli.js';

const EVERYTHING = repo('test/scene/files/everything.anim');
const pinned = (name) => readFileSync(repo(`test/scene/files/${name}`), 'utf8');

/** Each element of the format by its name, with the attributes and children that it takes in any place. */
function elementsOf(name, spec, found = new Map(), seen = new Set()) {
  if (seen.has(spec)) return found;
  seen.add(spec);
  const children = spec.children?.() ?? {};
  const known = found.get(name);
  found.set(name, {
    attributes: { ...known?.attributes, ...spec.attributes },
    children: { ...known?.children, ...children },
  });
  for (const [childName, child] of Object.entries(children)) elementsOf(childName, child, found, seen);
  return found;
}

const keysOf = (object) => Object.keys(object).sort();

test('the names of elements, attributes and easings are those of version 1', () => {
  const lines = [...elementsOf('anim', FORMAT)].map(([name, { attributes, children }]) =>
    [`${name}:`, ...keysOf(attributes), ...keysOf(children).map((child) => `<${child}>`)].join(' '),
  );
  expect([...lines.sort(), `ease= ${easeValue.choices.join(' ')}`]).toEqual(pinned('names.txt').trim().split(/\r?\n/));
});

test('the sample files use every element, and every attribute on some element that shares it', () => {
  const used = new Set();
  const note = (nodes) => {
    for (const { ':@': attributes = {}, '#text': _, ...element } of nodes) {
      for (const [name, children] of Object.entries(element)) {
        for (const attribute of ['', ...Object.keys(attributes)]) used.add(`${name} ${attribute}`);
        note(children);
      }
    }
  };
  const parser = new XMLParser({ preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '' });
  note(parser.parse(pinned('ducking.anim')));
  note(parser.parse(pinned('template.anim')));
  note(parser.parse(pinned('everything.anim') + pinned('shared.anim') + pinned('fonts.anim')));
  note(parser.parse(pinned('drawing.anim')));
  note(parser.parse(pinned('trees.anim')));
  note(parser.parse(pinned('script.anim') + pinned('puppet.anim')));
  const all = [...elementsOf('anim', FORMAT)].flatMap(([name, { attributes }]) =>
    Object.entries({ '': name, ...attributes }).map(([attribute, spec]) => ({ pair: `${name} ${attribute}`, spec })),
  );
  const met = new Set(all.filter(({ pair }) => used.has(pair)).map(({ spec }) => spec));
  expect(all.filter(({ spec }) => !met.has(spec)).map(({ pair }) => pair)).toEqual([]);
});

test.each(['fonts.anim', 'trees.anim', 'template.anim', 'drawing.anim', 'script.anim'])(
  '%s has no mistakes',
  async (name) => {
    expect((await inspect(repo(`test/scene/files/${name}`))).warnings).toEqual([]);
  },
);

test('everything.anim means what it has always meant', async () => {
  const found = await inspect(EVERYTHING, { frame: 60 });
  // Ten frames into the salute at half speed, the arm is at 5/20; its shoulder is 1.5 x (20, -80) from the feet.
  expect(found.parts['Robot:Arm']).toEqual({ x: 630, y: 540, angle: 0.25 });
  expect(found).toEqual(JSON.parse(pinned('everything.json')));
});
