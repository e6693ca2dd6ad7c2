import type { WarningCode } from '../kit/index.js';

/** Some of a tag's attributes, whose values may hold a `>`. */
const ATTRIBUTES = `(?:"[^"<]*"|'[^'<]*'|[^<>"'])*?`;
const tag = (names: string) => String.raw`<(?:\w+:)?(?:${names})(?=[\s>/])${ATTRIBUTES}`;

/** What an SVG can hold that is not drawn alike everywhere, or at all. */
const HAZARDS: readonly { code: WarningCode; pattern: RegExp; cause: string }[] = [
  {
    code: 'system-font',
    pattern: new RegExp(String.raw`${tag('text')}(?<!/)>(?:\s|<(?!/(?:\w+:)?text\s*>)[^<>]*>)*[^\s<]`),
    cause: "has text, which is drawn in each machine's own fonts, if it has any; convert the text to outlines",
  },
  {
    code: 'linked-image',
    pattern: new RegExp(String.raw`${tag('image|use')}[\s:]href\s*=\s*["'](?!\s*(?:data:|#))`),
    cause: 'links to another image, which is not drawn; embed that image in it',
  },
];

export function svgWarnings(bytes: Uint8Array): { code: WarningCode; cause: string }[] {
  const markup = new TextDecoder()
    .decode(bytes)
    .replace(/<!--.*?(?:-->|$)|<metadata(?:\s[^<>]*)?(?<!\/)>.*?(?:<\/metadata>|$)/gs, '')
    .replace(/<!\[CDATA\[.*?(?:]]>|$)/gs, 'words');
  return HAZARDS.filter(({ pattern }) => pattern.test(markup));
}
