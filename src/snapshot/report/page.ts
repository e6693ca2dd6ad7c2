import { createHash } from 'node:crypto';
import { packagePath, VERSION } from '../../assets/index.js';
import { counted, formatProblem } from '../../schema/index.js';
import { explain } from '../explain.js';
import type { SceneSnapshot, SnapshotResult } from '../result.js';
import { dataUrl, html, type Markup } from './markup.js';
import { covers, type Preview } from './scene-pictures.js';
import { wireViewers } from './script.js';
import { STYLE } from './style.js';
import { timeline } from './timeline.js';
import { comparison, preview } from './viewers.js';

/** Tells this page from a file of the user's, which must not be overwritten. */
export const GENERATOR = '<meta name="generator" content="appleseed snapshot">';

/** The page must still open when everything has failed. The rest of the pictures lie beside it. */
const MOST_VIEWERS = 48;
const MOST_VIEWERS_PER_SCENE = 8;
const MOST_NAMES = 6;

/** In the order of the page. */
const STATUSES = { differs: 'differs', error: 'error', missing: 'no baseline', updated: 'updated', passed: 'passed' };

/** A page that needs no other file, and can fetch none. */
export function toPage({ files, obsolete }: SnapshotResult, previewsOf: (file: string) => readonly Preview[]): string {
  const groups = Object.entries(STATUSES)
    .map(([status, label]) => ({ status, label, scenes: files.filter((file) => file.status === status) }))
    .filter(({ scenes }) => scenes.length > 0);
  const chips = groups.map(
    ({ status, label, scenes }) => html`<span class="chip ${status}">${label} <b>${scenes.length}</b></span>`,
  );
  const failed = files.filter(({ status }) => status !== 'passed' && status !== 'updated').length;
  const title =
    failed > 0 ? `${failed} of ${counted(files.length, 'scene')} failed` : 'Every scene matches its baseline';
  const share = Math.min(MOST_VIEWERS_PER_SCENE, Math.ceil(MOST_VIEWERS / failed));
  const sections = groups
    .flatMap(({ scenes }) => scenes)
    .map((scene, index) => section(scene, `scene-${index}`, index < MOST_VIEWERS ? share : 0, previewsOf(scene.file)));
  const script = `(${wireViewers})();`;
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'`;
  const apple = dataUrl(packagePath('images/apple.svg'), 'image/svg+xml');
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">${{ html: GENERATOR }}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title} · appleseed snapshot</title><link rel="icon" href="${apple}">
<style>@font-face { font-family: Nunito; font-weight: 700; src: url(${dataUrl(packagePath('dist/fonts/nunito.ttf'), 'font/ttf')}) }
${{ html: STYLE }}</style></head>
<body><header class="masthead"><div><img alt="" src="${apple}"><div><p>appleseed snapshot</p><h1>${title}</h1></div><nav>${chips}</nav></div></header>
<main>${sections}
${obsolete.length > 0 && html`<section><header><h2>Obsolete baselines</h2><p>No scene in this run, or beside one, uses these.</p></header>${list('obsolete', obsolete)}</section>`}
</main>
<footer>appleseed ${VERSION} · To accept a change, run the same command with <code>--update</code>.</footer>
<script>${{ html: script }}</script></body></html>
`.html;
}

function section(scene: SceneSnapshot, id: string, room: number, previews: readonly Preview[]): Markup {
  const { file, status, frames, settings, changes, pictures, errors, notices } = scene;
  const failures = pictures.filter(({ passed }) => !passed);
  const shown = failures.filter(({ files }) => files).slice(0, room);
  const links = new Map(shown.map(({ frame }) => [frame, `${id}-frame-${frame}`]));
  const viewers = shown.map((picture) => {
    const names = changes.filter((change) => covers(change, picture.frame)).map(({ name }) => name);
    return comparison(
      `${id}-frame-${picture.frame}`,
      picture,
      names.length > MOST_NAMES ? [counted(names.length, 'thing')] : names,
    );
  });
  const facts = [
    ...(frames > 0 ? [counted(frames, 'frame')] : []),
    ...(pictures.length > 0 ? [`${counted(pictures.length, 'picture')} compared`] : []),
  ];
  const unshown = failures.length - shown.length;
  return html`<section id="${id}">
  <header><span class="chip ${status}">${STATUSES[status]}</span><h2>${file}</h2><p>${facts.join(' · ')}</p></header>
  ${list(
    'errors',
    errors.map((error) => formatProblem(error)),
  )}
  ${list('settings', explain({ settings, changes: [], pictures: [] }))}
  ${list('notices', notices)}
  ${(changes.length > 0 || failures.length > 0) && timeline(scene, links)}
  ${viewers}
  ${unshown > 0 && html`<p class="aside">${counted(unshown, 'more failed picture')}: see the folder of this page.</p>`}
  ${room > 0 && previews.length > 0 && html`<div class="previews">${previews.map(preview)}</div>`}
</section>`;
}

const list = (kind: string, lines: readonly string[]) =>
  lines.length > 0 && html`<ul class="${kind}">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
