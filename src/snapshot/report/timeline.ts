import { describeFrames } from '../explain.js';
import type { SceneSnapshot } from '../result.js';
import { html, type Markup, percent } from './markup.js';

const MOST_TICKS = 10;
const MOST_ROWS = 100;
/** Ranges that are nearer each other than this share of the movie are drawn as one bar. */
const LEAST_GAP = 1 / 2000;

/** A row for each thing that changed, and one for the stored pictures. `links` leads from frames to their viewers. */
export function timeline({ frames, changes, pictures }: SceneSnapshot, links: ReadonlyMap<number, string>): Markup {
  const at = (frame: number) => percent(Math.min(1, frame / frames));
  const rows = changes.slice(0, MOST_ROWS).map(({ name, frames: ranges }) => {
    const bars = joined(ranges, frames * LEAST_GAP).map(
      ([first, last]) =>
        html`<i title="${describeFrames([[first, last]])}" style="left:${at(first)};width:${at(last + 1 - first)}"></i>`,
    );
    return html`<div class="row"><div class="label"><b>${name}</b><small>${describeFrames(ranges)}</small></div>
      <div class="lane">${bars}</div></div>`;
  });
  const pins = pictures.map(({ frame, passed }) => {
    const link = links.get(frame);
    return html`<a class="pin ${passed ? 'passed' : 'differs'}" ${link !== undefined && html`href="#${link}"`}
      style="left:${at(frame + 0.5)}" title="frame ${frame} ${passed ? 'matches' : 'differs'}">${passed ? '✓' : '≠'}</a>`;
  });
  const ticks = ticksOf(frames).map((frame) => html`<span style="left:${at(frame)}">${frame}</span>`);
  return html`<div class="timeline">
    <div class="row"><div class="label"><small>Frame</small></div><div class="ruler">${ticks}</div></div>${rows}
    ${changes.length > MOST_ROWS && html`<p class="aside">And ${changes.length - MOST_ROWS} more, which --json lists.</p>`}
    ${pins.length > 0 && html`<div class="row"><div class="label"><small>Stored pictures</small></div><div class="pins">${pins}</div></div>`}
  </div>`;
}

function joined(ranges: readonly (readonly [number, number])[], gap: number): [number, number][] {
  const bars: [number, number][] = [];
  for (const [first, last] of ranges) {
    const before = bars.at(-1);
    if (before && first - before[1] <= gap) before[1] = last;
    else bars.push([first, last]);
  }
  return bars;
}

function ticksOf(frames: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(frames / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((factor) => frames / (power * factor) <= MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(frames / step) + 1 }, (_, index) => index * step);
}
