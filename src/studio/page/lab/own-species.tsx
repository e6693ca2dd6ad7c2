import { useState } from 'preact/hooks';
import { Button, Buttons } from '../ui/buttons.js';
import { download } from '../ui/download.js';
import { Section } from '../ui/fields.js';
import { type Lab, SPECIES_FILE, speciesFile } from './lab.js';

const EXAMPLE = `<species name="bush" axiom="X" angle="25deg" generations="5">
  <rule for="X" to="F[+XL][-XL]FXL"/>
  <rule for="F" to="FF"/>
</species>`;

/** Where a `<species>` is typed, grown and saved. */
export function OwnSpeciesSection({ lab }: { lab: Lab }) {
  const [text, setText] = useState(lab.declared || EXAMPLE);
  const save = () => download(SPECIES_FILE, new Blob([speciesFile(lab.declared)], { type: 'application/xml' }));
  return (
    <Section title="A species of your own">
      <textarea
        aria-label="Your own species"
        rows={6}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Buttons>
        <Button label="Grow it" act={() => lab.declare(text)} icon="sprout" />
        <Button label={`Save ${SPECIES_FILE}`} act={save} icon="download" isEnabled={lab.own.length > 0} />
      </Buttons>
    </Section>
  );
}
