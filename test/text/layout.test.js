import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Font, FontStack, fontsFor, layOut } from '../../dist/text/index.js';
import { graphemesOf } from '../../dist/text/segments.js';
import { describeWithFonts, FONTS, noto } from '../support/fonts.js';

function stackOf(...files) {
  const [first, ...fallbacks] = files.map((file) => new Font(readFileSync(file)));
  return new FontStack(first, fallbacks);
}

const NUNITO = stackOf(FONTS.bundled);
const TWEMOJI = stackOf(FONTS.bundled, FONTS.twemoji);
/** The text of each span, from left to right. */
const spansOf = ({ spans }) => spans.map(({ text }) => text.replace(/^[\u202d\u202e]/, ''));
const linesOf = (text, box, stack = NUNITO) =>
  layOut(text, stack, { size: 20, ...box }).lines.map((line) => spansOf(line).join(''));

test.each([
  ['at spaces alone while every word fits', 'a merry-go-round ride', 160, ['a', 'merry-go-round', 'ride']],
  ['after a hyphen in a word that does not fit', 'merry-go-round', 110, ['merry-', 'go-round']],
  ['at a soft hyphen, which then shows', 'extra\u00adordinary', 100, ['extra-', 'ordinary']],
  ['at a zero-width space', 'apple\u200borchard', 100, ['apple\u200b', 'orchard']],
  ['never at a no-break space', 'take 10\u00a0kg', 75, ['take', '10\u00a0kg']],
  ['at a line separator', 'one\u2028two', 500, ['one', 'two']],
])('a line breaks %s', (_, text, width, lines) => {
  expect(linesOf(text, { width })).toEqual(lines);
});

test('hyphens are breaks too, if that keeps text within its lines', () => {
  expect(linesOf('a merry-go-round ride', { width: 160, lines: 2 })).toEqual(['a merry-go-', 'round ride']);
});

test('shrinking finds the largest size that fits, and leaves text that fits alone', () => {
  const text = 'Bartholomew Featherstonehaugh';
  const natural = layOut(text, NUNITO, { size: 40, width: 1e4, shrinks: true });
  const shrunk = layOut(text, NUNITO, { size: 40, width: natural.width / 2, shrinks: true });
  expect([natural.size, shrunk.lines.length]).toEqual([40, 1]);
  expect(shrunk.size).toBeCloseTo(20, 0.5);
  expect(linesOf(text, { size: 40, width: 200, lines: 3, shrinks: true })).toEqual(text.split(' '));
});

test('whatever the box, no character is lost, and shrunk text fits or says that it does not', () => {
  const words = fc.array(fc.stringMatching(/^[a-zA-Z,./-]{1,14}$/), { minLength: 1, maxLength: 12 });
  const property = fc.property(words, fc.integer({ min: 30, max: 400 }), fc.nat(3), (all, width, more) => {
    const block = layOut(all.join(' '), NUNITO, { size: 24, width, lines: 1 + more, shrinks: true });
    expect(block.lines.flatMap(spansOf).join('').replaceAll(' ', '')).toBe(all.join(''));
    expect(block.overflows !== undefined).toBe(block.lines.length > 1 + more);
    if (block.size > 6) expect([block.width <= width, block.overflows]).toEqual([true, undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a long text is cut into the same characters as a short one', () => {
  const characters = ['👩‍👩‍👧‍👦', '🇯🇵', 'e\u0301', '👍🏽', '木'];
  const many = Array.from({ length: 2000 }, (_, index) => characters[index % characters.length]);
  expect(graphemesOf(many.join(''))).toEqual(many);
});

test.each(['1️⃣', '🏳️‍🌈', '❤️‍🔥', '🏃‍♀️', '❤️'])("%s is one of Twemoji's pictures, and nothing else", (emoji) => {
  const [{ font, text }, ...others] = TWEMOJI.line(emoji).spans;
  const { colorGlyphs, width, ink } = font.run(text);
  expect([others.length, colorGlyphs.length, width, ink.left]).toEqual([0, 1, 1, Infinity]);
});

describeWithFonts('text in other scripts', () => {
  test('a wrapped line has the direction of its paragraph, and not of its first word', () => {
    const { lines } = layOut('שלום עולם Harold שלום', stackOf(FONTS.dejavu), { size: 20, width: 130 });
    expect(spansOf(lines[1])).toEqual([' שלום', 'Harold']);
  });

  test('an emoji takes the direction of the text around it', () => {
    const stack = stackOf(FONTS.dejavu, FONTS.emoji);
    expect(spansOf(stack.line('🍎 שלום'))).toEqual([' שלום', '🍎']);
  });

  test('emoji go to a colour font, and digits and symbols to a text font, in whichever order they are', () => {
    for (const stack of [stackOf(FONTS.dejavu, FONTS.emoji), stackOf(FONTS.droid, FONTS.emoji, FONTS.dejavu)]) {
      const isColor = (text) => stack.line(text).spans[0].font.isColor;
      expect(['😀', '❤\ufe0f', '1\ufe0f\u20e3'].map(isColor)).toEqual([true, true, true]);
      expect(['😀\ufe0e', '❤', '1'].map(isColor)).toEqual([false, false, false]);
    }
  });

  test('at any width, no Japanese line starts with closing punctuation or ends with an opening bracket', () => {
    const stack = stackOf(FONTS.cjk);
    for (let width = 80; width < 300; width += 10) {
      const lines = linesOf('木を見ます。「花」も、ちょっと見ますか？ジュース！', { width }, stack);
      expect(lines.filter((line) => /^[。、」？！ょっュー]|「$/.test(line))).toEqual([]);
    }
  });

  test('Korean keeps its words whole', () => {
    const words = ['사과를', '땄습니다', '오늘은'];
    expect(linesOf(words.join(' '), { width: 110 }, stackOf(FONTS.cjk))).toEqual(words);
  });

  test.each([...'αبשकবதกខမሀᱚཀ∰।،木。한🍎'])('the font that is advised for %s has it', (character) => {
    const [family] = fontsFor([character]);
    const files = { 'Noto Sans CJK': FONTS.cjk, 'Noto Color Emoji': FONTS.emoji };
    expect(stackOf(files[family] ?? noto(family.replaceAll(' ', ''))).missing(character)).toEqual([]);
  });
});
