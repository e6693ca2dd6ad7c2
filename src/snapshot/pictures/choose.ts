import { likeness } from '../fingerprints/fingerprint.js';
import type { Survey } from '../fingerprints/survey.js';

const PICTURES = 3;

/** The fullest frame in the later half of each third of a movie, so that they lie apart. Of equal ones, only the first. */
export function chooseFrames({ fullness, whole }: Survey): number[] {
  const chosen: number[] = [];
  for (let third = 0; third < PICTURES; third++) {
    const start = Math.floor(((third + 0.5) * fullness.length) / PICTURES);
    const end = Math.floor(((third + 1) * fullness.length) / PICTURES);
    const offCentre = (frame: number) => Math.abs(2 * frame + 1 - start - end);
    let best = start;
    for (let frame = start; frame < end; frame++) {
      const gain = (fullness[frame] ?? 0) - (fullness[best] ?? 0);
      if (gain > 0 || (gain === 0 && offCentre(frame) < offCentre(best))) best = frame;
    }
    if (chosen.every((frame) => likeness(whole.at(frame), whole.at(best)) !== 'same')) chosen.push(best);
  }
  return chosen;
}
