const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const REFERENCE = /&(?:(#x[\da-f]{1,8}|#\d{1,10}|\w{1,32});)?/gi;

function characterOf(name: string | undefined): string | undefined {
  if (!name?.startsWith('#')) return ENTITIES.get(name ?? '');
  const code = Number(`0${name.slice(1)}`);
  const allowed = [9, 10, 13].includes(code) || (code >= 32 && code < 0xd800) || (code >= 0xe000 && code <= 0x10ffff);
  return allowed ? String.fromCodePoint(code) : undefined;
}

/** The first "&" of a text that does not start a reference to a character. */
export function badReference(text: string): { index: number; message: string } | undefined {
  if (!text.includes('&')) return undefined;
  for (const { 0: whole, 1: name, index } of text.matchAll(REFERENCE)) {
    if (name === undefined) return { index, message: 'found a bare "&"; write it as &amp;' };
    if (characterOf(name) === undefined) {
      return {
        index,
        message: `XML has no character ${whole}; type the character itself, or its number, such as &#233;`,
      };
    }
  }
  return undefined;
}

export const unescapeXml = (text: string): string =>
  text.includes('&') ? text.replace(REFERENCE, (whole, name?: string) => characterOf(name) ?? whole) : text;
