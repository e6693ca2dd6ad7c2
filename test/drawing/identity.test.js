import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashTree, paintsAlike } from '../../dist/drawing/identity.js';
import { groupOf } from '../../dist/drawing/tree.js';
import { mutationsOf, sampleTrees } from './trees.js';

function hashOf(tree, digestOf = (asset) => asset) {
  const hash = createHash('sha256');
  hashTree(tree, hash, digestOf);
  return hash.digest('hex');
}

const FIELDS = `a assets b background blend blur c cap children color d dashOffset dashes e f fill fillRule filter from height
  join kind mask matrix numbers offset opacity paint path points shadow stops strings stroke tint to verbs width x y`;

test('the hash and equality notice a change to each field of a tree, but to no name or bounds', () => {
  const noticed = new Set();
  const missed = [];
  for (const tree of sampleTrees(12, 1)) {
    const hash = hashOf(tree);
    expect(paintsAlike(tree, structuredClone(tree))).toBe(true);
    expect(hashOf(structuredClone(tree))).toBe(hash);
    for (const [keys, changed] of mutationsOf(tree)) {
      const shows = !keys.includes('name') && !keys.includes('bounds');
      const verdicts = [hashOf(changed) !== hash, !paintsAlike(tree, changed), !paintsAlike(changed, tree)];
      if (verdicts.some((verdict) => verdict !== shows)) missed.push(keys.join('.'));
      if (shows) noticed.add(keys.findLast((key) => !/^\d/.test(key)));
    }
  }
  expect(missed).toEqual([]);
  expect([...noticed].sort()).toEqual(FIELDS.split(/\s+/));
});

test('a field that is added to the tree later is noticed with no change to either', () => {
  const [plain, glowing] = [{}, { glow: 2 }].map((more) => ({ children: [{ ...groupOf('A', []), ...more }] }));
  expect(hashOf(glowing)).not.toBe(hashOf(plain));
  expect([paintsAlike(plain, glowing), paintsAlike(glowing, plain)]).toEqual([false, false]);
});

test("the hash follows an asset's content, and not its name", () => {
  const drawing = (asset) => ({ children: [{ kind: 'marks', assets: [asset] }] });
  expect(hashOf(drawing('a.png'), () => 'same')).toBe(hashOf(drawing('b.png'), () => 'same'));
  expect(hashOf(drawing('a.png'), () => 'old')).not.toBe(hashOf(drawing('a.png'), () => 'new'));
});
