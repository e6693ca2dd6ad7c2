import { readFileSync } from 'node:fs';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { inspect } from '../../dist/index.js';
import { easeValue, FORMAT } from '../../dist/scene/index.js';
import { repo } from '../support/cli.js';

const EVERYTHING = repo('test/scene/files/everything.anim');
const pinned = (name) => readFileSync(repo(`test/scene/files/${name}`), 'utf8');

/** Each element of the format by its name, with the attributes and children that it takes. */
function elementsOf(name, spec, found = new Map()) {
  if (found.has(name)) return found;
  const children = spec.children?.() ?? {};
  found.set(name, { attributes: Object.keys(spec.attributes).sort(), children: Object.keys(children).sort() });
  for (const [childName, child] of Object.entries(children)) elementsOf(childName, child, found);
  return found;
}

test('the names of elements, attributes and easings are those of version 1', () => {
  const lines = [...elementsOf('anim', FORMAT)].map(([name, { attributes, children }]) =>
    [`${name}:`, ...attributes, ...children.map((child) => `<${child}>`)].join(' '),
  );
  expect([...lines.sort(), `ease= ${easeValue.choices.join(' ')}`]).toEqual(pinned('names.txt').trim().split(/\r?\n/));
});

test('everything.anim and fonts.anim use every element and attribute', () => {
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
  note(parser.parse(pinned('everything.anim') + pinned('shared.anim') + pinned('fonts.anim')));
  const all = [...elementsOf('anim', FORMAT)].flatMap(([name, { attributes }]) =>
    ['', ...attributes].map((attribute) => `${name} ${attribute}`),
  );
  expect(all.filter((pair) => !used.has(pair))).toEqual([]);
});

test('fonts.anim has no mistakes', async () => {
  expect((await inspect(repo('test/scene/files/fonts.anim'))).warnings).toEqual([]);
});

test('everything.anim means what it has always meant', async () => {
  const found = await inspect(EVERYTHING, { frame: 60 });
  // Ten frames into the salute at half speed, the arm is at 5/20; its shoulder is 1.5 x (20, -80) from the feet.
  expect(found.parts['Robot:Arm']).toEqual({ x: 630, y: 540, angle: 0.25 });
  expect(found).toEqual(JSON.parse(pinned('everything.json')));
});
