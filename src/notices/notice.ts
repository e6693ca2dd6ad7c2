import type { Place } from '../schema/index.js';

export type NoticeCode = 'text-cut-off' | 'text-overlap' | 'text-brief' | 'speaker-unseen' | 'keyframes-past-end';

/** Something that a viewer would see and an author may not have meant. */
export interface Notice {
  readonly code: NoticeCode;
  readonly place: Place;
  readonly message: string;
}

export const inSeconds = (frames: number, fps: number): string => `${Number((frames / fps).toFixed(2))}s`;

/** Such as `at 2.5s (frame 75)`. Either can be given to `--frame`. */
export const atTime = (frame: number, fps: number): string => `at ${inSeconds(frame, fps)} (frame ${frame})`;
