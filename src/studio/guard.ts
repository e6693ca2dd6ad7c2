import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Refusal } from './http.js';
import { TOKEN_HEADER } from './protocol.js';

export const HOST = '127.0.0.1';

/**
 * Any site that the user visits can send requests to this port, and by rebinding its own name to 127.0.0.1 it could
 * read the answers. Its requests then carry its own name as Host or Origin.
 */
export function checkSender({ headers: { host = '', origin }, socket }: IncomingMessage): void {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  if (![HOST + port, `localhost${port}`].includes(host.toLowerCase())) {
    throw new Refusal(403, `the studio answers only as ${HOST}${port} or localhost${port}`);
  }
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`) {
    throw new Refusal(403, 'the studio answers only its own page');
  }
}

/** Other users of the machine can reach the port too, so reading the scene takes the token as writing does. */
export function checkToken({ headers }: IncomingMessage, token: string): void {
  const given = Buffer.from(String(headers[TOKEN_HEADER] ?? ''));
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
    throw new Refusal(401, 'open the whole address that "appleseed studio" printed: each run has a token of its own');
  }
}
