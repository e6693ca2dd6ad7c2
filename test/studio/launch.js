// Starts the studio and a browser. The benchmark and the picture for the docs use this too, so it needs no test runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const BIN = fileURLToPath(new URL('../../bin/appleseed.js', import.meta.url));

export function launchChromium() {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error('there is no "chromium" on the PATH');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Runs `appleseed studio` on a free port. `stop` interrupts it, and resolves to its exit code. */
export async function startStudio(cwd, args = [], env = {}) {
  const child = spawn(process.execPath, [BIN, 'studio', '--no-open', '--quiet', '--port', '0', ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGINT');
    return (await exited)[0];
  };
  for await (const url of createInterface(child.stdout)) return { url, stop };
  throw new Error(`appleseed studio exited with ${(await exited)[0]} before it printed an address`);
}
