import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { block, codes, inkOf, open, samePixels, scene } from './scenes.js';

const CLEAN = `<?xml version="1.0" encoding="UTF-8"?>
<anim version="1" numframes="20" width="120" height="80">
  <actor name="Zoë" x="5" y="40"><part name="Left Arm" image="art/red.svg"/></actor>
  <title text="Café – 5 €" size="14"/>
  <channel name="Zoë:Left Arm">
    <keyframe frame="0" angle="0.01"/>
    <keyframe frame="10" angle="0.5"/>
  </channel>
</anim>
`;
const ART = { 'art/red.svg': block('red') };
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['UTF-16', utf16(`\ufeff${CLEAN}`)],
  ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
  ['UTF-16 with no mark', utf16(CLEAN)],
  ['Windows-1252', Buffer.from(CLEAN.replace('–', '\x96').replace('€', '\x80'), 'latin1')],
  ['UTF-16 with no mark and no declaration', utf16(CLEAN.replace(/.*/, '')).swap16()],
  ['UTF-8 under a stale declaration', CLEAN.replace('UTF-8', 'ISO-8859-2')],
  ['UTF-8 that is declared as UTF-16', CLEAN.replace('UTF-8', 'UTF-16')],
  ['UTF-16 under a stale declaration', utf16(`\ufeff${CLEAN.replace('UTF-8', 'windows-1252')}`)],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['blank lines before the declaration', `\n \n${CLEAN}`],
  [
    'comments and a plain DOCTYPE',
    CLEAN.replace('<anim', '<!DOCTYPE anim><anim').replace('<title', '<!-- <a> & --><title'),
  ],
  ['single quotes', CLEAN.replaceAll('"', "'")],
  ['character references', CLEAN.replace('é', '&#233;').replace('ë', '&#xEB;')],
  ['decomposed accents', CLEAN.replace('é', 'e\u0301').replace('ë', 'e\u0308')],
  [
    'another letter case',
    CLEAN.replace('Zoë:Left', 'ZOË:left').replace('<title text', '<Title TEXT').replace('art/red', 'Art/RED'),
  ],
  ['stray spaces', CLEAN.replace('Zoë:Left Arm', ' Zoë : LeftArm ').replace('x="5"', 'x = " 5 "')],
  ['+5, .5 and 1E-02', CLEAN.replace('"5"', '"+5"').replace('0.5', '.5').replace('0.01', '1E-02')],
  ['unsorted keyframes', CLEAN.replace(/(<keyframe.*)\s+(<keyframe.*)/, '$2$1')],
  ['backslashes', CLEAN.replace('art/red', '.\\art\\red')],
  ['text as content', CLEAN.replace(/text="(.*?)" size="14"\/>/, 'size="14">\n <![CDATA[$1]]>\n</title>')],
])('a file with %s gives the same movie', async (_, content) => {
  expect(Buffer.from(content).equals(Buffer.from(CLEAN))).toBe(false);
  const [clean, other] = [await open(CLEAN, ART).picture(5), await open(content, ART).picture(5, { strict: true })];
  expect(inkOf(clean).count).toBeGreaterThan(300);
  expect(samePixels(clean, other)).toBe(true);
});

describe('an image', () => {
  /** 64x32 pixels, blue but for a red top left quarter. */
  function photo(type) {
    const context = createCanvas(64, 32).getContext('2d');
    context.fillStyle = 'blue';
    context.fillRect(0, 0, 64, 32);
    context.fillStyle = 'red';
    context.fillRect(0, 0, 32, 16);
    return context.canvas.toBuffer(type);
  }

  function withOrientation(jpeg, orientation) {
    const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000${orientation}0000 00000000`;
    return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
  }

  const showing = (bytes) =>
    scene('<prop image="photo.img" x="0" y="0" pivot-x="0" pivot-y="0"/>', {}, { 'photo.img': bytes });

  // Where the EXIF standard puts the stored top left corner.
  test.each([
    [1, 64, 32, 16, 8],
    [2, 64, 32, 48, 8],
    [3, 64, 32, 48, 24],
    [6, 32, 64, 24, 16],
    [7, 32, 64, 24, 48],
    [8, 32, 64, 8, 48],
  ])('with EXIF orientation %d is shown turned, at %dx%d', async (orientation, right, bottom, x, y) => {
    const picture = await showing(withOrientation(photo('image/jpeg'), orientation)).picture();
    const red = inkOf(picture);
    expect(inkOf(picture, ([, green]) => green < 128)).toMatchObject({ left: 0, top: 0, right, bottom });
    expect(Math.hypot((red.left + red.right) / 2 - x, (red.top + red.bottom) / 2 - y)).toBeLessThan(2);
  });

  test.each([
    ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n', 'git lfs pull'],
    ['empty', '', 'empty'],
    ['a truncated PNG', photo('image/png').subarray(0, -30), 'truncated'],
    ['a truncated JPEG', photo('image/jpeg').subarray(0, -30), 'truncated'],
    ['a truncated WebP', photo('image/webp').subarray(0, -30), 'truncated'],
  ])('that is %s is an error that says so', async (_, bytes, words) => {
    const { errors } = await showing(bytes).problems();
    expect(codes(errors)).toEqual(['bad-image']);
    expect(errors[0].message).toContain(words);
  });

  test('with more after its end, as cameras write, is whole', async () => {
    const bytes = Buffer.concat([photo('image/jpeg'), Buffer.from('ffda0102', 'hex')]);
    expect((await showing(bytes).problems()).errors).toEqual([]);
  });
});
