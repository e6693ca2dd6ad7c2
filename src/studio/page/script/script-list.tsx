import { useComputed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isGroup, moveStep, type Step, stepsOf } from '../../../edit/index.js';
import type { EditorProps } from '../editor/editor.js';
import { reordering } from '../ui/reordering.js';
import { Composer } from './composer.js';
import { editScript, playStep } from './directing.js';
import { actorOf, describe, sentenceOf, toneOf } from './verbs.js';

/** The steps of the stage that is being edited, and under them the means to add one. */
export function ScriptList({ editor }: EditorProps) {
  const { draft } = editor.work;
  const scripts = stepsOf(draft).filter(({ parent }) => parent === undefined);
  const advice =
    draft.shots.length > 0 && !draft.shot
      ? 'Open a shot to see its script. A line that you add here runs across the cuts, as a narrator’s should.'
      : 'Nothing happens yet. Choose who acts, and then type a line or click a verb.';
  return (
    <>
      <div class="steps">
        {scripts.length === 0 && <p class="note">{advice}</p>}
        <Steps editor={editor} steps={scripts.length === 1 && scripts[0] ? scripts[0].children : scripts} />
      </div>
      <Composer editor={editor} />
    </>
  );
}

const Steps = ({ editor, steps }: EditorProps & { steps: readonly Step[] }) => (
  <ol>
    {steps.map((step) => (
      <li key={step.index} class={isGroup(step) ? 'group' : undefined}>
        <StepButton editor={editor} step={step} />
        {isGroup(step) && <Steps editor={editor} steps={step.children} />}
      </li>
    ))}
  </ol>
);

function StepButton({ editor, step }: EditorProps & { step: Step }) {
  const { index } = step;
  const button = useRef<HTMLButtonElement>(null);
  const isSelected = editor.step?.index === index;
  // The button is drawn again when the playhead enters or leaves its step, and not for each frame.
  const isPlaying = useComputed(() => {
    const { start = 0, end = 0 } = stepsOf(editor.draft)[index] ?? {};
    return editor.player.isPlaying && start <= editor.frame && editor.frame < end;
  }).value;
  const isInSight = isSelected || (isPlaying && !isGroup(step));
  useLayoutEffect(() => {
    if (isInSight) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isInSight]);
  return (
    <button
      ref={button}
      type="button"
      class={`step ${toneOf(editor.work.draft, step)} ${isPlaying ? 'playing' : ''}`}
      aria-label={sentenceOf(step)}
      aria-pressed={isSelected}
      title="Click to select, double-click to play, or drag to reorder"
      onClick={() => editor.selectStep(index)}
      onDblClick={() => playStep(editor, step)}
      onPointerDown={reordering('y', (to) => editScript(editor, (draft) => moveStep(draft, index, to)))}
    >
      <b>{actorOf(step)}</b> {describe(step)}
    </button>
  );
}
