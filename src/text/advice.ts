import { scriptOf } from './font-stack.js';

const CJK = 'Noto Sans CJK';

/** Noto has a family for nearly every script, named for it. These scripts are the exceptions. */
const FAMILIES: Readonly<Record<string, string>> = {
  Latin: 'Noto Sans',
  Han: CJK,
  Hangul: CJK,
  Bopomofo: CJK,
  Braille: 'Noto Sans Symbols 2',
  Nko: 'Noto Sans NKo',
  Ahom: 'Noto Serif Ahom',
  Dogra: 'Noto Serif Dogra',
  Tangut: 'Noto Serif Tangut',
  Tibetan: 'Noto Serif Tibetan',
  Yezidi: 'Noto Serif Yezidi',
};

/** For characters of no one script. The first that matches counts. */
const SHARED: readonly (readonly [RegExp, string | undefined])[] = [
  [/[\p{Private_Use}\p{Unassigned}\p{Control}]/u, undefined],
  [/[\p{Extended_Pictographic}\p{Emoji_Presentation}]|\u20e3/u, 'Noto Color Emoji'],
  [/[\u2460-\u257f\u3000-\u33ff\ufe30-\ufe4f\uff00-\uffef]/u, CJK],
  [/\p{Script_Extensions=Arabic}/u, 'Noto Sans Arabic'],
  [/\p{Script_Extensions=Devanagari}/u, 'Noto Sans Devanagari'],
  [/[\0-\u036f\u2000-\u20cf\u2100-\u214f\ufffd]/u, 'Noto Sans'],
  [/\p{Math}/u, 'Noto Sans Math'],
  [/[\u{1d000}-\u{1d24f}]/u, 'Noto Music'],
  [/./su, 'Noto Sans Symbols or Symbols 2'],
];

/** Free font families that have these characters. No font is named for a private or unassigned one. */
export function fontsFor(characters: readonly string[]): string[] {
  return [...new Set(characters.flatMap((character) => familyFor(character) ?? []))];
}

function familyFor(character: string): string | undefined {
  const script = scriptOf(character);
  if (script) return FAMILIES[script] ?? `Noto Sans ${script.replaceAll('_', ' ')}`;
  return SHARED.find(([pattern]) => pattern.test(character))?.[1];
}
