import { frameIn, movePlay, playsOf, type Stretch } from '../../../edit/index.js';
import { clamp } from '../../../geometry/index.js';
import type { Moment } from '../../../scene/index.js';
import { InputError, looseName, textOf } from '../../../schema/index.js';
import type { EditorProps, Selection } from '../editor/editor.js';
import { type Drag, dragging } from '../ui/drag.js';
import { capitalized } from '../ui/fields.js';
import type { Scale } from './scale.js';

/** How near to one of its ends a press takes hold of that end, in pixels. */
const GRIP_PIXELS = 6;

interface ClipProps extends EditorProps {
  readonly scale: Scale;
  readonly row: Selection;
  readonly moment: Moment;
  readonly level: number;
}

/** A clip that an actor plays. Dragging moves it, and dragging an end trims it. */
export function ClipBar(clip: ClipProps) {
  const { scale, moment, level } = clip;
  const { frame, end = frame, label } = moment;
  return (
    <span
      class={`span clip level-${level} ${indexOf(clip) < 0 ? '' : 'movable'}`}
      title={`${capitalized(label)} from frame ${frame} to ${Math.round(end)}`}
      style={scale.place(frame, end)}
      onPointerDown={dragging((press) => dragOf(clip, press))}
    />
  );
}

/** Which of its actor's `<play>`s it is, or -1 for a step of a script. */
const indexOf = ({ editor: { draft }, row, moment }: ClipProps) =>
  playsOf(draft, row.owner).findIndex(
    (play) =>
      frameIn(draft, play, 'start') === moment.frame &&
      looseName(textOf(play, 'clip') ?? '') === looseName(moment.label),
  );

function dragOf(clip: ClipProps, press: PointerEvent): Drag | undefined {
  const { editor, scale, row, moment } = clip;
  const index = indexOf(clip);
  if (index < 0 || !(press.target instanceof Element)) return undefined;
  press.stopPropagation();
  editor.halt();
  editor.select(row);
  const { draft } = editor.work;
  const { left, right, width } = press.target.getBoundingClientRect();
  const grip = Math.min(GRIP_PIXELS, width / 4);
  const from = { start: moment.frame, end: moment.end ?? moment.frame };
  const pressed = scale.frameAt(press);
  const stretchAfter = (shift: number): Stretch => {
    if (press.clientX < left + grip) return { ...from, start: clamp(from.start + shift, 0, Math.ceil(from.end) - 1) };
    if (press.clientX > right - grip) return { ...from, end: Math.max(from.start + 1, Math.round(from.end + shift)) };
    const slide = Math.max(shift, -from.start);
    return { start: from.start + slide, end: from.end + slide };
  };
  return {
    move(event) {
      try {
        editor.preview = movePlay(draft, row.owner, index, from, stretchAfter(scale.frameAt(event) - pressed));
      } catch (error) {
        // It stays at its last place while one of its keyframes would land on another.
        if (!(error instanceof InputError) || !editor.preview) throw error;
      }
    },
    drop(_, hasMoved) {
      editor.keepPreview(draft);
      if (!hasMoved) editor.player.seek(pressed);
    },
    cancel: () => editor.halt(),
  };
}
