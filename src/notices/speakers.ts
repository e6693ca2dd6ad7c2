import { compose, movedBy, ORIGIN, shifted } from '../geometry/index.js';
import type { Film, Member, SpokenLine } from '../scene/index.js';
import { quote } from '../schema/index.js';
import { atTime, type Notice } from './notice.js';

/** How many times each line is looked at. */
const LOOKS = 5;

/** A notice for each line whose speaker is not to be seen for most of it. */
export function unseenSpeakers(film: Film): Notice[] {
  const { fps, frames } = film.settings;
  return film.lines().flatMap((line): Notice[] => {
    const { actor, start, end, text, place } = line;
    if (actor === undefined || start >= frames) return [];
    const length = Math.min(end, frames) - start;
    const looks = Array.from({ length: LOOKS }, (_, look) => Math.floor(start + (length * (look + 0.5)) / LOOKS));
    const missed = looks.filter((frame) => isUnseen(film, line, actor, frame));
    if (missed[0] === undefined || missed.length <= LOOKS / 2) return [];
    const message = `${quote(actor)} says ${quote(text)}, but is out of the picture ${atTime(missed[0], fps)}`;
    return [{ code: 'speaker-unseen', place, message }];
  });
}

/** An actor is seen if the middle of its face is, and any other thing if its origin is. */
function isUnseen(film: Film, { shot }: SpokenLine, actor: string, frame: number): boolean {
  const { width, height } = film.settings;
  const { world } =
    film
      .scopesAt(frame)
      .find(
        ({ prefix, world }) =>
          (shot === undefined ? prefix === '' : prefix.startsWith(`${shot}/`)) && world.members.hasExactly(actor),
      ) ?? {};
  const member = world?.members.get(actor);
  if (!world || !member) return false;
  const isHidden = (one: Member | undefined): boolean =>
    !!one && (world.stateOf(one).opacity <= 0 || isHidden(one.parent));
  const state = world.stateOf(member);
  const face = shifted(ORIGIN, member.thing.acting?.faceOf(state) ?? state.pose);
  const { x, y } = compose(world.view(member.parallax), movedBy(state.warp, face));
  return isHidden(member) || x < 0 || y < 0 || x > width || y > height;
}
