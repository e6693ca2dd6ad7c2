// Starts the studio and a browser. The benchmark and the picture for the docs use this too, so it needs no test runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, firefox } from 'playwright-core';
import { repo, which } from '../../scripts/paths.js';

const BIN = repo('bin/appleseed.js');

const DISABLED_FEATURES = [
  // Chromium would load its address bar's popups for each window, at more than a second of CPU time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Playwright turns these off. Chromium reads only the last such list, so this one repeats them.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
];

export function launchChromium() {
  const executablePath = which('chromium');
  if (!executablePath) throw new Error('there is no "chromium" on the PATH');
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED_FEATURES.join(',')}`];
  return chromium.launch({ executablePath, args });
}

/** Debian's own Firefox, through WebDriver BiDi. playwright-core 1.65 and later send a command that it does not have. */
export function launchFirefox() {
  const executablePath = which('firefox-esr');
  if (!executablePath) throw new Error('there is no "firefox-esr" on the PATH');
  return firefox.launch({ channel: 'moz-firefox', executablePath });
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
