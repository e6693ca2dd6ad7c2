// Renders a scene with Remotion, and prints the seconds that it took. Its webpack build is done first and not counted.
// Usage: node render.js SCENE HEIGHT OUT.mp4 TABS [FIRST-LAST]. CHROMIUM names the browser, if it is not on the PATH.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from '@remotion/bundler';
import { openBrowser, renderMedia, selectComposition } from '@remotion/renderer';
import { openProject } from '../../dist/assets/index.js';
import { viewOf } from '../../dist/export/index.js';
import { which } from '../../scripts/paths.js';
import { X264 } from '../contenders/x264.js';

const [scene, height, output, tabs, range] = process.argv.slice(2);
const { film, disk, request } = await openProject(scene);
const { frames, fps } = film.settings;
const inputProps = { view: viewOf(film.settings, { height: Number(height) }), frames, fps };

const serveUrl = join(dirname(output), 'remotion-site');
if (!existsSync(serveUrl))
  await bundle({
    entryPoint: fileURLToPath(new URL('page.js', import.meta.url)),
    outDir: serveUrl,
    ignoreRegisterRootWarning: true,
  });
const { bundled, links, contents } = disk.bundle();
const data = {
  request,
  bundled: Object.entries(bundled).map(([shelf, files]) => [shelf, [...files]]),
  links: [...links],
  contents: [...contents].map(([file, bytes]) => [file, Buffer.from(bytes).toString('base64')]),
};
mkdirSync(join(serveUrl, 'public'), { recursive: true });
writeFileSync(join(serveUrl, 'public', 'scene.json'), JSON.stringify(data));

const browserExecutable = process.env.CHROMIUM ?? which('chromium');
if (!browserExecutable) throw new Error('this benchmark needs chromium on the PATH, or CHROMIUM set to a browser');

const start = performance.now();
const browser = { browserExecutable, chromeMode: 'chrome-for-testing', logLevel: 'error' };
const puppeteerInstance = await openBrowser('chrome', browser);
const shared = { ...browser, puppeteerInstance, serveUrl, inputProps };
await renderMedia({
  ...shared,
  composition: await selectComposition({ ...shared, id: 'film' }),
  outputLocation: output,
  codec: 'h264',
  x264Preset: X264.preset,
  crf: X264.crf,
  gopSize: 30,
  ffmpegOverride: ({ args }) => (args.includes('libx264') ? args.toSpliced(-1, 0, '-x264-params', X264.params) : args),
  muted: true,
  concurrency: Number(tabs),
  frameRange: range?.split('-').map(Number),
});
console.log((performance.now() - start) / 1000);
await puppeteerInstance.close({ silent: true });
