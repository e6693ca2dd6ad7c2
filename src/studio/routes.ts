import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { digestOf, packagePath, rasterizerFile, saveScene } from '../assets/index.js';
import { InputError, messageOf, quote } from '../schema/index.js';
import { exportDraft } from './exporting.js';
import { checkSender, checkToken } from './guard.js';
import { Refusal, readBody, send, sendJson, untilClosed } from './http.js';
import { importAgain, importFile } from './importing.js';
import { CONFLICT, type Imported, LENGTH_BYTES } from './protocol.js';
import { Shelf } from './shelf.js';
import type { WatchedScene } from './watched-scene.js';

/** The whole of the page: its address, its file, and its type. */
const PAGE = new Map([
  ['/', [packagePath('dist/studio/site/index.html'), 'text/html; charset=utf-8']],
  ['/main.js', [packagePath('dist/studio/site/main.js'), 'text/javascript; charset=utf-8']],
  ['/style.css', [packagePath('dist/studio/site/style.css'), 'text/css; charset=utf-8']],
  ['/nunito.ttf', [packagePath('dist/fonts/nunito.ttf'), 'font/ttf']],
  ['/apple.svg', [packagePath('images/apple.svg'), 'image/svg+xml']],
  ['/rasterizer.wasm', [rasterizerFile(), 'application/wasm']],
] as const);

/** What a studio shows: a scene, or for the tree lab just the bundled files. */
export type Subject = WatchedScene | Shelf;

/** Answers one request. It never throws: what goes wrong is the answer, as plain text. */
export async function answer(request: IncomingMessage, response: ServerResponse, subject: Subject, token: string) {
  try {
    checkSender(request);
    const [path = '', query = ''] = (request.url ?? '').split(/\?(.*)/s);
    if (path.startsWith('/api/')) {
      checkToken(request, token);
      return await answerApi(`${request.method} ${path}`, new URLSearchParams(query), request, response, subject);
    }
    const [file, type] = [...PAGE].find(([address]) => address === path)?.[1] ?? [];
    if (!file || !type || request.method !== 'GET') throw new Refusal(404, 'the studio has nothing here');
    send(response, 200, type, await readFile(file));
  } catch (error) {
    if (response.headersSent || response.destroyed) response.destroy();
    else send(response, statusOf(error), 'text/plain; charset=utf-8', messageOf(error));
  }
}

async function answerApi(
  route: string,
  query: URLSearchParams,
  request: IncomingMessage,
  response: ServerResponse,
  subject: Subject,
): Promise<void> {
  if (route === 'POST /api/files') {
    const wanted = new Set(new TextDecoder().decode(await readBody(request)).split(' '));
    const files = [...wanted].flatMap((key) => withLength(subject.get(key)));
    return send(response, 200, 'application/octet-stream', Buffer.concat(files));
  }
  if (subject instanceof Shelf) {
    if (route !== 'GET /api/state') throw new Refusal(404, 'the tree lab has no scene');
    if (query.has('after')) return void (await once(response, 'close'));
    return sendJson(response, { version: 'lab', files: subject.list });
  }
  switch (route) {
    case 'GET /api/state':
      return sendJson(response, await subject.state(query.get('after'), untilClosed(response)));
    case 'PUT /api/scene': {
      const bytes = await readBody(request);
      await saveScene(subject.file, bytes, query.get('over') ?? '').finally(() => subject.refresh());
      return sendJson(response, digestOf(bytes));
    }
    case 'POST /api/speech': {
      const bytes = subject.speech.synthesized(new TextDecoder().decode(await readBody(request)));
      if (!bytes) throw new Refusal(404, 'that is not the name of a line for a voice');
      return send(response, 200, 'application/octet-stream', bytes);
    }
    case 'POST /api/import': {
      const wanted = query.get('name') ?? '';
      const bytes = await readBody(request, quote(wanted));
      const name = await importFile(subject, wanted, bytes);
      return sendJson(response, { name, fingerprint: digestOf(bytes) } satisfies Imported);
    }
    case 'POST /api/import-again':
      await importAgain(subject, query.get('name') ?? '', query.get('fingerprint') ?? '');
      return sendJson(response, true);
    case 'POST /api/export':
      return exportDraft(subject, await readBody(request), query, response);
    default:
      throw new Refusal(404, 'the studio has nothing here');
  }
}

function withLength(bytes: Uint8Array | undefined): Uint8Array[] {
  if (!bytes) throw new Refusal(404, 'the scene names no such file');
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(bytes.length);
  return [length, bytes];
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  if (!(error instanceof InputError)) return 500;
  return error.problems.some(({ code }) => code === 'changed-on-disk') ? CONFLICT : 400;
}
