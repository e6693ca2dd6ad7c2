import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layerNameOf } from '../../dist/images/layers/names.js';
import { standardName } from '../../dist/puppet/figure.js';
import { areLettered, poseOf, readLayerName } from '../../dist/puppet/layer-name.js';

const partOf = (name) => {
  const meaning = readLayerName(name);
  return meaning && standardName(meaning.kind, meaning.side);
};
const nameIn = (id) => layerNameOf({ attributes: new Map([['id', id]]) });

test.each([
  [
    'Left Arm',
    ['arm_L', 'L-arm', 'leftArm', 'LEFT ARM', 'larm', 'Far arm', 'UpperArm.L', 'LArm copy 2', 'leftupperarm'],
  ],
  ['Right Elbow', ['Right Forearm', 'lower_arm_r', 'RightForeArm', 'near forearm']],
  ['Left Knee', ['Left Shin', 'calf.L', 'L Lower Leg']],
  ['Right Foot', ['Right Shoe', 'boot_R', 'footr']],
  ['Right Brow', ['Right Eye Brow', 'eyebrow R']],
  ['Eyes', ['Eyes', 'eyes shut', 'Blink']],
  ['Body', ['Torso', "Mia's body"]],
  ['Mouth', ['Mouth L', 'Mouth R', 'lips']],
  [undefined, ['Hat', 'Armour', 'Handbag', 'Heart', 'Pear', 'Legend', 'Hair left', 'constructor', '']],
])('names for %s', (part, names) => {
  expect(names.map(partOf)).toEqual(names.map(() => part));
});

test.each([
  ['MBP etc E AI O U FV L rest', 'A B C D E F G H X'],
  ['A B C D E F G H X', 'A B C D E F G H X'],
  ['A E I O U', 'D C B E F'],
  ['Neutral Aa Ee F L M Oh S W-Oo Smile Surprised', 'X D B G H A E B F glad amazed'],
  ['closed open sad angry', 'A D sad cross'],
])('the mouths %s', (names, swaps) => {
  const mouths = names.split(' ').map((name) => readLayerName(`Mouth ${name}`));
  expect(mouths.map((mouth) => poseOf(mouth, areLettered(mouths))).join(' ')).toBe(swaps);
});

test("any name comes back from Illustrator's and Figma's ids", () => {
  const word = fc.stringMatching(/^[a-zA-Z_&()éü-]{1,8}$/);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), fc.nat(9), (words, copy) => {
      const name = words.join(' ');
      const escaped = name.replace(/[_&()]/g, (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase()}_`);
      expect(nameIn(escaped.replaceAll(' ', '_') + (copy ? `_${copy}_` : ''))).toBe(name);
      const plain = name.replaceAll('_', '-');
      expect(nameIn(Buffer.from(plain).toString('latin1'))).toBe(plain);
    }),
    { seed: 1, numRuns: 500 },
  );
});
