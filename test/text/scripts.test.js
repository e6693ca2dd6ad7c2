import { afterAll, beforeAll, expect, test } from 'vitest';
import { render } from '../../dist/index.js';
import { scene } from '../scene/scenes.js';
import { launchChromium } from '../studio/launch.js';
import { declare, describeWithFonts, FONTS, noto } from '../support/fonts.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { drawInChromium, HEIGHT, LEFT, mismatch, SIZE, WIDTH } from './chromium.js';

const { bundled, cjk, emoji } = FONTS;

const OUTLINES = [
  ['Arabic', 'قال هارولد: «مرحبًا بالعالم» (١٢٥ تفاحة) لا', [bundled, noto('NotoNaskhArabic')]],
  ['Persian, with vowel marks', 'السَّلَامُ عَلَيْكُمْ ۱۲۳ می‌خواهم، 25%', [noto('NotoSansArabic'), bundled]],
  ['Urdu', 'یہ ایک خوبصورت باغ ہے', [noto('NotoNastaliqUrdu')]],
  ['Hebrew', 'יש לי 125 תפוחים (red) [שָׁלוֹם]!', [bundled, noto('NotoSansHebrew')]],
  ['three scripts of one font', 'Harold قال مرحبا (3.5) and שלום 12!', [FONTS.dejavu]],
  ['Devanagari', 'श्री हैरोल्ड ने किताबें पढ़ीं, क्षत्रिय र्कि १२३।', [bundled, noto('NotoSansDevanagari')]],
  ['Bengali', 'আমি বাংলায় গান গাই, শ্রীকৃষ্ণ কৌতূহল', [bundled, noto('NotoSansBengali')]],
  ['Tamil', 'Apple ஸ்ரீ தமிழ் மொழி கௌரவம் (25)', [bundled, noto('NotoSansTamil')]],
  ['Thai', 'วันนี้น้ำที่ป่าดีมาก ญี่ปุ่น ผู้ใหญ่ 25 ปี', [bundled, noto('NotoSansThai')]],
  ['Khmer and Burmese', 'ភាសាខ្មែរ ស្ត្រី မြန်မာဘာသာ ကြွေ', [bundled, noto('NotoSansKhmer'), noto('NotoSansMyanmar')]],
  ['Japanese and Korean', '「りんご」を3個、Haroldが。사과 125개를 (땄다).', [bundled, cjk]],
  ['Greek and Cyrillic', 'Καλημέρα, κόσμε! Ἀθῆναι Съешь AVAST', [noto('NotoSans')]],
];

const COLORS = [
  ["Noto's bitmaps", 'Hi 🍎 👩‍👩‍👧‍👦 👍🏽 🇯🇵🇧🇷 1️⃣ ❤️ 🏳️‍🌈 🧑🏿‍🚀 42', [bundled, emoji]],
  ["Twemoji's layers", 'Hi 🍎 👩‍👩‍👧‍👦 👍🏽 🇯🇵🇧🇷 ❤️ 🧑🏿‍🚀 42', [bundled, FONTS.twemoji]],
  ['Hebrew with emoji', 'שלום 🍎🍐 עולם 12 👍🏽!', [bundled, noto('NotoSansHebrew'), emoji]],
];

function sceneOf(text, [first, ...fallbacks]) {
  const title = `<title font="${first}" size="${SIZE}" x="${LEFT}" width="2000" align="left" color="black" text="${text}"/>`;
  return scene(declare(...fallbacks) + title, { width: WIDTH, height: HEIGHT, background: 'white' });
}

describeWith('chromium', 'beside Chromium', () =>
  describeWithFonts('with the same font files', () => {
    let browser;
    let page;
    beforeAll(async () => {
      browser = await launchChromium();
      page = await browser.newPage();
    });
    afterAll(() => browser?.close());

    const reference = async (box, text, files) =>
      readPicture(box.write('chromium.png', await drawInChromium(page, text, files)));

    async function mismatchOf(text, files, chromiumText = text) {
      const movie = sceneOf(text, files);
      return mismatch(await movie.picture(0, { strict: true }), await reference(movie.box, chromiumText, files));
    }

    test.each(OUTLINES)('a line in %s is the same', async (_, text, files) => {
      expect(await mismatchOf(text, files)).toBeLessThan(0.002);
    });

    // Chromium puts each bitmap on a whole pixel.
    test.each(COLORS)('a line in %s is the same but for the edges', async (_, text, files) => {
      expect(await mismatchOf(text, files)).toBeLessThan(0.04);
    });

    test('the comparison sees two digits that change places', async () => {
      expect(await mismatchOf('יש לי 125 תפוחים', [FONTS.dejavu], 'יש לי 152 תפוחים')).toBeGreaterThan(0.02);
    });

    // Chromium does not read the SVG table, so the same pictures from the COLR table stand for it.
    test.each(['colrV1', 'svgTable'])('gradients of a %s font are the same in an SVG', async (kind) => {
      const text = 'Hi 🌁🚀🏰🗻🚂';
      const { box, file } = sceneOf(text, [bundled, FONTS[kind]]);
      const expected = await reference(box, text, [bundled, FONTS.colrV1]);
      await render(file, { output: box.path('out.svg'), strict: true });
      await page.setContent(`<body style="margin: 0">${box.read('out.svg', 'utf8')}`);
      expect(mismatch(await readPicture(box.write('svg.png', await page.screenshot())), expected)).toBeLessThan(0.02);
    });
  }),
);
