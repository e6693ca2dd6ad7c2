import type { Film, SceneOutline } from '../scene/index.js';
import { type Problem, problemAt } from '../schema/index.js';
import { lateKeyframes } from './keyframes.js';
import { unseenSpeakers } from './speakers.js';
import { wordNotices } from './words.js';

/** How many notices of each code are listed. */
const MOST_LISTED = 50;

/** What a viewer would notice of a film that has no errors. `pause` is awaited now and then, and may throw. */
export async function noticesOf(film: Film, outline: SceneOutline, pause: () => Promise<void>): Promise<Problem[]> {
  const found = [
    ...(await wordNotices(film, outline, pause)),
    ...unseenSpeakers(film),
    ...lateKeyframes(outline, film.settings.frames, outline.shots.length > 0 ? film.inspect(0).shots : []),
  ];
  const counts = new Map<string, number>();
  return found.flatMap(({ place, code, message }) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    const more = `more than ${MOST_LISTED} notices of this kind; the rest, from here on, are not listed`;
    return count > MOST_LISTED + 1 ? [] : problemAt(place, code, count > MOST_LISTED ? more : message);
  });
}
