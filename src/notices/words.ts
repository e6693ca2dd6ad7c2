import { type Box, intersection, isEmpty, sizeOfBox } from '../geometry/index.js';
import { type Film, passagesAt, type SceneOutline, type ShownPassage } from '../scene/index.js';
import { type Element, quote } from '../schema/index.js';
import { atTime, inSeconds, type Notice } from './notice.js';
import { Showing } from './showing.js';

const LOOKS_A_SECOND = 10;
/** A film of more than five minutes is looked at less often. */
const MOST_LOOKS = 3000;
/** More passages than this in one frame are a pattern, and are not compared with each other. */
const MOST_PASSAGES = 200;
/** Words that are fainter are coming or going. */
const LEGIBLE_OPACITY = 0.3;
/** Seconds for which words must stand cut off or covered. For less, they are only passing. */
const LINGERING_SECONDS = 0.5;
/** Two lines overlap if more than this share of the smaller is covered. */
const COVERED_SHARE = 0.1;
/** What a quick reader needs: seconds to find the words, and characters a second. Subtitlers allow 17 to 20. */
const READING = { finding: 0.3, rate: 25 };
/** Fewer letters than this, as a counter or a short cry has, are taken in at a glance. */
const GLANCE_LETTERS = 8;

/** Looks through a film for words that leave the picture, cover each other, or go before they can be read. */
export async function wordNotices(film: Film, outline: SceneOutline, pause: () => Promise<void>): Promise<Notice[]> {
  if (!hasWords(outline)) return [];
  const { settings } = film;
  const { frames, fps } = settings;
  const step = Math.max(1, Math.floor(fps / LOOKS_A_SECOND), Math.ceil(frames / MOST_LOOKS));
  const lingering = Math.min(Math.ceil((LINGERING_SECONDS * fps) / step), Math.ceil(frames / step));
  /** One of each code for each thing, since a slip in a thing's place shows in all that it says. */
  const notices = new Map<string, Notice>();
  const note = (key: string, notice: Notice | undefined) => {
    if (notice && !notices.has(notice.code + key)) notices.set(notice.code + key, notice);
  };
  const heard = new Set(film.lines().flatMap(({ isVoiced, place }) => (isVoiced ? place : [])));
  const judge = (showing: Showing) => {
    const { name, text, place } = showing.passage;
    note(name, cutOff(showing, lingering, fps));
    if (showing.looks * step < frames && !heard.has(place)) note(`${name}\n${text}`, tooBrief(showing, step, fps));
  };

  let showings = new Map<string, Showing>();
  let covers = new Map<string, number>();
  for (let frame = 0; frame < frames; frame += step) {
    const [before, coversBefore] = [showings, covers];
    [showings, covers] = [new Map(), new Map()];
    const seen = passagesAt(film, frame).filter((passage) => {
      const key = `${passage.name}\n${passage.text}`;
      if (passage.opacity <= 0 || passage.text.trim() === '') return false;
      const showing = before.get(key) ?? new Showing(passage, frame);
      showings.set(key, showing);
      return showing.see(passage, frame, settings) && passage.opacity >= LEGIBLE_OPACITY;
    });
    for (const [key, showing] of before) if (!showings.has(key)) judge(showing);
    for (const [under, over] of seen.length <= MOST_PASSAGES ? overlaps(seen) : []) {
      const key = `${under.name}\n${over.name}`;
      const looks = (coversBefore.get(key) ?? 0) + 1;
      covers.set(key, looks);
      if (looks < lingering) continue;
      const message = `${described(over)} covers ${described(under)} ${atTime(frame - (looks - 1) * step, fps)}`;
      note(key, { code: 'text-overlap', place: over.place, message });
    }
    await pause();
  }
  for (const showing of showings.values()) judge(showing);
  return [...notices.values()];
}

function hasWords({ root, shots }: SceneOutline): boolean {
  const isWorded = (element: Element): boolean =>
    element.text !== undefined ||
    element.attributes.has('text') ||
    element.name === 'subtitles' ||
    element.children.some(isWorded);
  return isWorded(root) || shots.some(({ scene }) => hasWords(scene));
}

const described = ({ text, name }: ShownPassage) => `${quote(text)} of ${quote(name.replace(/:text$/, ''))}`;

function cutOff({ passage, first, looks, cut, unmet }: Showing, lingering: number, fps: number): Notice | undefined {
  const notice = (fault: string): Notice => ({
    code: 'text-cut-off',
    place: passage.place,
    message: `${described(passage)} ${fault}`,
  });
  if (looks === 0) return notice(`is shown outside the picture ${atTime(first, fps)}, and never comes into it`);
  const edge = cut && cut.looks >= lingering ? cut.edge : looks >= lingering ? [...unmet][0] : undefined;
  return edge && notice(`is cut off by the ${edge} edge of the picture ${atTime(cut?.frame ?? first, fps)}`);
}

function tooBrief({ passage, first, looks }: Showing, step: number, fps: number): Notice | undefined {
  const letters = passage.text.match(/\p{L}/gu)?.length ?? 0;
  const needed = (READING.finding + [...passage.text].length / READING.rate) * fps;
  // It may have been there for most of a step before the first look, and after the last.
  if (looks === 0 || letters < GLANCE_LETTERS || (looks + 1) * step - 1 >= needed) return undefined;
  const message = `${described(passage)} shows for about ${inSeconds(looks * step, fps)} ${atTime(first, fps)}, but takes ${inSeconds(needed, fps)} to read`;
  return { code: 'text-brief', place: passage.place, message };
}

const areaOf = (box: Box) => (isEmpty(box) ? 0 : sizeOfBox(box).width * sizeOfBox(box).height);
const shotOf = ({ name }: ShownPassage) => name.slice(0, name.lastIndexOf('/') + 1);

/** Pairs of passages, back to front. The same words twice are a shadow, and those of two shots are a transition. */
function overlaps(passages: readonly ShownPassage[]): [ShownPassage, ShownPassage][] {
  const meet = (one: Box, other: Box) =>
    areaOf(intersection(one, other)) > COVERED_SHARE * Math.min(areaOf(one), areaOf(other));
  const areTogether = (one: string, other: string) => one.startsWith(other) || other.startsWith(one);
  return passages.flatMap((over, index) =>
    passages
      .slice(0, index)
      .filter((under) => under.text !== over.text && areTogether(shotOf(under), shotOf(over)))
      .filter((under) => under.lines.some((line) => over.lines.some((other) => meet(line, other))))
      .map((under): [ShownPassage, ShownPassage] => [under, over]),
  );
}
