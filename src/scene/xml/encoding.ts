/** How a file's text was stored, so that it can be stored the same way again. */
export interface Encoding {
  readonly charset: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  readonly byteOrderMark: boolean;
}

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Tells the encoding from the bytes, since editors change it without changing the XML declaration. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const [first, second, third] = bytes;
  const decoded = (charset: Encoding['charset'], byteOrderMark: boolean) => ({
    text: new TextDecoder(charset, { fatal: charset === 'utf-8' }).decode(bytes),
    encoding: { charset, byteOrderMark },
  });
  if (first === 0xff && second === 0xfe) return decoded('utf-16le', true);
  if (first === 0xfe && second === 0xff) return decoded('utf-16be', true);
  if (first !== 0 && second === 0) return decoded('utf-16le', false);
  if (first === 0 && second !== 0) return decoded('utf-16be', false);
  try {
    return decoded('utf-8', first === 0xef && second === 0xbb && third === 0xbf);
  } catch {
    const { text, encoding } = decoded('windows-1252', false);
    return { text: text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80)), encoding };
  }
}

/** The inverse of `decodeText`. A character that Windows-1252 lacks becomes an XML character reference. */
export function encodeText(text: string, { charset, byteOrderMark }: Encoding): Uint8Array {
  const whole = byteOrderMark ? `\ufeff${text}` : text;
  if (charset === 'utf-8') return new TextEncoder().encode(whole);
  if (charset === 'windows-1252') {
    const narrow = whole.replace(/[\x80-\x9f\u0100-\u{10ffff}]/gu, (letter) =>
      WINDOWS_1252.includes(letter)
        ? String.fromCharCode(0x80 + WINDOWS_1252.indexOf(letter))
        : `&#${letter.codePointAt(0)};`,
    );
    return Uint8Array.from(narrow, (letter) => letter.charCodeAt(0));
  }
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let index = 0; index < whole.length; index++) {
    view.setUint16(index * 2, whole.charCodeAt(index), charset === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}
