import { describePixels } from '../explain.js';
import type { PictureComparison } from '../result.js';
import { dataUrl, html, type Markup, percent } from './markup.js';
import type { Preview } from './scene-pictures.js';

const VIEWS = { side: 'Side by side', slider: 'Slider', blink: 'Blink', diff: 'Difference' };
const CAPTIONS = { expected: 'Expected', actual: 'Actual', diff: 'Difference' } as const;
/** An outline nearer the top than this share of the picture has its label inside. */
const LABEL_SHARE = 0.08;

/** A failed picture. Its three images are in the page once, and the style sheet arranges them for each view. */
export function comparison(id: string, picture: PictureComparison, names: readonly string[]): Markup {
  const { frame, files } = picture;
  const buttons = Object.entries(VIEWS).map(
    ([view, label]) => html`<button value="${view}" aria-pressed="${String(view === 'side')}">${label}</button>`,
  );
  const figures = (['expected', 'actual', 'diff'] as const).map(
    (kind) =>
      files !== undefined &&
      html`<figure class="${kind}"><img alt="${CAPTIONS[kind]}, frame ${frame}" src="${dataUrl(files[kind], 'image/png')}">
        <figcaption>${CAPTIONS[kind]}</figcaption></figure>`,
  );
  return html`<article class="viewer" id="${id}" data-view="side">
    <header><div><h3>Frame ${frame}</h3><p>${describePixels(picture)}${names.length > 0 && `: ${names.join(', ')}`}</p></div>
      <div class="views" role="group" aria-label="View">${buttons}</div></header>
    <div class="pictures">${figures}
      <input type="range" min="0" max="100" step="0.5" value="50" aria-label="Where expected ends and actual begins">
    </div>
  </article>`;
}

export function preview({ frame, file, outlines }: Preview): Markup {
  const boxes = outlines.map(
    ({ name, left, top, right, bottom }) =>
      html`<div class="outline ${top < LABEL_SHARE && 'high'}" style="left:${percent(left)};top:${percent(top)};width:${percent(right - left)};height:${percent(bottom - top)}"><span>${name}</span></div>`,
  );
  return html`<article class="preview">
    <header><div><h3>Frame ${frame}, as it is now</h3><p>Found by its fingerprint alone.</p></div></header>
    <figure><img alt="Frame ${frame}" src="${dataUrl(file, 'image/png')}">${boxes}</figure>
  </article>`;
}
