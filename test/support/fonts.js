import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

const installed = (path) => fileURLToPath(import.meta.resolve(path));
const debian = (path) => `/usr/share/fonts/${path}`;

/** A font of Debian's fonts-noto-core, by its family's name without spaces. */
export const noto = (family) => debian(`truetype/noto/${family}-Regular.ttf`);

export const FONTS = {
  bundled: installed('@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf'),
  variable: installed('@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2'),
  twemoji: installed('twemoji-colr-font/twemoji.woff2'),
  /** Noto Color Emoji's places and the like: with a COLR version 1 table, and with an SVG table alone. */
  colrV1: installed('@fontsource/noto-color-emoji/files/noto-color-emoji-5-400-normal.woff'),
  svgTable: installed('@fontsource/noto-color-emoji/files/noto-color-emoji-5-400-normal.woff2'),
  dejavu: debian('truetype/dejavu/DejaVuSans.ttf'),
  droid: debian('truetype/droid/DroidSansFallbackFull.ttf'),
  cjk: debian('opentype/noto/NotoSansCJK-Regular.ttc'),
  emoji: debian('truetype/noto/NotoColorEmoji.ttf'),
};

const PACKAGES = {
  'fonts-dejavu-core': FONTS.dejavu,
  'fonts-droid-fallback': FONTS.droid,
  'fonts-noto-core': noto('NotoSansThai'),
  'fonts-noto-cjk': FONTS.cjk,
  'fonts-noto-color-emoji': FONTS.emoji,
};

/** A `<font>` for each file. */
export const declare = (...files) => files.map((file) => `<font src="${file}"/>`).join('');

/** A `describe` for tests that need Debian's fonts. Without them they are skipped by name, but never in CI. */
export function describeWithFonts(title, tests) {
  const missing = Object.keys(PACKAGES).filter((name) => !existsSync(PACKAGES[name]));
  if (missing.length === 0 || process.env.CI === 'true') return describe(title, tests);
  process.stderr.write(`Skipped for want of ${missing.join(' and ')}: ${title}\n`);
  return describe.skip(title, tests);
}
