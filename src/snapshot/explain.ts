import { counted, thousands } from '../schema/index.js';
import type { PictureComparison, SceneSnapshot, SnapshotChange } from './result.js';

/** The most ranges of frames that one line lists. The result's `changes` has them all. */
const MOST_RANGES = 8;

/** Such as `frame 7` or `frames 0-9, 412-447`. */
export function describeFrames(frames: SnapshotChange['frames']): string {
  const ranges = frames.slice(0, MOST_RANGES).map(([first, last]) => (first === last ? first : `${first}-${last}`));
  const noun = ranges.length === 1 && typeof ranges[0] === 'number' ? 'frame' : 'frames';
  const rest = frames.length - ranges.length;
  return `${noun} ${ranges.join(', ')}${rest > 0 ? ` and ${counted(rest, 'more range')}, up to ${frames.at(-1)?.[1]}` : ''}`;
}

export const describePixels = ({ diffPixels, threshold, maxDiffPixels }: Omit<PictureComparison, 'frame' | 'passed'>) =>
  `${counted(diffPixels, 'pixel')} ${diffPixels === 1 ? 'differs' : 'differ'} (threshold ${threshold}, ${thousands(maxDiffPixels)} allowed)`;

export const explain = ({
  settings,
  changes,
  pictures,
}: Pick<SceneSnapshot, 'settings' | 'changes' | 'pictures'>): string[] => [
  ...settings.map(({ name, expected, actual }) => `${name}: was ${expected}, is ${actual}`),
  ...changes.map(({ name, frames }) => `${describeFrames(frames)}: ${name}`),
  ...pictures.flatMap((picture) =>
    picture.passed ? [] : [`picture of frame ${picture.frame}: ${describePixels(picture)}`],
  ),
];
