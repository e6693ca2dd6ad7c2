import type { BatchResult, RenderResult } from '../index.js';
import { counted } from '../schema/index.js';

export const rounded = (value: number, digits = 2): string => String(Number(value.toFixed(digits)));

export function describeWritten(result: RenderResult): string {
  const { output, format, width, height, fps, frames, cachedFrames, contact, atlas, cues } = result;
  if (cues !== undefined) return `Wrote ${output} (${counted(cues, 'cue')})`;
  if (contact || atlas)
    return `Wrote ${output} (${width}x${height}, ${counted(frames, 'frame')})${atlas ? ` and ${atlas}` : ''}`;
  if (format === 'png' || format === 'svg') return `Wrote ${output} (${width}x${height})`;
  const cached = cachedFrames > 0 ? `, ${cachedFrames} from the cache` : '';
  const facts = `${width}x${height}, ${counted(frames, 'frame')} at ${rounded(fps, 3)} fps${cached}`;
  return `Wrote ${output} (${facts}) in ${process.uptime().toFixed(1)} s`;
}

export function describeBatch({ rows }: BatchResult): string {
  const written = rows.filter(({ status }) => status === 'written').map(({ output }) => output);
  const which = written.length > 2 ? `${written[0]} to ${written.at(-1)}` : written.join(' and ');
  const kept = rows.length > written.length ? `; ${counted(rows.length - written.length, 'row')} had not changed` : '';
  return `Wrote ${counted(written.length, 'row')}${which && ` (${which})`} in ${process.uptime().toFixed(1)} s${kept}`;
}
