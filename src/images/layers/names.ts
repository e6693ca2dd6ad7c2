import type { SvgElement } from '../svg/tree.js';

/** What editors call something that nobody has named. */
const GENERIC =
  /^(?:(?:[ga](?=\d)|svg|use|path|rect(?:angle)?|circle|ellipse|oval|line|poly(?:line|gon)|star|text|image|layer|group|vector|shape|frame|artboard|page|union|subtract|intersect|exclude|mask|clip(?:ping)?|compound|combined|xmlid|svgid|stroke|fill|copy)|[\d\s<>().-])*$/i;
/** Characters. The rest of a longer name is dropped. */
const LONGEST = 200;

/** The name that an element has in its editor's list of layers. It is empty if there is none. */
export function layerNameOf({ label, attributes }: SvgElement): string {
  const name = label?.trim() || attributes.get('data-name')?.trim() || nameInId(attributes.get('id') ?? '');
  return name
    .slice(0, LONGEST)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Illustrator writes a space as `_`, other characters as `_x5F_`, and makes an id unique with `_1_` at its end. */
function nameInId(id: string): string {
  const plain = id
    .slice(0, LONGEST * 8)
    .replace(/_x([\da-f]{2,4})_|_\d+_$|_/gi, (_, code?: string) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : ' ',
    );
  return fromUtf8(plain);
}

/** Figma writes each byte of a letter such as é as a character of its own. */
function fromUtf8(text: string): string {
  try {
    return /^[ -\xff]*$/.test(text) ? decodeURIComponent(escape(text)) : text;
  } catch {
    return text;
  }
}

export const isGenericName = (name: string): boolean => GENERIC.test(name);

/** A name's words in lower case, whether spaces, punctuation, digits or capitals part them. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, '$1$2 ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** A marker shows where a layer turns, and is no part of its picture. */
export const isMarkerName = (name: string): boolean => wordsOf(name).some((word) => /^pivots?$/.test(word));
