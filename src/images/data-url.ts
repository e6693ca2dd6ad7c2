import { toBase64 } from '@exodus/bytes/base64.js';

export const dataUrlOf = (mediaType: string, bytes: Uint8Array): string =>
  `data:${mediaType};base64,${toBase64(bytes)}`;

/** Throws if the URL is malformed. */
export function bytesOfDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  const content = decodeURIComponent(url.slice(comma + 1));
  if (!/;\s*base64\s*$/i.test(url.slice(0, comma))) return new TextEncoder().encode(content);
  const text = atob(content);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
