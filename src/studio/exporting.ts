import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { basename, dirname, extname, join, parse, resolve } from 'node:path';
import { codeOf, openProject, renameOver } from '../assets/index.js';
import { exportProject, inWorkspace, QUALITIES } from '../export/index.js';
import { badValue, frameValue, messageOf, numberIn, oneOf, quote, type ValueType } from '../schema/index.js';
import { Refusal, SAFE_HEADERS, untilClosed } from './http.js';
import { CONFLICT, EXPORT_FORMATS, type ExportEvent } from './protocol.js';
import type { WatchedScene } from './watched-scene.js';

const SCALE = numberIn(0.01, 16);

/**
 * Exports the scene as the page has it, saved or not, to a file beside the scene's own. Progress is the body of the
 * answer, and closing the connection cancels the export.
 */
export async function exportDraft(
  scene: WatchedScene,
  bytes: Uint8Array,
  query: URLSearchParams,
  response: ServerResponse,
): Promise<void> {
  const signal = untilClosed(response);
  const name = query.get('name') ?? '';
  const output = resolve(dirname(scene.file), checkedName(name));
  const [from, to] = [optional(query, 'from', frameValue), optional(query, 'to', frameValue)];
  const options = {
    cache: scene.options.cache,
    cacheDir: scene.options.cacheDir,
    frame: optional(query, 'frame', frameValue),
    frames: from === undefined || to === undefined ? undefined : [[from, to] as const],
    scale: optional(query, 'scale', SCALE),
    quality: optional(query, 'quality', oneOf(QUALITIES)),
  };
  if (existsSync(output) && !query.has('replace')) throw new Refusal(CONFLICT, `${quote(name)} already exists`);
  const project = await openProject(scene.file, scene.options, bytes);
  if (project.disk.inputs.some((input) => resolve(input) === output)) {
    throw new Refusal(400, `the scene uses ${quote(name)}; export under another name`);
  }

  response.writeHead(200, { ...SAFE_HEADERS, 'content-type': 'application/x-ndjson' }).flushHeaders();
  const tell = (event: ExportEvent) => void response.write(`${JSON.stringify(event)}\n`);
  const write = (file: string) =>
    exportProject(project, {
      ...options,
      output: file,
      signal,
      onProgress: ({ done, total }) => tell({ type: 'progress', done, total }),
      onWarning: ({ message }) => tell({ type: 'warning', message }),
    });
  try {
    const path = query.has('replace') ? await write(output).then(() => output) : await writeOverNothing(output, write);
    if (path !== output)
      tell({ type: 'warning', message: `${quote(name)} appeared meanwhile, and was left as it is.` });
    tell({ type: 'finished', path });
  } catch (error) {
    tell({ type: 'failed', message: messageOf(error) });
  }
  response.end();
}

/** Returns where the file went: to `output`, or if that has been taken meanwhile, beside it with a number. */
function writeOverNothing(output: string, write: (file: string) => Promise<unknown>): Promise<string> {
  const { dir, name, ext } = parse(output);
  return inWorkspace(dir, output, async (workspace) => {
    const finished = join(workspace, basename(output));
    await write(finished);
    for (let count = 1; ; count++) {
      const path = count === 1 ? output : join(dir, `${name}-${count}${ext}`);
      try {
        // Making an empty file is the one way to claim a name that works on every kind of disk.
        await writeFile(path, '', { flag: 'wx' });
      } catch (error) {
        if (codeOf(error) === 'EEXIST') continue;
        throw error;
      }
      await renameOver(finished, path);
      return path;
    }
  });
}

/** A name with no folder in it, and no `%04d` that would make it many files. */
function checkedName(name: string): string {
  if (/[/\\:%\p{Cc}]|^\./u.test(name)) {
    throw new Refusal(400, `${quote(name)} must be a plain file name: no "/", "\\", ":" or "%", and no leading dot`);
  }
  if (parse(name).name.trim() === '') throw new Refusal(400, `${quote(name)} needs a name before its ending`);
  if (!EXPORT_FORMATS.some((format) => extname(name).toLowerCase() === `.${format}`)) {
    throw new Refusal(400, `${quote(name)} must end in one of .${EXPORT_FORMATS.join(', .')}`);
  }
  return name;
}

function optional<Value>(query: URLSearchParams, name: string, type: ValueType<Value>): Value | undefined {
  const text = query.get(name);
  const value = text === null ? undefined : type.parse(text, 0);
  if (text !== null && value === undefined) throw new Refusal(400, badValue(name, text, type));
  return value;
}
