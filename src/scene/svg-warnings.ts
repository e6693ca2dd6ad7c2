import type { WarningCode } from '../kit/index.js';

/** What an SVG can hold that is not drawn alike everywhere, or at all. */
const HAZARDS: readonly { code: WarningCode; pattern: RegExp; cause: string }[] = [
  {
    code: 'system-font',
    pattern: /<(?:\w+:)?text[\s>]/,
    cause: "has text, which is drawn in each machine's own fonts, if it has any; convert the text to outlines",
  },
  {
    code: 'linked-image',
    pattern: /<(?:\w+:)?image\s(?:[^<>]*[\s:])?href\s*=\s*["'](?!\s*data:)/,
    cause: 'links to another image, which is not drawn; embed that image in it',
  },
];

export function svgWarnings(bytes: Uint8Array): { code: WarningCode; cause: string }[] {
  const markup = new TextDecoder().decode(bytes).replace(/<!--.*?(?:-->|$)/gs, '');
  return HAZARDS.filter(({ pattern }) => pattern.test(markup));
}
