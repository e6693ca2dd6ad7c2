import { addShot, type Draft, type DraftShot, moveShot, removeShot, setShot } from '../../../edit/index.js';
import type { Editor } from '../editor/editor.js';

/** A length as the studio writes one: in seconds, if a tenth of one says it exactly. */
export function spellLength(frames: number, fps: number): string {
  const seconds = Math.round((10 * frames) / fps) / 10;
  return Math.round(seconds * fps) === frames ? `${seconds}s` : `${frames}`;
}

/** The nearest length to a dragged one that is a whole number of tenths of a second, and of frames. */
export function snapLength(frames: number, fps: number): number {
  const tenth = Math.max(1, fps / 10);
  return Math.round(tenth * Math.max(1, Math.round(frames / tenth)));
}

/** What an empty field for a length says. */
export const naturalLength = (frames: number, fps: number): string => `${(frames / fps).toFixed(1)}s by itself`;

/** The latest shot to have started at the playhead, while the whole film shows. */
export const shotAtPlayhead = ({ draft, frame }: Editor): DraftShot | undefined =>
  draft.shot ? undefined : draft.shots.findLast(({ start }) => start <= frame);

/** Opens that shot, on the same picture. */
export function enterShot(editor: Editor): void {
  const shot = shotAtPlayhead(editor);
  if (shot) editor.openShot(shot.index, editor.frame - shot.start);
}

export const showFilm = (editor: Editor): void =>
  editor.openShot(undefined, (editor.draft.shot?.start ?? 0) + editor.frame);

/** A shot as it is typed, if that is in the scene's own file. */
export function markupOfShot({ whole }: Draft, { element }: DraftShot): string | undefined {
  const span = whole.original(element)?.span;
  return span && element.source.text.slice(span.start, span.end);
}

/** Undoes or redoes an edit. If that was out of sight, the shot that it was in is opened, or else the whole film. */
export function revealing(editor: Editor, step: () => void): void {
  const markups = ({ draft } = editor.work) => draft.shots.map((shot) => markupOfShot(draft, shot));
  const [before, open] = [markups(), editor.shot?.index];
  step();
  const after = markups();
  if (open === undefined) return;
  const changed = after.findIndex((markup, index) => markup !== before[index]);
  if (after.length !== before.length) editor.openShot(undefined);
  else if (changed >= 0 && after[open] === before[open]) editor.openShot(changed);
}

/** Adds a shot after the selected one, or else the last, and opens it. */
export function appendShot(editor: Editor): void {
  const after = editor.shot?.index ?? Math.max(0, editor.draft.shots.length - 1);
  editor.edit((draft) => addShot(draft, after));
  editor.openShot(after + 1);
}

export function placeShot(editor: Editor, { index }: DraftShot, to: number): void {
  editor.edit((draft) => moveShot(draft, index, to));
  editor.openShot(to);
}

export function dropShot(editor: Editor, { index }: DraftShot): void {
  editor.edit((draft) => removeShot(draft, index));
  editor.openShot(Math.max(0, index - 1));
}

export const chooseTransition = (editor: Editor, { index }: DraftShot, transition: string): void =>
  editor.edit((draft) => setShot(draft, index, { transition: transition === 'cut' ? undefined : transition }));
