import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { causeOf, checkRoot, codeOf, Disk, type ReadOptions } from '../assets/index.js';
import { InputError, MachineError, optionName } from '../schema/index.js';
import { HOST } from './guard.js';
import type { Studio } from './result.js';
import { answer } from './routes.js';
import { Shelf } from './shelf.js';
import { WatchedScene } from './watched-scene.js';

/** A browser keeps unsaved work by port, so the same one is tried first on every run. */
const USUAL_PORT = 4650;
const TOKEN_BYTES = 16;

/** Serves the editor for a scene, or without one the tree lab. Port 0 is any free port. */
export async function serveStudio(
  file: string | undefined,
  port: number | undefined,
  options: ReadOptions,
): Promise<Studio> {
  // A watched scene waits for its faults to be mended, but no edit can mend a root that is not there.
  if (options.root !== undefined) checkRoot(options.root);
  const subject = file === undefined ? new Shelf(new Disk(options.images)) : await WatchedScene.open(file, options);
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const answering = new Set<Promise<void>>();
  const server = createServer((request, response) => {
    const work = answer(request, response, subject, token).finally(() => answering.delete(work));
    answering.add(work);
  });
  const close = async () => {
    if (subject instanceof WatchedScene) subject.close();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, ...answering]);
  };
  try {
    const found = await (port === undefined
      ? listen(server, USUAL_PORT).catch(() => listen(server, 0))
      : listen(server, port));
    return { url: `http://${HOST}:${found}/#${token}`, close };
  } catch (error) {
    await close();
    const advice = `choose another with ${optionName('port')}, or ${optionName('port', 0)} for any free one`;
    if (codeOf(error) === 'EADDRINUSE') throw new InputError(`port ${port} is in use; ${advice}`);
    if (codeOf(error) === 'EACCES') throw new InputError(`port ${port} is reserved; ${advice}`);
    throw new MachineError(`cannot listen on ${HOST}: ${causeOf(error)}`, { cause: error });
  }
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, HOST), 'listening');
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}
