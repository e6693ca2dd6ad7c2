import { type ExportEvent, type Imported, LENGTH_BYTES, type State, TOKEN_HEADER } from '../../protocol.js';

/** An answer that turns a request down. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

async function ask(path: string, query: Record<string, string>, init: RequestInit = {}): Promise<Response> {
  const headers = { [TOKEN_HEADER]: location.hash.slice(1) };
  const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, { ...init, headers }).catch((cause) => {
    throw new Error('The studio is not running. Start "appleseed studio" again, and open its address.', { cause });
  });
  if (!response.ok) throw new Refused(response.status, await response.text());
  return response;
}

export const blobOf = (bytes: Uint8Array, type = ''): Blob => new Blob([Uint8Array.from(bytes)], { type });

/** With `after`, it waits until the state has another version. */
export const fetchState = async (after: string | undefined): Promise<State> =>
  (await ask('state', after === undefined ? {} : { after })).json();

/** By fingerprint. They come in one answer, because a request for each of the bundled images would take a second. */
export async function fetchFiles(fingerprints: ReadonlySet<string>): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  if (fingerprints.size === 0) return files;
  const buffer = await (await ask('files', {}, { method: 'POST', body: [...fingerprints].join(' ') })).arrayBuffer();
  let offset = 0;
  for (const fingerprint of fingerprints) {
    const length = new DataView(buffer).getUint32(offset);
    files.set(fingerprint, new Uint8Array(buffer, offset + LENGTH_BYTES, length));
    offset += LENGTH_BYTES + length;
  }
  return files;
}

/** A synthesized line's sound or transcript, by its name. */
export const fetchSpeech = async (name: string): Promise<Uint8Array> =>
  new Uint8Array(await (await ask('speech', {}, { method: 'POST', body: name })).arrayBuffer());

/** Replaces the file if its fingerprint is still `over`, and returns the new one. */
export const putScene = async (bytes: Uint8Array, over: string): Promise<string> =>
  (await ask('scene', { over }, { method: 'PUT', body: blobOf(bytes) })).json();

/** Has a file copied beside the scene. It comes with the scene's own files from then on. */
export const importFile = async (name: string, bytes: Uint8Array): Promise<Imported> =>
  (await ask('import', { name }, { method: 'POST', body: blobOf(bytes) })).json();

export const importAgain = (file: Imported): Promise<unknown> => ask('import-again', { ...file }, { method: 'POST' });

export async function* exportScene(
  bytes: Uint8Array,
  query: Record<string, string>,
  signal: AbortSignal,
): AsyncGenerator<ExportEvent> {
  const { body } = await ask('export', query, { method: 'POST', body: blobOf(bytes), signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}
