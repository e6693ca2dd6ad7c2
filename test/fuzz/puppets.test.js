import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeXml } from '../../dist/schema/index.js';
import { layer, svg } from '../puppets/drawings.js';
import { anim } from '../support/cli.js';
import { madeOf } from './inputs.js';
import { fuzz } from './reading.js';

const WORDS = `Left right R far arm Forearm Leg legs thigh hand fist Foot eye Eyes pupil blink brow mouth O b smile Body
  head hips lower pivot hat shadow text position Layer copy 2 y:z #1 [2] / constructor _x5F_ é <`.split(/\s+/);
const name = madeOf(WORDS, 2, ' ').map(escapeXml);

const place = fc.constantFrom(0, 20, 35, 150, -1e9);
const shape = fc
  .tuple(place, place, fc.constantFrom(30, 30, 30, 0, 1e-9, 1e9))
  .map(([x, y, side]) => `<rect x="${x}" y="${y}" width="${side}" height="${side}"/>`);
const look = fc.constantFrom('', '', '', 'display="none"', 'fill="none" stroke="red"', 'transform="scale(0)"');
const { group } = fc.letrec((tie) => ({
  group: fc
    .tuple(name, fc.array(fc.oneof({ maxDepth: 2 }, shape, tie('group')), { maxLength: 3 }), look)
    .map(([label, inner, more]) => layer(label, inner.join(''), more)),
}));

const PARTS = ['Head', 'Body', 'Hips', 'Left Arm', 'Left Hand', 'Mouth', 'Eyes', 'hat'];
const correction = fc.oneof(
  { weight: 2, arbitrary: fc.constant('') },
  fc
    .tuple(fc.constantFrom(...PARTS), fc.constantFrom('', 'layer="Base"', 'parent="Body"', 'pivot-x="1e9"'))
    .map(([part, more]) => `<part name="${part}" ${more}/>`),
);

test('layers of any names, hidden or empty, make a puppet that acts, or are refused at the rig', () => {
  const base = layer('Base', '<rect x="20" y="20" width="12" height="30"/>');
  const scenes = fc.tuple(fc.array(group, { maxLength: 6 }), correction).map(([groups, typed]) => ({
    content: anim(
      `<rig name="r" src="a.svg">${typed}</rig><actor name="A" rig="r"/><script><say actor="A">Oh, my.</say></script>`,
      { numframes: 120 },
    ),
    files: { 'a.svg': svg(base + groups.join('')) },
  }));
  fuzz(scenes, 25, 0.8, ({ film }) => {
    const { things, parts } = film.inspect(0);
    const used = things.find((thing) => thing.name === 'A').layers.filter(({ part }) => part !== undefined);
    expect(used.filter(({ part }) => !(`A:${part}` in parts))).toEqual([]);
  });
});
