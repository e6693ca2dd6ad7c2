import { type Place, type Problems, quote } from '../../schema/index.js';
import { type FontStack, fontsFor } from '../../text/index.js';

/** Warns of each character that none of the fonts has, where it is first typed. */
export function warnOfMissingGlyphs(
  texts: readonly { readonly text: string; readonly place: Place }[],
  fonts: FontStack,
  problems: Problems,
): void {
  const reported = new Set<string>();
  for (const { text, place } of texts) {
    const missing = fonts.missing(text).filter((character) => !reported.has(character));
    if (missing.length === 0) continue;
    for (const character of missing) reported.add(character);
    const families = fontsFor(missing);
    const example = families.length === 0 ? '' : `, such as ${families.join(' and ')}`;
    const fault = `no font of the scene has a glyph for ${quote(missing.join(' '))}, so a box is drawn`;
    problems.warn(place, 'missing-glyph', `${fault}; add a <font src="…"/> that has one${example}`);
  }
}
