import { useState } from 'preact/hooks';
import { type Draft, isGroup, type Step, setStep, stepsOf } from '../../../edit/index.js';
import type { Interval } from '../../../geometry/index.js';
import type { EditorProps } from '../editor/editor.js';
import { editScript } from '../script/directing.js';
import { actorOf, sentenceOf, toneOf } from '../script/verbs.js';
import { snapLength, spellLength } from '../shots/commands.js';
import { dragging } from '../ui/drag.js';
import type { Scale } from './scale.js';

/** Further rows of steps are thin, so that the rows of things stay in sight. */
const LABELLED_ROWS = 2;

interface BarsProps extends EditorProps {
  readonly scale: Scale;
  /** What a press between the bars does. */
  readonly scrub: (press: PointerEvent) => void;
}

/** While the whole film shows, a row with a bar for each shot. */
export function ShotBars({ editor, scale, scrub }: BarsProps) {
  const { shots, shot: open } = editor.draft;
  if (open || shots.length === 0) return null;
  return (
    <div class="track">
      <div class="name">
        <span class="label">Shots</span>
      </div>
      <div class="lane" onPointerDown={scrub}>
        {shots.map(({ name, start, end, lead }) => (
          <span
            key={name}
            class="bar shot"
            style={{ ...scale.place(start, end), '--lead': `${(100 * lead) / (end - start)}%` }}
          >
            {name}
          </span>
        ))}
      </div>
    </div>
  );
}

/** A step with its time on the timeline, and the draft of the stage that it is on. */
interface Bar extends Interval {
  readonly draft: Draft;
  readonly step: Step;
}

/** A bar for each step, in as many rows as it takes to keep them apart. The whole film shows those of all its shots. */
export function ScriptBars({ editor, scale, scrub }: BarsProps) {
  const { draft: shown } = editor;
  const drafts = new Set([shown, ...(shown.shot ? [] : shown.shots.map(({ index }) => shown.inShot(index)))]);
  const bars = [...drafts].flatMap((draft) => {
    const { start = 0, end = scale.frames } = (draft !== shown && draft.shot) || {};
    return stepsOf(draft)
      .filter((step) => !isGroup(step) && start + step.start <= end)
      .map((step) => ({ draft, step, start: start + step.start, end: Math.min(end, start + step.end) }));
  });
  return rowsOf(bars).map((row, level) => (
    <div key={level} class={level < LABELLED_ROWS ? 'track' : 'track thin'}>
      <div class="name">{level === 0 && <span class="label">Script</span>}</div>
      <div class="lane" onPointerDown={scrub}>
        {row.map((bar) => (
          <StepBar key={`${bar.draft.shot?.index}:${bar.step.index}`} editor={editor} scale={scale} bar={bar} />
        ))}
      </div>
    </div>
  ));
}

function rowsOf(bars: readonly Bar[]): Bar[][] {
  const rows: Bar[][] = [];
  // Of steps that start together, those of actors come first, and then the longer.
  const rankOf = ({ step, start, end }: Bar) => (actorOf(step) && end > start ? 0 : 1);
  for (const bar of bars.toSorted(
    (one, other) => one.start - other.start || rankOf(one) - rankOf(other) || other.end - one.end,
  )) {
    const row = rows.find((placed) => (placed.at(-1)?.end ?? 0) <= bar.start);
    if (row) row.push(bar);
    else rows.push([bar]);
  }
  return rows;
}

/** A press selects the step, opening its shot, and dragging its end gives it a length. */
function StepBar({ editor, scale, bar }: EditorProps & { scale: Scale; bar: Bar }) {
  const { draft, step, start, end } = bar;
  const { index } = step;
  const isOpen = draft === editor.draft;
  const [dragged, setDragged] = useState<number>();
  const select = dragging((press) => {
    press.stopPropagation();
    if (!isOpen) editor.openShot(draft.shot?.index);
    editor.selectStep(index);
    return isOpen ? { move: (event) => editor.player.seek(scale.frameAt(event)) } : undefined;
  });
  const stretch = dragging((press) => {
    press.stopPropagation();
    editor.selectStep(index);
    const { fps } = draft.stage.settings;
    const endAt = ({ x }: PointerEvent) =>
      start + snapLength(end - start + ((x - press.x) * scale.frames) / scale.width, fps);
    return {
      move: (event) => setDragged(endAt(event)),
      drop(event, hasMoved) {
        setDragged(undefined);
        const length = spellLength(endAt(event) - start, fps);
        if (hasMoved) editScript(editor, (before) => setStep(before, index, { length }));
      },
      cancel: () => setDragged(undefined),
    };
  });
  const title = `${sentenceOf(step)}, from frame ${Math.round(start)} to ${Math.round(end)}`;
  return (
    <span
      class={`bar ${toneOf(draft, step)} ${isOpen && editor.step?.index === index ? 'selected' : ''}`}
      role="img"
      title={title}
      aria-label={title}
      style={scale.place(start, dragged ?? end)}
      onPointerDown={select}
    >
      {sentenceOf(step)}
      {isOpen && end > start && <span class="trim" onPointerDown={stretch} />}
    </span>
  );
}
