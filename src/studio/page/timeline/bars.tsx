import { useState } from 'preact/hooks';
import { isGroup, type Step, setStep, stepsOf } from '../../../edit/index.js';
import type { EditorProps } from '../editor/editor.js';
import { editScript } from '../script/directing.js';
import { sentenceOf, toneOf } from '../script/verbs.js';
import { spellLength } from '../shots/commands.js';
import { dragging } from '../ui/drag.js';
import type { Scale } from './scale.js';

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

/** A bar for each step, in as many rows as it takes to keep them apart. */
export function ScriptBars({ editor, scale, scrub }: BarsProps) {
  const steps = stepsOf(editor.draft).filter((step) => !isGroup(step) && step.start <= scale.frames);
  return rowsOf(steps).map((row, level) => (
    <div key={level} class="track">
      <div class="name">{level === 0 && <span class="label">Script</span>}</div>
      <div class="lane" onPointerDown={scrub}>
        {row.map((step) => (
          <StepBar key={step.index} editor={editor} scale={scale} step={step} />
        ))}
      </div>
    </div>
  ));
}

function rowsOf(steps: readonly Step[]): Step[][] {
  const rows: Step[][] = [];
  for (const step of steps.toSorted((one, other) => one.start - other.start || other.end - one.end)) {
    const row = rows.find((placed) => (placed.at(-1)?.end ?? 0) <= step.start);
    if (row) row.push(step);
    else rows.push([step]);
  }
  return rows;
}

/** A press selects the step, and dragging its end gives it a length. */
function StepBar({ editor, scale, step }: EditorProps & { scale: Scale; step: Step }) {
  const { index, start } = step;
  const [dragged, setDragged] = useState<number>();
  const select = dragging((press) => {
    press.stopPropagation();
    editor.selectStep(index);
    return { move: (event) => editor.player.seek(scale.frameAt(event)) };
  });
  const stretch = dragging((press) => {
    press.stopPropagation();
    editor.selectStep(index);
    const endAt = ({ x }: PointerEvent) =>
      Math.max(start + 1, step.end + Math.round(((x - press.x) * scale.frames) / scale.width));
    return {
      move: (event) => setDragged(endAt(event)),
      drop(event, hasMoved) {
        setDragged(undefined);
        const length = spellLength(endAt(event) - start, editor.stage.settings.fps);
        if (hasMoved) editScript(editor, (draft) => setStep(draft, index, { length }));
      },
      cancel: () => setDragged(undefined),
    };
  });
  const title = `${sentenceOf(step)}, from frame ${Math.round(start)} to ${Math.round(step.end)}`;
  return (
    <span
      class={`bar ${toneOf(editor.draft, step)} ${editor.step?.index === index ? 'selected' : ''}`}
      role="img"
      title={title}
      aria-label={title}
      style={scale.place(start, dragged ?? step.end)}
      onPointerDown={select}
    >
      {sentenceOf(step)}
      {step.end > start && <span class="trim" onPointerDown={stretch} />}
    </span>
  );
}
