import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { getEncoding } from 'encoding-sniffer/sniffer';

/** How a file's text was stored, so that it can be stored the same way again. */
export interface Encoding {
  /** A name from the WHATWG Encoding Standard, in lower case. */
  readonly charset: string;
  readonly byteOrderMark: boolean;
}

export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
  /** The offset in `text` of the first U+FFFD, if some bytes were not valid and became that character. */
  readonly damagedAt: number | undefined;
}

const REPLACEMENT = '\ufffd';
const MULTI_BYTE = ['big5', 'euc-jp', 'euc-kr', 'gb18030', 'gbk', 'iso-2022-jp', 'shift_jis'];

/** Decodes an XML file by its byte order mark, or else by its declaration unless the bytes contradict that. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  const charset = marked ?? charsetOf(bytes);
  const text = legacyHookDecode(bytes, charset);
  const at = text.indexOf(REPLACEMENT);
  const isDamaged = at >= 0 && !(charset.startsWith('utf-') && isValid(bytes, charset));
  return { text, encoding: { charset, byteOrderMark: marked !== null }, damagedAt: isDamaged ? at : undefined };
}

/** Editors save a file in another encoding without changing its declaration, so Unicode is told from the bytes. */
function charsetOf(bytes: Uint8Array): string {
  // XML starts with an ASCII character, half of which is zero in UTF-16.
  if ((bytes[0] === 0) !== (bytes[1] === 0)) return bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  const declared = getEncoding(bytes).toLowerCase();
  // ISO-2022-JP has 7-bit bytes alone, so it is always valid UTF-8 too.
  if (isValid(bytes, 'utf-8') && !(declared === 'iso-2022-jp' && bytes.includes(0x1b))) return 'utf-8';
  if (declared !== 'utf-8' && declared !== 'windows-1252') return declared;
  return hasUtf8Letters(bytes) ? 'utf-8' : 'windows-1252';
}

function isValid(bytes: Uint8Array, charset: string): boolean {
  try {
    new TextDecoder(charset, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** In Windows-1252, an accented letter before closing punctuation, as in „groß“, is valid UTF-8 by chance. */
const ACCENTED_WORD_END = /[Ä-áã-ô][…‘’“”–—™\u00a0«®»]+/g;

/** Tells UTF-8 with a bad byte in it from Windows-1252, which has no well-formed sequences but by chance. */
function hasUtf8Letters(bytes: Uint8Array): boolean {
  const rest = legacyHookDecode(bytes, 'windows-1252').replace(ACCENTED_WORD_END, ' ');
  return /[^\0-\x7f\ufffd]/.test(legacyHookDecode(createSinglebyteEncoder('windows-1252')(rest), 'utf-8'));
}

/** The inverse of `decodeText`. A character that the encoding lacks becomes an XML character reference. */
export function encodeText(text: string, { charset, byteOrderMark }: Encoding): Uint8Array {
  const whole = byteOrderMark ? `\ufeff${text}` : text;
  if (charset === 'utf-8') return new TextEncoder().encode(whole);
  if (charset === 'utf-16le') return utf16fromStringLoose(whole, 'uint8-le');
  if (charset === 'utf-16be') return utf16fromStringLoose(whole, 'uint8-be');
  const encode = MULTI_BYTE.includes(charset) ? createMultibyteEncoder(charset) : createSinglebyteEncoder(charset);
  // Encoders throw for most characters that they lack, and put a look-alike for a few: Shift_JIS writes ¥ as \.
  const survives = (letter: string) => {
    try {
      return legacyHookDecode(encode(letter), charset) === letter;
    } catch {
      return false;
    }
  };
  return encode(whole.replace(/[^\0-\x7f]/gu, (letter) => (survives(letter) ? letter : `&#${letter.codePointAt(0)};`)));
}
