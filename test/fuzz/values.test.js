import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameListValue, seedListOf, shardValue, sizeValue } from '../../dist/api/values.js';
import { readBitmap } from '../../dist/images/index.js';
import { easeValue } from '../../dist/scene/index.js';
import { badValue, colorValue } from '../../dist/schema/index.js';
import { allElements } from '../../scripts/reference/elements.js';
import { solidPng } from '../support/pictures.js';
import { nearValue, notFinite, runs } from './inputs.js';

const IN_FILES = allElements().flatMap(({ spec }) => Object.values(spec.attributes).map(({ type }) => type));
const IN_FLAGS = [frameListValue, seedListOf('trees'), shardValue, sizeValue];
const TYPES = [...new Map([...IN_FILES, ...IN_FLAGS].map((type) => [type.expected, type])).values()];

test('every parser gives a finite value, or a message of one line that says what it expected', () => {
  const property = fc.property(nearValue, fc.constantFrom(0.1, 30, 240), (text, fps) =>
    TYPES.every((type) => {
      const value = type.parse(text.trim(), fps);
      if (value !== undefined) return notFinite(value).length === 0;
      const message = badValue('it', text, type);
      return message.includes(type.expected) && !message.includes('\n');
    }),
  );
  fc.assert(property, runs(1500));
});

test('a colour that is accepted is hexadecimal, and an easing starts at 0 and stays finite', () => {
  const property = fc.property(nearValue, fc.double({ min: 0, max: 1, noNaN: true }), (text, share) => {
    const ease = easeValue.parse(text.trim(), 30);
    if (ease) expect([ease(0), Number.isFinite(ease(share))]).toEqual([0, true]);
    expect(colorValue.parse(text.trim(), 30) ?? '#000000').toMatch(/^#([\da-f]{2}){3,4}$/);
  });
  fc.assert(property, runs(1500));
});

test('a list of frames reads back as the ranges that were written', () => {
  const range = fc.tuple(fc.nat(500_000), fc.nat(500_000)).map(([first, length]) => [first, first + length]);
  const property = fc.property(fc.array(range, { minLength: 1 }), (ranges) => {
    const text = ranges.map(([first, last]) => (first === last ? first : `${first} - ${last}`)).join(', ');
    expect(frameListValue.parse(text, 30)).toEqual(ranges);
  });
  fc.assert(property, runs(100));
});

test("a damaged image's header gives a size within the limit, or a plain cause", () => {
  const images = [
    solidPng('red'),
    Buffer.from('ffd8ffe000044a46ffc0000b080008000801011100ffda0002ffd9', 'hex'),
    Buffer.from('GIF89a\x08\0\x08\0\0\0\0,\0\0\0\0\x08\0\x08\0\0\x02\x01\0\0;'),
    Buffer.from('RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x07\0\0\x07\0\0'),
  ];
  const damage = fc.array(fc.tuple(fc.nat(47), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(fc.constantFrom(...images), damage, fc.nat(200), (image, changes, length) => {
    const bytes = Uint8Array.from(image.subarray(0, length));
    for (const [at, byte] of changes) bytes[at] = byte;
    let header;
    try {
      header = readBitmap(bytes);
    } catch (error) {
      return /^(it|the file) /.test(error.message);
    }
    return !header || [header.width, header.height].every((side) => side > 0 && side <= 8192);
  });
  fc.assert(property, runs(1000));
});
