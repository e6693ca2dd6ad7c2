import type { Sound } from '../sound.js';
import type { Shot } from './shot.js';

type Times = Pick<Sound, 'start' | 'end' | 'offset' | 'fadeIn' | 'fadeOut'>;

/** A sound whose frames are each `pace` long and count from `origin`. It is cut off at `last`. */
export const retimed = <Timed extends Times>(sound: Timed, origin: number, pace: number, last: number): Timed => ({
  ...sound,
  start: origin + sound.start * pace,
  end: Math.min(last, origin + sound.end * pace),
  offset: (sound.offset ?? 0) * pace,
  fadeIn: sound.fadeIn * pace,
  fadeOut: sound.fadeOut * pace,
});

/** A sound of a shot, by the frames of a film at `fps`. */
export const soundInFilm = <Timed extends Times>(sound: Timed, { start, end, film }: Shot, fps: number): Timed =>
  retimed(sound, start, fps / film.settings.fps, end);

/** A frame of a shot as a frame of a film at `fps`. */
export const frameInFilm = (frame: number, { start, film }: Shot, fps: number): number =>
  start + (frame * fps) / film.settings.fps;

/** A frame of a film at `fps` as a frame of a shot. After the shot, its end is held. */
export const frameInShot = (frame: number, { start, end, film }: Shot, fps: number): number =>
  ((Math.min(frame, end) - start) * film.settings.fps) / fps;
