import { useLayoutEffect, useState } from 'preact/hooks';
import { setThing } from '../../../edit/index.js';
import { textOf } from '../../../schema/index.js';
import { VOICES } from '../../../speech/index.js';
import type { EditorProps } from '../editor/editor.js';
import { Button } from '../ui/buttons.js';
import { Form } from '../ui/dialog.js';
import { ChoiceField, capitalized } from '../ui/fields.js';
import { appendStep, beginStep } from './directing.js';
import { isActor, VERBS } from './verbs.js';

/** No thing can have this name. */
const NARRATOR = ':narrator';

/** Where a step is put together: who, and then a line to say or a verb. It follows the actor that is selected. */
export function Composer({ editor }: EditorProps) {
  const { stage, shot, shots } = editor.work.draft;
  const actors = stage.members.filter(isActor);
  const [chosen, choose] = useState<string>();
  const [narratorVoice, setNarratorVoice] = useState<string>('baritone');
  const [line, setLine] = useState('');
  const selected = editor.member && isActor(editor.member) ? editor.member.name : undefined;
  useLayoutEffect(() => {
    if (selected) choose(selected);
  }, [selected]);
  const actor = chosen === NARRATOR ? undefined : (actors.find(({ name }) => name === chosen) ?? actors[0]);
  const setVoice = (voice: string) =>
    actor
      ? editor.edit((draft) => setThing(draft, actor.name, { voice: voice || undefined }))
      : setNarratorVoice(voice);
  const say = async () => {
    const text = line.trim();
    if (text === '') return;
    setLine('');
    const attributes = actor ? { actor: actor.name } : { voice: narratorVoice || undefined };
    await appendStep(editor, { name: 'say', attributes, text }).catch((error: unknown) => {
      setLine((typed) => typed || text);
      throw error;
    });
  };
  const isOutsideShots = shots.length > 0 && !shot;
  return (
    <section class="composer" aria-label="New step">
      <div class="row">
        <ChoiceField
          label="Who"
          value={actor?.name ?? NARRATOR}
          set={choose}
          choices={[...actors.map(({ name }) => name), [NARRATOR, 'Narrator']]}
        />
        <ChoiceField
          label="Their voice"
          value={actor ? (textOf(actor.element, 'voice') ?? '') : narratorVoice}
          set={setVoice}
          choices={[['', 'no voice'], ...VOICES]}
        />
      </div>
      <Form submit={say}>
        <input
          type="text"
          aria-label="New line"
          placeholder="Type a line, and press Enter"
          autocomplete="off"
          value={line}
          data-typing={line === '' ? undefined : ''}
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
        />
      </Form>
      <div class="verbs">
        {Object.entries(VERBS).map(([name, { isImpersonal }]) => (
          <Button
            key={name}
            label={name === 'play' ? 'Gesture' : capitalized(name)}
            act={() => beginStep(editor, name, actor)}
            isEnabled={name === 'camera' ? !isOutsideShots : isImpersonal || actor !== undefined}
          />
        ))}
      </div>
    </section>
  );
}
