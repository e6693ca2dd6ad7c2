import type { Editor } from '../editor/editor.js';
import type { Take } from '../editor/take.js';
import type { Screen } from '../picture/screen.js';
import type { Drag } from '../ui/drag.js';
import { attempt } from '../ui/notices.js';

/** Pixels of the page by which a click may slip. The things that it is aimed at are moving. */
const SLIP_PIXELS = 12;

/** While a game is on, it gets the keys that the editor would use. P pauses it, and Esc ends it. */
export function listenForPlay(editor: Editor): void {
  const hear = (event: KeyboardEvent) => {
    const { take, player } = editor;
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (!take || ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key) || document.querySelector('dialog[open]'))
      return;
    // A game that is not running leaves a button that has the focus its own keys.
    if (!player.isPlaying && event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(key)) return;
    event.preventDefault();
    event.stopPropagation();
    // A held arrow keeps steering. Any other held key would flicker between its two states.
    if (repeat && !key.startsWith('Arrow')) return;
    void attempt(() => {
      const input = { kind: 'key', key } as const;
      if (key === 'Escape') take.leave();
      else if (player.isPlaying && take.takes(input)) take.give(input);
      else if (!take.isOver && key.toLowerCase() === 'p') player.toggle();
    });
  };
  document.addEventListener('keydown', hear, { capture: true });
  document.addEventListener('visibilitychange', () => document.hidden && editor.take && editor.player.pause());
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
    if (!isHeld || editor.take !== take || !editor.player.isPlaying) return;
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
      const slip = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (to !== from || slip > SLIP_PIXELS) to = screen.pointOf(event);
    },
    drop() {
      release();
      if (editor.take === take) take.give(to !== from ? dragUntil(editor.frame) : { kind: 'click', at: from }, frame);
    },
    cancel: release,
  };
}
