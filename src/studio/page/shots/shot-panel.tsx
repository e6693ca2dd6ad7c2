import type { Changes } from '../../../document/index.js';
import { type Draft, type DraftShot, setShot, stepsOf } from '../../../edit/index.js';
import { APPLIES_TO, SHOT } from '../../../scene/index.js';
import type { EditorProps } from '../editor/editor.js';
import { AttributeRow } from '../inspector/attribute-rows.js';
import { Button, Buttons } from '../ui/buttons.js';
import { capitalized, Section } from '../ui/fields.js';
import { dropShot, naturalLength, placeShot } from './commands.js';

type Name = keyof typeof SHOT.attributes;

export function ShotPanel({ editor, shot }: EditorProps & { shot: DraftShot }) {
  const { index, element, settings } = shot;
  const { draft } = editor;
  const last = draft.shots.length - 1;
  const change = (before: Draft, changes: Changes) => setShot(before, index, changes);
  const row = (name: Name, more: { label?: string; caption?: string; placeholder?: string } = {}) => (
    <AttributeRow key={name} {...{ editor, element, name, change }} spec={SHOT.attributes[name]} {...more} />
  );
  const applying = (Object.keys(APPLIES_TO) as Name[]).filter((name) =>
    APPLIES_TO[name]?.includes(settings.transition),
  );
  const fit = () => editor.edit((before) => change(before, { length: undefined }));
  return (
    <>
      <header>
        <h2>{shot.name}</h2>
        <span class="kind">shot</span>
        <Button
          label="Move earlier"
          act={() => placeShot(editor, shot, index - 1)}
          icon="back"
          isBare
          isEnabled={index > 0}
        />
        <Button
          label="Move later"
          act={() => placeShot(editor, shot, index + 1)}
          icon="forward"
          isBare
          isEnabled={index < last}
        />
        <Button
          label={`Remove ${shot.name}`}
          act={() => dropShot(editor, shot)}
          icon="bin"
          isBare
          isEnabled={last > 0}
        />
      </header>
      <Section title="Shot">
        {row('name', { placeholder: shot.name })}
        {row('length', {
          placeholder: naturalLength(shot.end - shot.start, draft.whole.film.settings.fps),
        })}
        {settings.length !== undefined && draft.shot && stepsOf(draft).length > 0 && (
          <Buttons>
            <Button label="End with the script" act={fit} />
          </Buttons>
        )}
        {row('background')}
        {!draft.shot && <p class="note">What is in this shot is edited in its own file.</p>}
      </Section>
      <Section title="Coming in">
        {row('transition')}
        {applying.map((name) => row(name, { caption: capitalized(name.replace('transition-', '')) }))}
      </Section>
    </>
  );
}
