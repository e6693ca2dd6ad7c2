import type { Changes } from '../../../document/index.js';
import {
  type Draft,
  groupOf,
  joinStep,
  moveStep,
  removeStep,
  type Step,
  setStep,
  splitStep,
} from '../../../edit/index.js';
import { SCRIPT } from '../../../scene/index.js';
import { textOf } from '../../../schema/index.js';
import type { Editor, EditorProps } from '../editor/editor.js';
import { writtenWords } from '../editor/markup.js';
import { AttributeRow } from '../inspector/attribute-rows.js';
import { naturalLength } from '../shots/commands.js';
import { Button, Buttons } from '../ui/buttons.js';
import { CheckField, capitalized, Row, Section, TextField } from '../ui/fields.js';
import { editAndPlay, editScript, playStep } from './directing.js';
import { isActor, VERBS } from './verbs.js';

/** The page cannot look for files. */
const FILES = ['src', 'cues'];

type StepProps = EditorProps & { readonly step: Step };

/** The attributes of the selected step, from the format's own description of it. */
export function StepPanel({ editor, step }: StepProps) {
  const { index, element, start, end } = step;
  const isLine = element.name === 'say';
  const { attributes = {} } = SCRIPT.children?.()[element.name] ?? {};
  const change = (draft: Draft, changes: Changes) => setStep(draft, index, changes).draft;
  const reword = (text: string) => editAndPlay(editor, (draft) => setStep(draft, index, { text: text.trim() }));
  const natural = naturalLength(end - start, editor.stage.settings.fps);
  return (
    <>
      <Header editor={editor} step={step} />
      <Section title="Step">
        {isLine && (
          <div class="row">
            <TextField label="Words" value={writtenWords(element)} set={reword} />
          </div>
        )}
        {Object.entries(attributes)
          .filter(([name]) => !FILES.includes(name) && !(isLine && name === 'text'))
          .map(([name, spec]) => (
            <AttributeRow
              key={name}
              {...{ editor, element, name, spec, change }}
              choices={choicesFor(editor, step, name)}
              suggestions={suggestionsFor(editor, step, name)}
              placeholder={name === 'length' ? natural : undefined}
            />
          ))}
        <Simultaneity editor={editor} step={step} />
        <Buttons>
          <Button
            label={isLine ? 'Hear it' : 'Play it'}
            act={() => playStep(editor, step)}
            icon="play"
            isEnabled={end > start}
          />
        </Buttons>
      </Section>
    </>
  );
}

function Header({ editor, step }: StepProps) {
  const { index, element } = step;
  const siblings = groupOf(editor.draft, step)?.children ?? [step];
  const position = siblings.indexOf(step);
  const move = (to: number) => () => editScript(editor, (draft) => moveStep(draft, index, to));
  return (
    <header>
      <h2>{capitalized(element.name)}</h2>
      <span class="kind">step</span>
      <Button label="Move earlier" act={move(position - 1)} icon="up" isBare isEnabled={position > 0} />
      <Button
        label="Move later"
        act={move(position + 1)}
        icon="down"
        isBare
        isEnabled={position < siblings.length - 1}
      />
      <Button
        label="Remove the step"
        act={() => editScript(editor, (draft) => removeStep(draft, index))}
        icon="bin"
        isBare
      />
    </header>
  );
}

function Simultaneity({ editor, step }: StepProps) {
  const group = groupOf(editor.draft, step);
  if (!group || group.children[0] === step) return null;
  const set = (isJoined: boolean) =>
    editScript(editor, (draft) => (isJoined ? joinStep : splitStep)(draft, step.index));
  return (
    <Row caption="Together">
      <CheckField label="With the step before" value={group.element.name === 'together'} set={set} />
      with the step before
    </Row>
  );
}

function choicesFor({ stage, draft }: Editor, { element }: Step, attribute: string): readonly string[] | undefined {
  if (attribute === 'actor') return stage.members.filter(isActor).map(({ name }) => name);
  if (attribute !== 'clip') return undefined;
  // In a script, these are steps of their own.
  return draft.things.get(textOf(element, 'actor') ?? '')?.thing.clips?.filter((clip) => !(clip in VERBS));
}

function suggestionsFor({ stage }: Editor, { element }: Step, attribute: string): string[] | undefined {
  const isWanted =
    element.name === 'say' && attribute === 'to'
      ? isActor
      : VERBS[element.name]?.targets?.find((target) => target.attribute === attribute)?.isWanted;
  return isWanted && stage.members.filter(isWanted).map(({ name }) => name);
}
