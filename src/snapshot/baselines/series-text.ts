import { formatFingerprint, parseFingerprint } from '../fingerprints/fingerprint.js';
import { Series } from '../fingerprints/series.js';

/** Lines break on a fixed grid, so that an edit changes only the lines of its own frames. */
const FRAMES_PER_LINE = 20;

/** A series as lines, by their first frames. A line is fingerprints with spaces between; `*n` repeats one. */
export function seriesToLines(series: Series): Record<string, string> {
  const lines: Record<string, string> = {};
  let first = -FRAMES_PER_LINE;
  for (const { start, count, fingerprint } of series.runs()) {
    const word = formatFingerprint(fingerprint) + (count > 1 ? `*${count}` : '');
    if (Math.floor(start / FRAMES_PER_LINE) > Math.floor(first / FRAMES_PER_LINE)) first = start;
    lines[first] = first === start ? word : `${lines[first]} ${word}`;
  }
  return lines;
}

/** Undefined unless the lines give exactly one fingerprint to each of `frames` frames. */
export function seriesFromLines(lines: unknown, frames: number): Series | undefined {
  if (typeof lines !== 'object' || lines === null) return undefined;
  const series = new Series();
  for (const [first, line] of Object.entries(lines)) {
    if (first !== String(series.length) || typeof line !== 'string') return undefined;
    for (const word of line.split(' ')) {
      const [, text = '', count = '1'] = /^([^*]+)(?:\*([1-9]\d*))?$/.exec(word) ?? [];
      const fingerprint = parseFingerprint(text);
      if (fingerprint === undefined) return undefined;
      series.append(fingerprint, Number(count));
    }
  }
  return series.length === frames ? series : undefined;
}
