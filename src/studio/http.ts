import type { IncomingMessage, ServerResponse } from 'node:http';
import { LIMITS, MEGABYTE } from '../schema/index.js';

/** A request that is turned down, and the status that says why. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The page may load nothing but what this server gives it, and no other site may frame or read any of it. */
export const SAFE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; " +
    "img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { ...SAFE_HEADERS, 'content-type': type, 'content-length': Buffer.byteLength(body) });
  response.end(body);
}

export const sendJson = (response: ServerResponse, value: unknown): void =>
  send(response, 200, 'application/json', JSON.stringify(value));

/** A request's body, which is never longer than a scene. */
export async function readBody(request: IncomingMessage, what = 'the scene'): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request) {
    length += chunk.length;
    if (length <= LIMITS.fileBytes) chunks.push(chunk);
  }
  if (length > LIMITS.fileBytes) {
    throw new Refusal(413, `${what} is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB`);
  }
  return Buffer.concat(chunks);
}

/** Fires when the page stops listening, or the answer is complete. */
export function untilClosed(response: ServerResponse): AbortSignal {
  const closed = new AbortController();
  response.once('close', () => closed.abort());
  return closed.signal;
}
