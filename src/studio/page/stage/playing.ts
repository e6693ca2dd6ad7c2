import type { Editor } from '../editor/editor.js';
import type { Take } from '../editor/take.js';
import type { Screen } from '../picture/screen.js';
import type { Drag } from '../ui/drag.js';
import { attempt } from '../ui/notices.js';

/** While a game is on, it gets the keys that the editor would use. Esc ends it. */
export function listenForPlay(editor: Editor): void {
  const hear = (event: KeyboardEvent) => {
    const { take } = editor;
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (!take || ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key) || document.querySelector('dialog[open]'))
      return;
    event.preventDefault();
    event.stopPropagation();
    // A held arrow keeps steering. Any other held key would flicker between its two states.
    if (key === 'Escape') void attempt(() => take.end());
    else if (!repeat || key.startsWith('Arrow')) void attempt(() => take.give({ kind: 'key', key }));
  };
  document.addEventListener('keydown', hear, { capture: true });
}

/** A press is a click or a drag at its own frame. Which of them is known only when it ends. */
export function playDrag(editor: Editor, take: Take, screen: Screen, press: PointerEvent): Drag {
  const from = screen.pointOf(press);
  const { frame } = editor;
  let to = from;
  let isHeld = true;
  const dragUntil = (end: number) => ({ kind: 'drag', from, to, frames: Math.max(1, end - frame) }) as const;
  let shownAt: number | undefined;
  /** What is held is shown as if it were to be let go a frame from now, which keeps it in the hand. */
  const show = () => {
    if (!isHeld || editor.take !== take) return;
    if (to !== from && shownAt !== editor.frame) {
      shownAt = editor.frame;
      void attempt(() => Object.assign(editor, { preview: take.after(dragUntil(editor.frame + 1), frame) }));
    }
    requestAnimationFrame(show);
  };
  const release = () => {
    isHeld = false;
    editor.preview = undefined;
  };
  show();
  return {
    move(event) {
      to = screen.pointOf(event);
    },
    drop(_, hasMoved) {
      release();
      if (editor.take === take) take.give(hasMoved ? dragUntil(editor.frame) : { kind: 'click', at: from }, frame);
    },
    cancel: release,
  };
}
